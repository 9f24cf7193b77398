"""Contact sheets of steps, for whoever writes them. `tests/check_steps.py` calls this."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from pages.learn import export, outline
from pages.learn.compiling import compile_step
from pages.learn.lectures import Lecture
from pages.learn.library import Section
from tests.browser import lab, stepping


def shoot(steps, folder, present=False, dark=False):
    """Each step as it opens, and again at its last line or after a wrong answer."""
    lecture = Lecture("Check", [Section("check", "Check", "", False, steps)])
    device = {"viewport": {"width": 1024, "height": 768}} if present else lab.PHONE
    shots = []
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        export.write(Path(site), export.files(outline.of_lecture(lecture), steps, ()))
        browser = lab.launch(playwright)
        page = browser.new_page(**device, color_scheme="dark" if dark else "light")
        page.on("pageerror", lambda error: print(f"SCRIPT ERROR: {error}"))

        def snap(step):
            page.wait_for_timeout(300)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
            if stepping.scrolls(page):
                print(f"{step.id} does not fit the screen (shot {len(shots)})")

        for step in steps:
            page.goto(f"file://{site}/index.html{'?present=true' * present}#{step.id}")
            stepping.arrive(page, step.id)
            snap(step)
            asked, key = compile_step(step)
            if stepping.finish_derivation(page, asked):
                snap(step)
            if key:
                stepping.answer(page, asked, key, right=False)
                snap(step)
    folder.mkdir(parents=True, exist_ok=True)
    across, down = (2, 2) if present else (5, 2)
    width, height = (each + 12 for each in shots[0].size)
    for first in range(0, len(shots), across * down):
        some = shots[first : first + across * down]
        size = width * min(across, len(some)), height * -(-len(some) // across)
        sheet = Image.new("RGB", size, "grey")
        for at, shot in enumerate(some):
            sheet.paste(shot, (at % across * width, at // across * height))
        sheet.save(path := folder / f"sheet-{first // (across * down) + 1}.png")
        print(path)
