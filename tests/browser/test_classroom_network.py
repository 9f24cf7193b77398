"""A laptop and a phone as two network namespaces, joined to each other and to nothing else."""

import os
import shlex
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import Error, expect

from tests.browser import lab

LAPTOP, PHONE = "192.0.2.1", "192.0.2.2"
# The command, with every attempt to reach another host stopped and written to its output.
WATCHED = f"""import sys
def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0]
        if host not in ("localhost", "127.0.0.1", "0.0.0.0", "{LAPTOP}"):
            print("Reached for", host, flush=True)
            raise OSError
sys.addaudithook(watch)
{lab.COMMAND[-1]}"""


@pytest.fixture(scope="module")
def inside():
    """For each of the two addresses, the words that run a command on that host."""
    if sys.platform != "linux" or os.geteuid() != 0:
        lab.lacking("root on Linux, to make network namespaces")
    program = lab.program("ip")
    names = {LAPTOP: f"lab-laptop-{os.getpid()}", PHONE: f"lab-phone-{os.getpid()}"}

    def ip(words):
        subprocess.run([program, *words.split()], check=True)

    with ExitStack() as made:
        for name in names.values():
            try:
                ip(f"netns add {name}")
            except subprocess.CalledProcessError:
                lab.lacking("the right to make network namespaces")
            made.callback(ip, f"netns delete {name}")
        ip(f"-n {names[LAPTOP]} link add wlan0 type veth peer name wlan0 netns {names[PHONE]}")
        for address, name in names.items():
            ip(f"-n {name} address add {address}/24 dev wlan0")
            ip(f"-n {name} link set wlan0 up")
            ip(f"-n {name} link set lo up")
        yield {address: [program, "netns", "exec", name] for address, name in names.items()}


@pytest.fixture
def open_on(inside, playwright, tmp_path):
    with ExitStack() as opened:

        def open_one(host, address, device):
            script = tmp_path / f"chromium-{host}"
            command = shlex.join([*inside[host], lab.find_chromium()])
            script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            script.chmod(0o755)
            browser = opened.enter_context(closing(lab.launch(playwright, executable=script)))
            page = browser.new_page(**device)
            page.add_init_script(lab.WATCH_SOCKET)
            page.goto(address)
            lab.settle(page)
            return page

        yield open_one


@pytest.fixture
def laptop(inside, tmp_path):
    """Runs the command on the laptop, and gives what it printed."""

    @contextmanager
    def serving(*flags):
        log = tmp_path / "log"
        command = [*inside[LAPTOP], sys.executable, "-c", WATCHED, "--server.headless=true", *flags]
        with log.open("w") as output, lab.running(command, stdout=output):
            lab.until(lambda: "Ctrl+C" in log.read_text(), "the server")
            yield log.read_text()
        assert "Reached for" not in log.read_text()

    return serving


def test_a_phone_opens_the_link_that_the_lecturer_shares_from_localhost(laptop, open_on):
    with laptop("--classroom") as printed:
        assert f"Students open http://{LAPTOP}:8501/\n" in printed
        lecturer = open_on(LAPTOP, "http://localhost:8501/drag", lab.DESKTOP)
        lab.drag(lecturer, lab.handle(lecturer, "Right end"), 0, -40)
        lecturer.get_by_role("button", name="Share this view").click()
        link = lecturer.get_by_text(f"http://{LAPTOP}:8501/drag?").first.inner_text()

        phone = open_on(PHONE, link, lab.PHONE)
        assert not phone.evaluate("isSecureContext")
        shared = lab.live(lecturer, "rmse")
        assert lab.live(phone, "rmse") == shared != 1.009
        lab.swipe(phone, *lab.centre(lab.handle(phone, "Left end")), down=40)
        expect(phone).not_to_have_url(link)
        assert lab.live(phone, "rmse") != shared


def test_without_classroom_the_phone_is_refused(laptop, open_on):
    with laptop(), pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        open_on(PHONE, f"http://{LAPTOP}:8501/drag", lab.PHONE)


def test_on_every_interface_as_in_a_container_no_outside_address_is_looked_up(laptop, open_on):
    with laptop("--server.address=0.0.0.0"):
        assert lab.live(open_on(PHONE, f"http://{LAPTOP}:8501/drag", lab.PHONE), "rmse") == 1.009
