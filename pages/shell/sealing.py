"""Enciphers a file for the browser's disk, which may hold it long after the tab has closed.

The key lasts only as long as the tab. The server does this, since a page on plain HTTP has no
`crypto.subtle`. It is a stream cipher: SHAKE-256 of the key and a block's number is the pad.
"""

import hashlib
import secrets
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

BLOCK = 2**18


class Seal(NamedTuple):
    """`id` names the file in the browser and in a URL. A key is used for one content only."""

    id: str
    key: str

    @classmethod
    def new(cls) -> Seal:
        return cls(secrets.token_hex(16), secrets.token_hex(32))

    def apply(self, content: bytes | bytearray) -> Iterator[bytes]:
        """The blocks of the sealed file, or of the plain one if `content` is sealed."""
        for number, start in enumerate(range(0, len(content), BLOCK)):
            block = np.frombuffer(content[start : start + BLOCK], np.uint8)
            pad = hashlib.shake_256(f"{self.key}:{number}".encode()).digest(len(block))
            yield (block ^ np.frombuffer(pad, np.uint8)).tobytes()
