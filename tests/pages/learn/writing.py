"""Lecture files for tests."""

from pathlib import Path

from pages.learn import lectures
from pages.learn.compiling import compile_step

SAMPLE = Path(__file__).with_name("samples") / "lecture-format-1.toml"
HEAD = 'format = 1\ntitle = "T"\n[[chapter]]\n[[chapter.step]]\nid = "s"\n'


def lecture(text):
    return lectures.resolve(lectures.read(text, "week.toml"), "week.toml")


def compiled(step, variant=0):
    """One step, given as the lines under its id."""
    return compile_step(lecture(HEAD + step).steps[0], variant)


def sample(id):
    return compile_step(next(each for each in lecture(SAMPLE.read_bytes()).steps if each.id == id))
