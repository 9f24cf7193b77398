"""Reading in a process of its own.

calamine holds Python's lock for seconds on a large workbook, which would stop every other student,
and it ends the process if it runs out of memory.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from . import read_table
from .model import MEGABYTE, TOO_COSTLY, ReadOptions, Table, TableError

MOST_MEMORY = 1000 * MEGABYTE  # Only Linux enforces this.
MOST_SECONDS = 120
_ROOT = Path(__file__).parents[__name__.count(".")]
_FRESH_AFTER = MEGABYTE  # A process keeps much of the memory that a large file has needed.


class Worker:
    """Reads one file at a time. Its process starts when needed, and ends with this one."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def read(self, content: bytes, name: str, options: ReadOptions) -> Table:
        with self._lock:
            process = self._process = self._process or subprocess.Popen(
                [sys.executable, "-c", f"from {__name__} import serve; serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=_ROOT,
                env=os.environ
                | {"OPENBLAS_NUM_THREADS": "1", "ARROW_DEFAULT_MEMORY_POOL": "system"},
                start_new_session=True,  # Ctrl+C is for the server.
            )
            assert process.stdin and process.stdout
            timer = threading.Timer(MOST_SECONDS, process.kill)
            timer.daemon = True
            timer.start()
            try:
                pickle.dump((content, name, options), process.stdin)
                process.stdin.flush()
                result: Table | str = pickle.load(process.stdout)
            except OSError, EOFError, pickle.UnpicklingError:
                result = TOO_COSTLY
            timer.cancel()
            size = len(content) if isinstance(result, str) else 8 * result.frame.size
            if result == TOO_COSTLY or size > _FRESH_AFTER:
                self.close()
        if isinstance(result, str):
            raise TableError(result)
        return result

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


def serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold the table.
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_answer(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _answer(content: bytes, name: str, options: ReadOptions) -> Table | str:
    try:
        return read_table(content, name, options)
    except TableError as error:
        return str(error)
