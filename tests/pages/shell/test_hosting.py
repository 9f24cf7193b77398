"""What the web server does besides running pages."""

import asyncio
import sys
import urllib.request
from gzip import decompress

import pytest
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser

from pages.shell import hosting, internals
from tests.browser import lab


@pytest.mark.parametrize(
    ("origin", "reaches_streamlit"),
    [("http://192.0.2.7:8501", True), (None, True), ("https://elsewhere.example", False)],
)
def test_another_sites_websocket_is_turned_away_before_streamlit_sees_it(origin, reaches_streamlit):
    events = []

    async def note(*event):
        events.append(event[0]["type"])

    headers = [(b"host", b"192.0.2.7:8501")] + ([(b"origin", origin.encode())] if origin else [])
    asyncio.run(hosting.OwnPagesOnly(note)({"type": "websocket", "headers": headers}, None, note))
    assert events == ["websocket" if reaches_streamlit else "websocket.close"]


@pytest.mark.browser
def test_scripts_go_out_compressed_and_no_other_file_does():
    def get(path):
        request = urllib.request.Request(address + path, headers={"Accept-Encoding": "gzip"})
        with urllib.request.urlopen(request) as response:
            body = response.read()
            return decompress(body) if response.headers["Content-Encoding"] else body, len(body)

    command = [sys.executable, "-m", "streamlit", "run", "app.py"]
    with lab.serving(command=command, cwd=lab.ROOT) as (address, _):
        script, sent = get("/widgets/1/pictures/js/plot.js")
        assert script == (lab.ROOT / "pages/pictures/js/plot.js").read_bytes()
        assert sent < len(script) / 2
        assert b"def make_room" not in get("/widgets/1/shell/open_files.py")[0]


def test_a_large_upload_is_never_written_to_disk():
    async def body():
        yield b'--b\r\nContent-Disposition: form-data; name="f"; filename="t.csv"\r\n\r\n'
        yield b"1,2\n" * 1_000_000 + b"\r\n--b--\r\n"

    internals.keep_uploads_in_memory()
    headers = Headers({"content-type": "multipart/form-data; boundary=b"})
    upload = asyncio.run(MultiPartParser(headers, body()).parse())["f"]
    assert upload.size == 4_000_000
    assert upload.file.name is None
