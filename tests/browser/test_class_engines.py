"""A phone in Firefox and in WebKit, each of which must unzip the stream as it comes."""

import pytest

from tests.browser import engines
from tests.browser.classes import Browser


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_phone_follows_votes_and_is_marked(server, engine):
    host = Browser(server).start()
    with engine() as driver:
        phone = engines.Visitor(driver, server)
        driver.get(f"{server}/join?code={host.code}")
        phone.find("//h1[.='You’re in']")
        host.press("go", step="choose")
        phone.find("//*[@role='radio'][2]").click()
        phone.find("//button[.='Answer']").click()
        phone.until(lambda: phone.text("class-state").startswith("Sent"))
        host.press("reveal")
        assert phone.text("step-mark").startswith("Right.")
