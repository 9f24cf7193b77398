"""Exercises with fresh numbers, and feedback that names the likely slip."""

from functools import partial

import streamlit as st

from pages.common import controls, lesson, settings
from pages.views import practice_sheet as sheet

opened = sheet.KINDS.get(settings.VIEW.get(), sheet.KINDS["errors"])
kind = lesson.begin(opened.question, {key: each.name for key, each in sheet.KINDS.items()})
exercise, attempt = sheet.exercise(kind), sheet.attempt(kind)
if exercise.task:
    st.markdown(exercise.task)
picture, panel = lesson.stage()

with panel:
    sheet.answer_form(kind)
    reveal = partial(setattr, attempt, "revealed")
    st.toggle("Show the solution", **controls.bound("solution", attempt.revealed, reveal))
    sheet.progress(kind)

with picture:
    exercise.draw(attempt)
    if attempt.revealed:
        st.markdown(f"**Solution**\n\n{exercise.solution}")

lesson.say(
    "Everyone who opens this page's link gets the same set. Your answers stay in this tab, "
    "until you reload it."
)
