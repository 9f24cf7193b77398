"""The wheel, installed away from the checkout, serves every page."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from playwright.sync_api import expect

from pages.site import PAGES
from tests.browser import lab


def test_the_installed_wheel_serves_every_page_from_any_folder_in_any_locale(open_page, tmp_path):
    def run(*command):
        return subprocess.run(
            command, check=True, cwd=tmp_path, capture_output=True, text=True
        ).stdout

    leftovers = shutil.ignore_patterns(".venv*", ".git", "node_modules", "build", "*.egg-info")
    shutil.copytree(lab.ROOT, tmp_path / "source", ignore=leftovers)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", "./source")
    shutil.rmtree(tmp_path / "source")
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    python, packages = shutil.which("python", path=paths["scripts"]), Path(paths["purelib"])
    (wheel,) = (tmp_path / "dist").iterdir()
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    assert {each.name.split("-")[0] for each in packages.iterdir()} == {"regression_lab"}

    # The dependencies are borrowed. Their folder's path hooks, such as the checkout's, stay off.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    notebook = (
        "from regression_lab.core import fit; from regression_lab.data import read_table;"
        "t = read_table(b'x,y\\n1,3\\n2,5\\n4,9', 'a.csv').frame; print(round(fit(t.x, t.y).bias))"
    )
    assert run(python, "-c", notebook) == "1\n"

    command = [shutil.which("regression-lab", path=paths["scripts"])]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    with lab.serving(command=command, cwd=tmp_path, env=ascii_only) as (address, _):
        page = open_page(f"{address}/drag")
        assert lab.live(page, "rmse") == 1.009
        expect(page.get_by_text("Deploy")).to_have_count(0)
        for lesson in PAGES:
            page.get_by_test_id("stSidebarNav").get_by_text(lesson.title, exact=True).click()
            expect(page).to_have_title(f"{lesson.title} · Regression Lab")
            lab.settle(page)
