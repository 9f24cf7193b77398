"""The main flows in Firefox, and in WebKit, the engine of every browser on an iPhone."""

import numpy as np
import pytest
from selenium.webdriver import Keys

from pages.learn import export
from tests.browser import engines
from tests.handout import X, Y
from tests.pages.learn.writing import SAMPLE

RIGHT_END = "Right end of your line"


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1280, 900)
        yield started


@pytest.fixture
def student(driver, server):
    visitor = engines.Visitor(driver, server)
    yield visitor
    faults = visitor.faults()
    driver.execute_script("localStorage.clear(); sessionStorage.clear()")
    assert not faults


def tilt_the_line(student):
    student.open("/drag")
    student.drag(RIGHT_END, 0, -40)
    student.release()
    student.until(lambda: "w=" in student.driver.current_url)
    student.settle()
    assert student.live("weight") > 2.1
    return student.live("rmse")


def assert_rmse_is_that_of_the_line(student):
    def error():
        misses = Y - student.live("bias") - student.live("weight") * X
        return np.sqrt(np.mean(misses**2))

    student.until(lambda: student.live("rmse") == pytest.approx(error(), abs=6e-4))


def test_rmse_follows_a_drag_before_it_is_released(student):
    student.open("/drag")
    assert student.live("rmse") == 1.009
    student.drag(RIGHT_END, 0, -40)
    student.until(lambda: student.live("weight") > 2.1)
    assert_rmse_is_that_of_the_line(student)
    student.release()


def test_arrow_keys_move_the_line(student):
    student.open("/drag")
    student.type(RIGHT_END, Keys.ARROW_UP * 12)
    student.until(lambda: student.live("weight") > 2.1)
    assert_rmse_is_that_of_the_line(student)


def test_a_reload_keeps_the_line(student):
    rmse = tilt_the_line(student)
    student.reload()
    assert student.live("rmse") == rmse


def test_the_sidebar_leads_to_another_lesson_and_back_to_the_same_line(student):
    rmse = tilt_the_line(student)
    student.go_to("/simulate")
    student.slider("Noise")
    student.go_to("/drag")
    assert student.live("rmse") == rmse


def test_reset_brings_back_the_first_line(student):
    tilt_the_line(student)
    student.press("Reset everything")
    student.until(lambda: student.live("rmse") == 1.009)


def test_play_runs_the_descent(student):
    student.open("/descent")
    assert student.live("step") == 0
    student.press("Play")
    student.until(lambda: student.live("step") > 10)


def test_a_reload_keeps_a_table_and_a_reset_clears_it(student, tmp_path):
    table = tmp_path / "study.csv"
    table.write_text("x,y\n" + "".join(f"{x},{x % 7}\n" for x in range(5000)))
    student.open("/your-data")
    student.driver.find_element("css selector", "input[type=file]").send_keys(str(table))
    student.until(lambda: "data=upload" in student.driver.current_url)
    student.settle()
    student.reload()
    student.until(lambda: "study.csv, 5,000 rows" in student.text("stSidebar"))
    student.press("Reset everything")
    student.until(lambda: "study" not in student.text("stApp"))


def test_an_exported_lecture_works_from_its_files(driver, tmp_path):
    export.export(tmp_path, SAMPLE)
    student = engines.Visitor(driver, tmp_path.as_uri())
    driver.get(f"{tmp_path.as_uri()}/index.html#keep-going")
    student.find("//*[@data-testid='live-rmse' and text()]")
    before = student.live("rmse")
    student.drag(RIGHT_END, 0, -40)
    student.release()
    student.until(lambda: student.live("rmse") < before)
    student.find("//button[.='Next']").click()
    assert student.find("//*[@aria-label='y hat equals w x plus b']").size["width"] > 60
    student.find("//input[@inputmode]").send_keys("105.04", Keys.ENTER)
    student.until(lambda: student.text("step-mark").startswith("Right."))
