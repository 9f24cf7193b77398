"""Thousands of phones in one process, each as cheap as it can be, so that the server is timed."""

import asyncio
import json
import math
import re
import time
import zlib
from urllib.parse import urlsplit


def _request(method, path, token="", body=b""):
    head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
    return (
        f"{head}Authorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        + body
    )


async def fetch(address, path, token="", body=None):
    """On a new connection, as after a pause. Returns the reply's body and its size on the wire."""
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)
    content = b"" if body is None else json.dumps(body).encode()
    writer.write(_request("GET" if body is None else "POST", path, token, content))
    head = await reader.readuntil(b"\r\n\r\n")
    reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    writer.close()
    assert head.startswith(b"HTTP/1.1 200"), (head, reply)
    return zlib.decompress(reply, 31) if b"encoding: gzip" in head else reply, len(head + reply)


class Stream(asyncio.Protocol):
    """Notes when each piece of an event stream arrives, and reads them only when asked."""

    def __init__(self):
        self.pieces, self.unread, self.unzip, self.size = [], b"", None, 0

    @classmethod
    async def open(cls, address, path):
        loop = asyncio.get_running_loop()
        transport, stream = await loop.create_connection(cls, "127.0.0.1", urlsplit(address).port)
        stream.transport = transport
        transport.write(_request("GET", path))
        return stream

    def data_received(self, data):
        self.pieces.append((time.perf_counter(), data))
        self.size += len(data)

    def heard(self, version):
        """When the whole of this version had arrived. Infinite if it has not."""
        while self.pieces:
            moment, data = self.pieces.pop(0)
            if b'"version":%d,' % version in self._read(data):
                return moment
        return math.inf

    def _read(self, data):
        self.unread += data
        if self.unzip is None:
            head, _, self.unread = self.unread.partition(b"\r\n\r\n")
            self.unzip = zlib.decompressobj(31).decompress if b"encoding: gzip" in head else bytes
        text = b""
        while chunk := re.match(rb"([0-9a-f]+)\r\n", self.unread):
            end = chunk.end() + int(chunk[1], 16)
            if len(self.unread) < end + 2:
                break
            text, self.unread = (
                text + self.unzip(self.unread[chunk.end() : end]),
                self.unread[end + 2 :],
            )
        return text

    async def wait_for(self, version, patience=60):
        for _ in range(patience * 50):
            if (moment := self.heard(version)) < math.inf:
                return moment
            await asyncio.sleep(0.02)
        raise TimeoutError(f"a phone never heard version {version}")
