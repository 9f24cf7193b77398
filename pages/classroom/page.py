"""Everyone fits the same data by eye, and the lecturer reveals all the lines.

A link with a code opens a student's screen. Without one, a browser that hosts a round gets the
host's screen, so the host's address holds nothing worth copying.
"""

import streamlit as st

import core
from data.rounds import RoundError
from pages.common import lesson, settings
from pages.common.round_api import ROUNDS
from pages.views import round_host, round_lobby, round_reveal, round_student, round_style
from pages.widgets import round_keeper

browser, code = round_keeper.browser(), settings.ROUND.get()
problem = st.session_state.pop("round-problem", "")
played = None
if browser:
    try:
        played = ROUNDS.join(code, browser.token) if code else ROUNDS.hosted_by(browser.token)
    except RoundError as refusal:
        problem = problem or str(refusal)

if played is None:
    question = "Can a class find the best line?"
elif played.scores is None:
    question = "Which line fits best?" if code else "Join in: which line fits best?"
else:
    question = "How close was your line?" if code else "Which lines did the class draw?"

lesson.begin(question)
st.html(round_style.sheet())
round_keeper.keep(played)
if problem:
    st.warning(problem)

if code and not browser:
    st.markdown("Joining the round…")
elif not (browser and played):
    round_lobby.show(browser)
elif code:
    screen = round_student.fitting if played.scores is None else round_student.result
    screen(played, browser.token)
    if played.host == browser.token:
        round_student.note_for_host()
elif played.scores is None:
    round_host.invitation(played, browser)
else:
    round_host.results(played, browser)
    round_reveal.comment(played)
    lesson.end(
        [
            "Before the next reveal, vote: will the class average be steeper than least squares?",
            "Download the lines. How many of them have a smaller RMSE than the class average?",
            "Why do the dots on the loss map spread further in one direction than in the other?",
        ],
        r"""
        The **class average** has the mean of everyone's biases and the mean of their weights. Its
        RMSE is never above the mean of their RMSEs, because opposite errors cancel.

        **Least squares** minimises $\sum_i (y_i - b - w x_i)^2$, the squared vertical misses.

        The **principal axis** minimises the squared distances at right angles to the line. Right
        angles depend on how the axes are stretched, so it is worked out for the plot as drawn,
        which has the same shape here and on every phone. It is never flatter than least squares.
        """,
        [core.principal_axis, core.rmse],
    )
