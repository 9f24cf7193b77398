"""Starts the product or the baseline on loopback, and reads what its process uses."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.browser import lab

from . import habits

BASELINE = Path(__file__).parent / "baseline"


@dataclass
class Server:
    address: str
    process: psutil.Process

    def link(self, page):
        return f"{self.address}/{habits.path(page)}"

    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    def megabytes(self):
        return self.process.memory_info().rss / 1e6

    def wait_until_idle(self, patience=30):
        """So that a warm-up, or the tail of one measurement, does not count against the next."""
        for _ in range(patience * 4):
            before = self.cpu_seconds()
            time.sleep(0.25)
            if self.cpu_seconds() - before < 0.015:
                return

    @contextmanager
    def profiled(self, folder, name):
        """Writes the block's collapsed stacks into `folder`, if one is given."""
        if folder is None:
            yield
            return
        folder.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "profiling.sampling", "attach", str(self.process.pid)]
        flags = ["--all-threads", "--mode=gil", "--collapsed", f"--output={folder / name}.txt"]
        recorder = subprocess.Popen([*command, *flags, "-r300"], stdout=subprocess.DEVNULL)
        try:
            yield
        finally:
            recorder.send_signal(signal.SIGINT)
            recorder.wait(60)


@contextmanager
def _started(name, *flags, **options):
    with lab.serving(*flags, **options) as (address, process):
        print(f"{name}: {address}, process {process.pid}", file=sys.stderr)
        server = Server(address, psutil.Process(process.pid))
        server.wait_until_idle()
        yield server


def product(*flags, **options):
    return _started("product", *flags, **options)


def baseline():
    """Run from its own folder, so that the project's .streamlit/config.toml does not apply."""
    return _started(
        "baseline",
        "--browser.gatherUsageStats=false",
        "--server.showEmailPrompt=false",
        command=[sys.executable, "-m", "streamlit", "run", "app.py"],
        cwd=BASELINE,
    )
