"""Bring a table, fit it, and run every lesson on it."""

import streamlit as st

import core
from data.dataset import Dataset
from data.reading.model import MAX_COLUMNS, MAX_ROWS, MAX_UPLOAD_MB
from pages.common import lesson, notebooks, settings
from pages.pictures.markup import plain
from pages.views import (
    table_controls,
    table_desk,
    table_fit,
    table_preview,
    table_sources,
    table_typing,
)

VIEWS = {"upload": "Upload", "paste": "Paste", "type": "Type", "bundled": "Examples"}
EMPTY = {
    "upload": f"A file can have up to {MAX_UPLOAD_MB} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS} "
    "columns. No table at hand? Look under “Examples”.",
    "paste": "Select the cells in your spreadsheet, copy them, and paste them into the box.",
    "type": "Type an x and a y in each row. The line appears once two rows are full.",
    "bundled": "Pick a data set.",
}


# A function, since the script's own variables would outlive the student's session.
def main() -> None:
    view = lesson.begin("What does your own data say?", VIEWS)
    desk = table_desk.opened()
    desk.follow_link()
    source, notice = st.container(), st.container(gap="xsmall")
    picture, panel = lesson.stage()

    with source:
        {
            "upload": table_sources.upload,
            "paste": table_sources.paste,
            "type": table_typing.type_in,
            "bundled": table_sources.pick_bundled,
        }[view](desk)
    with picture:
        desk.read()
    with notice:
        table_controls.refusal(desk)
    choice = desk.choice
    with panel:
        if choice:
            table_controls.columns(choice)
        table_controls.overrides(desk)
    if not choice:
        with picture:
            st.markdown(
                f"{EMPTY[view]}\n\nYou then choose what to predict, and **every lesson runs on "
                "that data**. Your own table stays in the server's memory, for this browser tab "
                "only. Other visitors cannot see it, and a reload forgets it."
            )
        return

    with picture:
        desk.hand_over()
        data = choice.outcome
        if isinstance(data, Dataset):
            with lesson.working(data):
                table_fit.picture(data)
        elif choice.questions:
            table_controls.ask(choice, data)
        else:
            lesson.flag(plain(data))
    if isinstance(data, Dataset):
        with panel:
            if table_desk.is_active(data):
                lesson.say(f"Every lesson now runs on **{plain(data.title)}**.")
            else:
                st.button("Use this data in every lesson", on_click=table_desk.use_again)
    if settings.PRESENT.get():
        return
    table_preview.show(choice)
    if not isinstance(data, Dataset):
        return
    table_fit.details(choice, data)
    lesson.end(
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
        [core.fit, core.one_hot],
        notebooks.best_fit("your-data", data),
    )


main()
