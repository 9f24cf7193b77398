"""The guided course. The player does the rest in the browser."""

from pages.learn import outline
from pages.shell import page, sharing
from pages.shell.mount import mount

course = {
    "outline": outline.of_course(),
    "presenting": page.presenting(),
    "link": sharing.link("", {}),
}
mount("learn/js/learn.js", course, key="course")
