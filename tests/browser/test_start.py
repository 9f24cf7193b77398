"""What the command prints and opens, as a real process."""

import os
import re
import sys

import pytest

from tests.browser import lab

# Stands in for the user's browser, through the BROWSER variable.
NOTE_THE_VISIT = "import sys; print('A browser opened', sys.argv[1])"


@pytest.fixture
def printed(tmp_path):
    """Starts the command, and gives its port and its output up to the given words."""

    def start(*flags, last_words, base=""):
        log, port = tmp_path / "log", lab.free_port()
        env = os.environ | {"BROWSER": f'"{sys.executable}" -c "{NOTE_THE_VISIT}" %s'}
        # With a window to show, Streamlit may also update files of its own in the home folder.
        env["HOME"] = str(tmp_path)
        with log.open("w") as output:
            options = {"stdout": output, "stderr": output, "env": env}
            with lab.serving(*flags, port=port, base=base, **options):
                lab.until(lambda: last_words in log.read_text(), last_words)
        return port, log.read_text()

    return start


def test_a_browser_opens_on_the_app(printed):
    flags = "--server.headless=false", "--server.baseUrlPath=lab"
    port, text = printed(*flags, base="/lab", last_words="/lab\n\nCtrl+C stops the app.\nA browser")
    assert f"A browser opened http://localhost:{port}/lab" in text


def test_behind_a_proxy_only_addresses_that_work_are_printed(printed):
    port, text = printed("--public-url=https://lab.test", last_words="Ctrl+C")
    assert re.findall(r"http\S+", text) == ["https://lab.test", f"http://localhost:{port}/"]
    assert "A browser opened" not in text
