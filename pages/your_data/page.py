"""Bring a table, fit it, and run every lesson on it."""

from functools import partial

import streamlit as st

import core
from data.dataset import Dataset
from data.reading.model import MAX_COLUMNS, MAX_ROWS, MAX_UPLOAD_MB
from pages.pictures import ols
from pages.pictures.markup import plain
from pages.shell import heavy, page, work
from pages.shell.downloads import csv_button
from pages.your_data import controls, fit, preview, sources, typed
from pages.your_data.choice import Choice
from pages.your_data.desk import is_active, opened, use_again

SOURCES = {
    "upload": sources.upload,
    "paste": sources.paste,
    "bundled": sources.pick_bundled,
}
EMPTY = {
    "upload": f"A file can have up to {MAX_UPLOAD_MB} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS} "
    "columns. No table at hand? Look under “Examples”.",
    "paste": "Select the cells in your spreadsheet, copy them, and paste them into the box.",
    "type": "Type an x and a y in each row, or paste cells. Two full rows give a line.",
    "bundled": "Pick a data set.",
}


def details(choice: Choice, data: Dataset) -> None:
    with heavy.working(data):
        weights, residuals = fit.weights(data), fit.residuals(data)
    st.markdown("## The weights", anchors=False)
    page.show(weights, key="weights")
    st.markdown("## The residuals", anchors=False)
    page.show(residuals, key="residuals")
    with page.row():
        rows = partial(fit.predictions, choice, data)
        csv_button("Download predictions and residuals", "predictions.csv", rows)
        csv_button("Download the coefficient table", "coefficients.csv", partial(ols.columns, data))


# A function, since the script's own variables would outlive the student's session.
def main() -> None:
    _, view = page.begin()
    if work.arriving():
        st.markdown("Looking for a table that this tab keeps…")
        return
    desk = opened()
    desk.follow_link()
    source, notice = st.container(), st.container(gap="xsmall")
    picture, panel = page.stage()
    if view in SOURCES:
        with source:
            SOURCES[view](desk)
    with notice:
        desk.grant()
        controls.refusal(desk)
    choice, data = desk.choice, desk.data
    with panel:
        if view == "type":
            typed.type_in(desk)
        if choice:
            controls.columns(choice)
            controls.hint(choice)
        controls.overrides(desk)
        if data and is_active(data):
            page.say(f"Every lesson now runs on **{plain(data.title)}**.")
        elif data:
            st.button("Use this data in every lesson", on_click=use_again)
    with picture:
        if data:
            with heavy.working(data):
                shown = fit.picture(data)
            page.show(shown)
        elif not choice:
            st.markdown(
                f"{EMPTY[view]}\n\nYou then choose what to predict, and **every lesson runs on "
                "that data**. This browser tab keeps your table until you close it or press "
                "“Reset everything”. The server holds it only in memory, and nobody else sees it."
            )
        elif choice.questions:
            controls.ask(choice, str(desk.outcome))
        else:
            st.warning(plain(str(desk.outcome)))
    if not choice or page.presenting():
        return
    preview.show(choice, data)
    if not data:
        return
    details(choice, data)
    page.end(
        [
            "Guess the sign of a feature's weight before you add that feature. Were you right?",
            "Add a second feature. Does the first one's weight change? What does that tell you?",
            "Open “Drag a line” and see how close to the best line you can get by hand.",
        ],
        r"""
        The chosen features are the columns of $X$, and the target is $y$. The fit finds the bias
        $b$ and the weights $w$ that make the mean squared error of $\hat y = Xw + b$ smallest.

        A date becomes a count of days or years. A text column becomes one 0/1 column for each of
        its values except the most common one, the **baseline**. A row with a gap in a chosen
        column is left out.
        """,
        [core.indicators, core.normal_equation],
    )


main()
