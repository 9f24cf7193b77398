"""The app with buttons under each page that change lasting work, for tests of its keeping."""

import streamlit as st

import serve
from pages.shell import internals, work

run_page = internals.run_again


def run_with_buttons(page):
    run_page(page)
    answers = work.for_good().get("answers", {})
    for name in "AB":
        if st.button(f"Solve {name}"):
            work.for_good()["answers"] = answers = answers | {name: True}
    st.text(f"Solved: [{' '.join(sorted(answers))}]")


if __name__ == "__main__":
    internals.run_again = run_with_buttons
    serve.main()
