"""Room for a whole hall under the system's limit on open files, which counts connections too."""

import sys
from contextlib import suppress

FILES_PER_STUDENT = 5  # A Streamlit session holds four, and a request or a stream one more.
FILES_FOR_THE_SERVER = 64
LARGEST_CLASS = 2_000
# macOS reports no hard limit, yet refuses more than a maximum of its own, 10,240 at the least.
LIMITS_TO_TRY = (65_536, 10_240)


def make_room() -> None:
    """Raise this process's limit as far as it may go, and say so if a class could still hit it."""
    if sys.platform == "win32":  # Windows has no such limit on connections.
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return
    for limit in LIMITS_TO_TRY:
        wanted = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
    students = max(0, soft - FILES_FOR_THE_SERVER) // FILES_PER_STUDENT
    if students < LARGEST_CLASS:
        print(
            f"This system lets the app open {soft:,} files, enough for about {students:,} students "
            "at once. For a larger class, raise the hard limit (`ulimit -Hn`): "
            "docs/hosting.md says how.",
            file=sys.stderr,
        )
