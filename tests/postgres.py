"""A PostgreSQL server of the test's own, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browser import lab


@contextmanager
def serving():
    """Yields its URL."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    programs = Path(lab.program("initdb", *map(str, debian[-1:]))).resolve().parent
    # PostgreSQL refuses to run as root.
    user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
    port = lab.free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user["user"])
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": folder, **user}
        flags = ["--username=lab", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run([programs / "initdb", "-D", folder, *flags], check=True, **quiet)
        listening = ["-h", "127.0.0.1", "-p", str(port)]
        command = [programs / "postgres", "-D", folder, "-k", folder, *listening]
        with lab.running(command, **quiet) as process:
            ready = [programs / "pg_isready", "-q", "-U", "lab", *listening]
            lab.until(lambda: subprocess.run(ready).returncode == 0, "PostgreSQL")
            try:
                yield f"postgresql://lab@127.0.0.1:{port}/postgres"
            finally:
                process.send_signal(signal.SIGINT)  # Without waiting for clients to leave.
                process.wait()
