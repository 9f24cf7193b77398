"""A student's screens in a class round: fit the line by eye, then see how it did."""

import streamlit as st

from core import Line
from data.dataset import Dataset
from data.rounds import Round, RoundError
from data.text import number
from pages.common import lesson, settings
from pages.common.round_api import ROUNDS
from pages.widgets import scene
from pages.widgets.drag import drag_line

from . import round_reveal
from .round_data import can_be_dragged_to


def fitting(joined: Round[Dataset], token: str) -> None:
    # Keys name the round, so that a drag or a tap that was meant for earlier data goes nowhere.
    data, which = joined.data, f"{joined.code}-{joined.number}"
    sent = joined.lines.get(token)
    level = (round(float(data.y.mean()), scene.digits(*scene.ranges(data))["bias"]), 0.0)
    line = st.session_state.get("round-draft", {}).get(which, sent or level)

    def keep_draft(moved: Line) -> None:
        if can_be_dragged_to(data, moved):  # One wild line would spoil the class average.
            st.session_state["round-draft"] = {which: moved}

    picture, panel = lesson.stage()
    with picture:
        drag_line(data, line, keep_draft, key=f"round-line-{which}", marks="none", scored=False)
    with panel:
        # Not in a callback: the last drag may arrive in this same run, and must be read first.
        if st.button("Submit my line", key=f"round-submit-{which}", type="primary"):
            try:
                sent = ROUNDS.submit(joined.code, joined.number, token, line).lines[token]
            except RoundError as refusal:
                st.warning(str(refusal))
        if sent is None:
            st.markdown("Drag the ends until the line fits the points best, then submit it.")
        elif sent == line:
            st.success("Your line is in. Until the reveal you can move it and submit again.")
        else:
            st.info("You have moved your line. The earlier one counts until you submit again.")


def result(joined: Round[Dataset], token: str) -> None:
    data, scores = joined.data, joined.scores or {}
    if token not in scores:
        lesson.flag("No line of yours arrived before the reveal. Stay here for the next round.")
        round_reveal.show(joined)
        return
    error, rank = scores[token]
    picture, panel = lesson.stage()
    with picture:
        values = {"Your RMSE": number(error), "Your rank": f"{rank:,} of {len(scores):,}"}
        lesson.numbers(values, yours="Your RMSE")
        drag_line(
            data,
            joined.lines[token],
            lambda line: None,
            key=f"round-result-{joined.code}-{joined.number}",
            scored=False,
            locked=True,
            show_best=True,
        )
    with panel:
        lesson.say(
            "Rank 1 has the smallest RMSE.",
            f"The hidden line was {round_reveal.hidden_line(data.recipe)}." if data.recipe else "",
            "Stay here for the next round.",
        )


def note_for_host() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("You host this round. This is what your students see.", width="content")
        st.button("Go to the host's screen", on_click=settings.ROUND.clear)
