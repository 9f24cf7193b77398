"""Exercises with fresh numbers. js/sheet.js asks, marks and keeps them in the browser."""

from pages.learn import outline
from pages.practice.settings import EXERCISE_SET
from pages.shell import page
from pages.shell.mount import mount

sheet = {"outline": outline.of_practice(int(EXERCISE_SET.high)), "presenting": page.presenting()}
mount("practice/js/mounted.js", sheet, key="sheet")
