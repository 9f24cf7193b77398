"""The `regression-lab` command."""

import os
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest
from streamlit.web import cli

import serve
from tests.browser import lab


@pytest.fixture
def started(monkeypatch):
    """Runs the command up to the point where it would listen. Gives Streamlit's flags."""
    calls = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(cli, "main", lambda flags, prog_name: calls.append(flags))
    monkeypatch.setattr(serve, "port_problem", lambda address, port: None)

    def start(*flags, **adapters):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in adapters.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        serve.main(flags)
        return calls[-1]

    return start


def test_it_listens_on_loopback_and_passes_streamlits_flags_on(started):
    flags = started("--server.headless", "true", "--server.port", "9000")
    assert {"--server.address=127.0.0.1", "--server.port=9000"} <= set(flags)
    assert flags[-2:] == ["--server.headless", "true"]


def test_classroom_announces_the_real_networks_address(started, capsys):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "198.51.100.1",
        "v6": ("::2", 0, 0),
        "wlan0": "192.0.2.7",
    }
    flags = started("--classroom", **adapters)
    assert {"--server.address=0.0.0.0", "--browser.serverAddress=192.0.2.7"} <= set(flags)
    assert "Students open http://192.0.2.7:8501/" in capsys.readouterr().out
    assert os.environ["REGRESSION_LAB_PUBLIC_URL"] == "http://192.0.2.7:8501/"


def test_a_public_url_alone_does_not_open_the_network(started):
    assert "--server.address=127.0.0.1" in started("--public-url", "https://lab.example")
    assert os.environ["REGRESSION_LAB_PUBLIC_URL"] == "https://lab.example"


def test_every_address_offered_to_students_has_the_scheme_and_the_path(started, capsys):
    flags = "--classroom", "--server.baseUrlPath=lab", "--server.sslCertFile=lab.pem"
    assert "--server.sslCertFile=lab.pem" in started(*flags, en0="192.0.2.7", en1="192.0.2.8")
    printed = re.findall(r"http\S+", capsys.readouterr().out)
    assert printed == ["https://192.0.2.7:8501/lab", "https://192.0.2.8:8501/lab"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--classroom"], "on no network"), (["--public-url", "lab.example"], "such as https://")],
)
def test_what_cannot_work_is_refused_in_words(started, capsys, flags, message):
    with pytest.raises(SystemExit):
        started(*flags, lo="127.0.0.1")
    assert message in capsys.readouterr().err


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit):
        serve.main(["--server.port", str(port := taken.getsockname()[1])])
    assert f"Cannot listen on port {port}" in capsys.readouterr().err


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_answer_without_loading_the_app(flag):
    command = [sys.executable, "-X", "importtime", *lab.COMMAND[1:], flag]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "regression-lab" in done.stdout
    assert "streamlit" not in done.stderr
    assert "numpy" not in done.stderr


def test_a_store_is_opened_before_the_app_starts(started, tmp_path, capsys):
    started("--store", file := str(tmp_path / "classes.sqlite"))
    assert os.environ["REGRESSION_LAB_STORE"] == file
    with pytest.raises(SystemExit):
        started("--store", f"postgresql://lab:secret@127.0.0.1:{lab.free_port()}/lab")
    said = capsys.readouterr().err
    assert "The class store cannot be opened" in said
    assert "secret" not in said
