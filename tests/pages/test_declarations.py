"""Each page is declared once, and docs/links.md says the same."""

import re
import subprocess
import sys
from pathlib import Path

from pages.lessons import NAMES
from pages.site import PAGES

ROOT = Path(__file__).parents[2]
ROWS = [
    [re.findall(r"`([^`]+)`", cell) for cell in line.split("|")[1:-1]]
    for line in (ROOT / "docs" / "links.md").read_text(encoding="utf-8").splitlines()
    if line.startswith("| `")
]
SETTINGS = {each for page in PAGES for each in page.settings}


def test_every_lesson_folder_is_listed():
    folders = {path.parent.name for path in ROOT.glob("pages/lessons/*/declaration.py")}
    assert folders == set(NAMES)


def test_the_docs_list_every_page_with_its_views():
    documented = {row[0][0]: row[1] for row in ROWS if row[0][0].startswith("/")}
    declared = {f"/{page.path}": list(page.listed) for page in PAGES}
    assert documented == declared | {"/join": []}


def test_the_docs_list_every_setting_once_and_no_two_share_a_name():
    documented = [name for row in ROWS for name in row[0] if not name.startswith("/")]
    assert sorted(documented) == sorted(each.name for each in SETTINGS)
    assert len(set(documented)) == len(documented)


def test_the_docs_list_every_choice():
    values = {name: set(row[-1]) for row in ROWS for name in row[0]}
    for setting in SETTINGS:
        assert set(getattr(setting, "labels", ())) <= values[setting.name], setting.name


def test_every_view_is_drawn_without_streamlit():
    script = """
import sys
sys.modules["streamlit"] = None
from pages.lessons import LESSONS
from pages.pictures.given import Given
for lesson in LESSONS:
    for view in lesson.listed.values():
        view.draw(Given())
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
