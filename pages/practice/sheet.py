"""/practice: a set's exercises, the form that takes answers, and a student's progress."""

import numpy as np
import streamlit as st

from data.text import listing
from pages.common import controls, lesson, settings

from .practice_degree import Degree
from .practice_marking import Attempt, Exercise, Part
from .practice_patterns import Diagnosis, Lineup
from .practice_search import CloseLine, Rate
from .practice_sums import Errors, Step
from .practice_weights import Weights

KINDS: dict[str, type[Exercise]] = {
    "errors": Errors,
    "line": CloseLine,
    "step": Step,
    "rate": Rate,
    "weights": Weights,
    "diagnose": Diagnosis,
    "lineup": Lineup,
    "degree": Degree,
}


def make(kind: str, number: int) -> Exercise:
    """The same set number gives everyone the same exercise."""
    return KINDS[kind](np.random.RandomState([number, list(KINDS).index(kind)]))


def exercise(kind: str) -> Exercise:
    """Kept in the session, since a room full of different sets would churn a shared cache."""
    wanted = kind, settings.EXERCISE_SET.get()
    kept: dict[tuple[str, int], Exercise] = st.session_state.get("exercise", {})
    if wanted not in kept:
        kept = st.session_state["exercise"] = {wanted: make(*wanted)}
    return kept[wanted]


def attempt(kind: str) -> Attempt:
    number, untouched = settings.EXERCISE_SET.get(), Attempt()
    attempts: dict[tuple[str, int], Attempt] = st.session_state.setdefault("attempts", {})
    for passed_over in [key for key in attempts if key[1] != number and attempts[key] == untouched]:
        del attempts[passed_over]
    return attempts.setdefault((kind, number), untouched)


def _ask(part: Part, key: str, before: str) -> str:
    """Every set uses the same boxes, since Streamlit never forgets one that it has shown."""
    if controls.is_new(key, settings.EXERCISE_SET.get()):
        st.session_state[key] = before or (None if part.choices else "")
    if part.choices:
        return st.pills(part.label, part.choices, key=key, wrap=True) or ""
    return st.text_input(part.label, key=key, autocomplete="off")


def answer_form(kind: str) -> None:
    asked, done = exercise(kind), attempt(kind)
    with st.form(f"form-{kind}", border=False), st.container(gap="xsmall"):
        before = done.answers or [""] * len(asked.parts)
        answers = [
            _ask(part, f"answer-{kind}-{j}", before[j]) for j, part in enumerate(asked.parts)
        ]
        if not asked.parts:
            st.markdown("Drag the line, or use Tab and the arrow keys. Check as often as you like.")
        if st.form_submit_button("Check", key="check", type="primary"):
            done.answers = answers
            done.marks = asked.mark(done)
            done.solved |= all(mark.right for mark in done.marks)
    with st.container(key="marks", gap="xsmall"):
        for j, mark in enumerate(done.marks):
            verdict = "Right." if mark.right else "Not yet."
            if len(done.marks) > 1:
                verdict = f"{asked.parts[j].label}: {verdict.lower()}"
            (st.success if mark.right else st.warning)(f"**{verdict}** {mark.why}")


def progress(kind: str) -> None:
    number, kinds = settings.EXERCISE_SET.get(), list(KINDS)
    solved = [KINDS[each].name for each in kinds if attempt(each).solved]
    after = kinds.index(kind) + 1
    left = [each for each in kinds[after:] + kinds[:after] if not attempt(each).solved]
    names = f" ({listing(solved)})" if solved and left else ""
    st.markdown(f"**Set {number}:** {len(solved)} of {len(kinds)} solved{names}.")
    with lesson.row():
        if left and attempt(kind).solved:
            st.button("Next exercise", key="next", on_click=settings.VIEW.set, args=(left[0],))
        following = number % int(settings.EXERCISE_SET.high) + 1
        st.button("New set", key="new-set", on_click=settings.EXERCISE_SET.set, args=(following,))
