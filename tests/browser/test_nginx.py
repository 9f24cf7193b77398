"""docs/nginx.conf holds nothing back. A bare socket stands in for the app, to watch the bytes."""

import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from pages.shell.open_files import make_room
from tests.browser import nginx

STREAM = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
EVENT = b"9\r\ndata: 1\n\n\r\n"


@pytest.fixture
def call(tmp_path):
    """Sends the start of a request through nginx. Gives the student's end and the app's."""
    with ExitStack() as opened:
        app = opened.enter_context(socket.create_server(("127.0.0.1", 0)))
        app.settimeout(10)
        port = app.getsockname()[1]
        front = urlsplit(opened.enter_context(nginx.in_front(tmp_path, a=port, b=port)))

        def begin(request, more=b""):
            student = opened.enter_context(socket.create_connection(("127.0.0.1", front.port), 10))
            student.sendall(request + b" HTTP/1.1\r\nHost: lab.test\r\n" + more + b"\r\n")
            server = opened.enter_context(app.accept()[0])
            server.settimeout(10)
            return student, server

        yield begin


def read_until(end, text):
    seen = b""
    while text not in seen:
        chunk = end.recv(1 << 16)
        assert chunk, f"the connection closed after {seen[:200]}"
        seen += chunk


def test_an_upload_reaches_the_app_while_it_is_still_being_sent(call):
    student, app = call(b"PUT /a/_stcore/upload_file/1/2", b"Content-Length: 25000000\r\n")
    student.sendall(b"1,2\n" * 10_000 + b"so far")
    read_until(app, b"so far")


def test_thousands_of_open_streams_each_get_an_event_at_once(call):
    make_room()
    streams = [call(b"GET /a/api/events") for _ in range(3_000)]
    for _, app in streams:
        app.sendall(STREAM + EVENT)
    for student, _ in streams:
        read_until(student, b"data: 1\n\n")


def test_a_download_of_known_length_is_passed_on_as_it_comes(call):
    student, app = call(b"GET /b/media/table.csv")
    app.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 25000000\r\n\r\nx,y\n")
    read_until(student, b"x,y\n")
