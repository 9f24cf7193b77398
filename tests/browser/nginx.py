"""Runs docs/nginx.conf on loopback."""

import os
import re
import socket
from contextlib import contextmanager

from tests.browser import lab


@contextmanager
def in_front(folder, a, b):
    """Yields the address of nginx, with the processes /a/ and /b/ expected on the given ports."""
    nginx, front = lab.program("nginx"), lab.free_port()
    text = (lab.ROOT / "docs" / "nginx.conf").read_text()
    places = {"listen 8080": f"listen 127.0.0.1:{front}", ":8501": f":{a}", ":8502": f":{b}"}
    assert all(usual in text for usual in places)
    (folder / "nginx.conf").write_text(re.sub("|".join(places), lambda at: places[at[0]], text))
    # Started by root, the workers would become a user who may not enter the folder.
    settings = "daemon off;" + (" user root;" if os.geteuid() == 0 else "")
    with lab.running([nginx, "-p", folder, "-c", folder / "nginx.conf", "-g", settings]) as process:

        def listens():
            assert process.poll() is None, "nginx stopped"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", front)) == 0

        lab.until(listens, "nginx")
        yield f"http://127.0.0.1:{front}"
