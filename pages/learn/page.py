"""The guided course. The player does the rest in the browser."""

from pages.learn import outline
from pages.learn.settings import STEP
from pages.shell import page, session, sharing
from pages.shell.mount import mount

course = {
    "outline": outline.of_course(),
    "presenting": page.presenting(),
    "link": sharing.link("", {}),
    "step": session.given()[STEP],
}
mount("learn/js/mounted.js", course, key="course", on_change=session.receive)
