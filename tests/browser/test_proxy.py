"""Runs docs/nginx.conf in front of two processes, as docs/hosting.md describes."""

import http.client
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.test_class import count, press, start, submit

CONFIGURATION = Path(__file__).parents[2] / "docs" / "nginx.conf"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not nginx:
        if os.environ.get("CI"):
            pytest.fail("CI must have nginx")
        pytest.skip("nginx is not installed")
    folder, front = tmp_path_factory.mktemp("nginx"), lab.free_port()
    address = f"http://127.0.0.1:{front}"
    text = CONFIGURATION.read_text().replace("listen 8080;", f"listen 127.0.0.1:{front};")
    assert text.count("listen ") == text.count("listen 127.0.0.1:") == 1
    with ExitStack() as running:
        for path, usual_port in {"a": 8501, "b": 8502}.items():
            port = lab.free_port()
            text = text.replace(f":{usual_port};", f":{port};")
            flags = f"--server.baseUrlPath={path}", f"--public-url={address}/{path}"
            running.enter_context(lab.serving(*flags, port=port, base=f"/{path}"))
        (folder / "nginx.conf").write_text(text)
        # One process, so that nginx keeps this user's right to write to the folder.
        in_front = "daemon off; master_process off;"
        proxy = subprocess.Popen([nginx, "-p", folder, "-c", folder / "nginx.conf", "-g", in_front])
        running.callback(proxy.wait)
        running.callback(proxy.terminate)
        for _ in range(100):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", front)) == 0:
                    break
            assert proxy.poll() is None, "nginx stopped"
            time.sleep(0.1)
        yield address


def get(server, path):
    with closing(http.client.HTTPConnection(server.removeprefix("http://"))) as connection:
        connection.request("GET", path)
        answer = connection.getresponse()
        return answer.getheader("Location") or answer.read().decode()


def test_visits_are_spread_over_both_processes_with_their_settings(server):
    assert {get(server, "/drag?n=20") for _ in range(40)} == {"/a/drag?n=20", "/b/drag?n=20"}


def test_a_round_is_played_through_the_proxy(server, open_page):
    host = open_page("/class")
    link = start(host)
    code = link[-6:]
    assert link == f"{host.url}?round={code}"
    assert {get(server, f"/{path}/api/rounds/{code}") for path in "ab"} == {"1-open", "closed"}
    phones = [open_page(link, lab.PHONE) for _ in range(2)]
    for phone, rise in zip(phones, (20, 40), strict=True):
        submit(phone, rise)
    expect(count(host)).to_contain_text("2 lines in")
    host.reload()
    press(host, "Reveal the lines")
    for phone in phones:
        expect(phone.get_by_text("Your rank")).to_be_visible()
