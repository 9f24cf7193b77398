"""A class without a browser: hosts and students that speak to the API, and a lecture for them."""

import http.client
import json
import secrets
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

LECTURE = """
format = 1
title = "Week <3>"

[[chapter]]
title = "Our own"

[[chapter.step]]
id = "noise"
title = "Noise"
view = "simulate/one"
say = "The noise is {{noise|1}}."
slider = { setting = "noise", label = "Noise", values = [1, 2] }

[[chapter.step]]
id = "choose"
title = "=Choose"
say = "Which is the RMSE of the misses 3 and −3?"
after = { say = "Secret: squares do not cancel." }
ask.choices = [
  { text = "=0", mistake = "let the signs cancel", reply = "Square them first." },
  { text = "3", right = true },
  { text = "9", mistake = "left out the square root" },
]

[[chapter.step]]
id = "fit"
title = "Fit"
view = "drag/by-eye"
say = "Fit it by eye."
ask = { line = 0.05 }
after = { set = { best = true } }

[[chapter.step]]
use = "rmse-by-hand"

[[chapter.step]]
use = "guess-a-price"
"""


class RefusedError(Exception):
    """Its arguments are the status and the sentence."""


class Browser:
    """One token. `address` may be changed, to go on at another process."""

    def __init__(self, address, code=None, token=None):
        self.address, self.code = address, code
        self.token = token or secrets.token_hex(16)
        self.sent = 0

    @contextmanager
    def request(self, method, path, body=None):
        at = urlsplit(self.address)
        with closing(http.client.HTTPConnection(at.netloc, timeout=60)) as connection:
            content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
            headers = {"Authorization": f"Bearer {self.token}"}
            connection.request(method, f"{at.path}/api/classes{path}", content, headers)
            reply = connection.getresponse()
            if reply.status != 200:
                raise RefusedError(reply.status, json.load(reply)["error"])
            yield reply

    def ask(self, path="", body=None, method=None):
        """`path` follows the class's code, once there is one."""
        path = f"/{self.code}{path}" if self.code else path
        with self.request(method or ("GET" if body is None else "POST"), path, body) as reply:
            return reply.read().decode("utf-8-sig") if path.endswith(".csv") else json.load(reply)

    def start(self, lecture=LECTURE, **round):
        self.code = self.ask("", round or {"lecture": lecture})["code"]
        return self

    def press(self, do="next", **fields):
        return self.ask("/presses", {"version": self.ask()["version"], "do": do, **fields})

    def student(self):
        return Browser(self.address, self.code)

    def answer(self, step, value, vote="first"):
        self.sent += 1
        return self.ask("/answers", {"step": step, "vote": vote, "value": value, "sent": self.sent})

    @contextmanager
    def listening(self):
        """Yields a function that gives all that is heard up to the next screen, by event."""
        with self.request("GET", f"/{self.code}/events") as stream:

            def hear():
                heard = {}
                while not heard.keys() & {"screen", "gone"}:
                    name, data, _ = (stream.readline().decode() for _ in range(3))
                    heard[name.split()[1]] = json.loads(data.removeprefix("data: "))
                return heard

            yield hear

    def heard(self):
        with self.listening() as hear:
            return hear()
