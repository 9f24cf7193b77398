"""Firefox and WebKit, driven through WebDriver as the system installs them."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser import lab

WATCH_ERRORS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = lab.program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It would call its maker's services.
    with webdriver.Firefox(options, webdriver.FirefoxService(lab.program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    program = lab.program("WebKitWebDriver")
    command = [lab.program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with lab.running(command, stdout=subprocess.PIPE, text=True) as screen:
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        service = WebKitService(program, env=os.environ | display)
        with webdriver.WebKitGTK(options=WebKitOptions(), service=service) as driver:
            yield driver


class Visitor:
    """What a student does, by the names that a student sees. Everything waits for its target."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def until(self, condition):
        wait = WebDriverWait(self.driver, 30, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"at {self.driver.current_url}")

    def find(self, xpath):
        def shown():
            found = self.driver.find_elements(By.XPATH, xpath)
            return next((each for each in found if each.is_displayed()), None)

        return self.until(shown)

    def open(self, path):
        self.driver.get(self.server + path)
        self._watch()

    def reload(self):
        assert not self.faults()
        self.driver.refresh()
        self._watch()

    def _watch(self):
        self.driver.execute_script(lab.WATCH_SOCKET + WATCH_ERRORS)
        self.settle()

    def faults(self):
        return self.driver.execute_script("return window.faults")

    def settle(self):
        self.until(lambda: self.driver.execute_script(f"return Boolean(({lab.AT_REST})())"))

    def text(self, test_id):
        return self.until(lambda: self.find(f"//*[@data-testid='{test_id}']").text)

    def live(self, name):
        return float(self.text(f"live-{name}"))

    def slider(self, name):
        return self.find(f"//*[@role='slider' or @type='range'][@aria-label='{name}']")

    def drag(self, name, across, down):
        """Leaves the mouse button down, until `release`."""
        mouse = webdriver.ActionChains(self.driver, duration=20).click_and_hold(self.slider(name))
        for _ in range(4):
            mouse.move_by_offset(across // 4, down // 4)
        mouse.perform()

    def release(self):
        webdriver.ActionChains(self.driver).release().perform()

    def type(self, name, keys):
        self.driver.execute_script("arguments[0].focus()", self.slider(name))
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def press(self, name):
        self.find(
            f"//button[@aria-label='{name}' or .//text()[normalize-space()='{name}']]"
        ).click()

    def go_to(self, path):
        """By the sidebar's link."""
        link = f"//*[@data-testid='stSidebar']//a[contains(@href, '{path}')]"
        heading = self.find("//h1").text
        self.find(link).click()
        self.until(lambda: self.find("//h1").text != heading)
        self.settle()
