"""Raising the limit on open files, on systems that the tests do not run on."""

import sys
from types import SimpleNamespace

import pytest

from pages.shell.open_files import make_room

NONE = 2**63 - 1


@pytest.mark.parametrize(
    ("soft", "hard", "most_accepted", "raised_to", "warns"),
    [
        pytest.param(256, NONE, 10_240, 10_240, False, id="older macOS"),
        pytest.param(256, NONE, NONE, 65_536, False, id="macOS"),
        pytest.param(1_024, 524_288, 524_288, 65_536, False, id="systemd"),
        pytest.param(1_024, 4_096, 4_096, 4_096, True, id="a low hard limit"),
        pytest.param(256, NONE, 0, 256, True, id="a sandbox that refuses"),
        pytest.param(1_048_576, 1_048_576, 1_048_576, 1_048_576, False, id="already higher"),
    ],
)
def test_the_limit_rises_as_far_as_the_system_allows(
    monkeypatch, capsys, soft, hard, most_accepted, raised_to, warns
):
    limits = [soft, hard]

    def set_limits(kind, wanted):
        if wanted[0] > most_accepted:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    system = SimpleNamespace(
        RLIMIT_NOFILE=8, RLIM_INFINITY=NONE, getrlimit=lambda kind: limits, setrlimit=set_limits
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "resource", system)
        make_room()
    assert limits == [raised_to, hard]
    assert (f"open {raised_to:,} files" in capsys.readouterr().err) == warns


def test_windows_has_no_limit_to_raise(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setitem(sys.modules, "resource", None)
        make_room()
    assert capsys.readouterr().err == ""
