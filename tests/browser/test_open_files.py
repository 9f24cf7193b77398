"""A hall gets in under the limit on open files with which macOS starts a program."""

import http.client
import sys
from contextlib import ExitStack, closing

import pytest

from pages.shell.open_files import make_room
from tests.browser import lab

resource = pytest.importorskip("resource")
STARTS = {
    "regression-lab": lab.COMMAND,
    "streamlit": [sys.executable, "-m", "streamlit", "run", "app.py"],
    "uvicorn": [
        sys.executable,
        "-c",
        "import sys, uvicorn; uvicorn.run('app:app', port=int(sys.argv[1].split('=')[1]))",
    ],
}


def limited(command, limit):
    return ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *command]


@pytest.mark.parametrize("start", STARTS)
def test_more_connections_than_the_soft_limit_are_served_at_once(start):
    make_room()
    command = limited(STARTS[start], "-Sn 256")
    with lab.serving(command=command, cwd=lab.ROOT) as (address, _), ExitStack() as opened:
        host = address.removeprefix("http://")
        hall = [http.client.HTTPConnection(host, timeout=20) for _ in range(600)]
        for student in hall:
            opened.enter_context(closing(student)).connect()
        for student in hall:
            student.request("GET", "/_stcore/health")
        assert [student.getresponse().read() for student in hall] == [b"ok"] * 600


def test_a_hard_limit_that_caps_the_class_is_announced(tmp_path):
    command, log = limited(lab.COMMAND, "-n 1024"), tmp_path / "log"
    with log.open("w") as output, lab.serving(command=command, stderr=output):
        assert "open 1,024 files, enough for about 192 students" in log.read_text()
