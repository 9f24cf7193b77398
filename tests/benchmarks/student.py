"""One browser tab without the browser: it speaks Streamlit's websocket protocol on loopback."""

import asyncio
import random
import time
from urllib.parse import urlencode, urljoin, urlsplit

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from .protocol import FIELDS, Control

PATIENCE = 300  # Seconds. The baseline keeps a full hall waiting for more than a minute.
CACHE_AGE = 2  # The runs for which a browser keeps a large message that it has not needed.


class RunError(Exception):
    """A run ended, but not with the page that was asked for."""


FAILURES = (RunError, WebSocketException, OSError)


class Student:
    def __init__(self, address, path="", query=None, seed=0):
        if urlsplit(address).hostname != "127.0.0.1":
            raise ValueError("Load goes to 127.0.0.1 only.")
        self.address, self.path, self.query = address, path, urlencode(query or {})
        self.random = random.Random(seed)
        self.socket = self.web = None
        self.holds = 0  # Seconds for which a slider is held.
        self.sweeps = self.frames = 0
        self.session = self.page_hash = ""
        self.shown = {}  # The messages on the page, by their place.
        self.controls = {}  # By name.
        self.values = {}  # By the control's id.
        self.runs = 0
        self._cache = {}

    async def open(self):
        """Connect and run the page. Returns the seconds that the run took."""
        self.socket = await connect(
            f"ws://{urlsplit(self.address).netloc}/_stcore/stream",
            subprotocols=["streamlit"],
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=PATIENCE,
            max_size=None,
            max_queue=None,
        )
        return await self.run()

    async def close(self):
        if self.web:
            self.web[1].close()
        if self.socket:
            await self.socket.close()

    async def go(self, path, query=None):
        """Follow a link within the app. Those in the sidebar carry no settings."""
        self.path, self.query, self.page_hash = path, urlencode(query or {}), ""
        return await self.run()

    def named(self, beginning):
        """The full name of a control whose key ends in something that varies."""
        return next((name for name in self.controls if name.startswith(beginning)), beginning)

    def control(self, name):
        if name not in self.controls:
            raise RunError(f"/{self.path} has no control “{name}”")
        return self.controls[name]

    def value(self, name):
        return self.values.get(self.control(name).proto.id)

    async def set(self, name, value):
        """Change a control and wait for the page, which must then differ. Returns the seconds."""
        control, before = self.control(name), self._looks()
        self.values[control.proto.id] = value
        seconds = await self.run(control.fragment)
        if self._looks() == before:
            raise RunError(f"“{name}” changed nothing on /{self.path}")
        return seconds

    async def send(self, script, **change):
        """End a gesture in a JavaScript widget."""
        return await self.set(f"lab-{script}", {"change": change | {"stamp": self.random.random()}})

    async def press(self, name):
        control = self.control(name)
        return await self.run(control.fragment, [control.state(True)])

    async def hand_back_nothing(self):
        """What a first visitor's browser does for a page that waits for stored work."""
        keeper = self.control("lab-keeper").data
        if not keeper["arrived"]:
            nothing = {"tab": {}, "files": {}}
            await asyncio.to_thread(self._post, f"/api/work/{keeper['ticket']}", nothing)
            await self.send("keeper")

    async def upload(self, name, content):
        await self.hand_back_nothing()
        request = {"request_id": name, "file_names": [name], "session_id": self.session}
        await self.socket.send(BackMsg(file_urls_request=request).SerializeToString())
        (urls,) = (await self._read_until("file_urls_response")).file_urls_response.file_urls
        await asyncio.to_thread(self._put, urls.upload_url, name, content)
        sent = {"name": name, "size": len(content), "file_id": urls.file_id, "file_urls": urls}
        return await self.set(self.named("file-"), {"uploaded_file_info": [sent]})

    async def run(self, fragment="", triggers=()):
        """Ask for a run as a browser does, and read it to its end. Returns the seconds."""
        held = [(each, self.values.get(each.proto.id)) for each in self.controls.values()]
        states = [control.state(value) for control, value in held if value is not None]
        request = {
            "query_string": self.query,
            "widget_states": {"widgets": [*states, *triggers]},
            "page_script_hash": self.page_hash,
            "page_name": "" if self.page_hash else self.path,
            "fragment_id": fragment,
            "cached_message_hashes": list(self._cache),
            "context_info": {"url": f"{self.address}/{self.path}", "color_scheme": "light"},
        }
        began = time.perf_counter()
        await self.socket.send(BackMsg(rerun_script=request).SerializeToString())
        status = ForwardMsg.FINISHED_EARLY_FOR_RERUN
        while status == ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            status = (await self._read_until("script_finished", fragment)).script_finished
        seconds = time.perf_counter() - began
        if status == ForwardMsg.FINISHED_WITH_COMPILE_ERROR:
            raise RunError(f"/{self.path} does not compile")
        self._take_stock()
        return seconds

    def _looks(self):
        return [message.hash for message in self.shown.values()]

    def _post(self, path, content):
        with requests.Session() as web:
            web.trust_env = False
            web.post(self.address + path, json=content, timeout=PATIENCE).raise_for_status()

    def _put(self, url, name, content):
        with requests.Session() as web:
            web.trust_env = False
            web.get(f"{self.address}/_stcore/health", timeout=PATIENCE)
            web.put(
                urljoin(self.address, urlsplit(url).path),
                files={"file": (name, content)},
                headers={"X-Xsrftoken": web.cookies.get("_streamlit_xsrf", "")},
                timeout=PATIENCE,
            ).raise_for_status()

    async def _read_until(self, last, fragment=""):
        async with asyncio.timeout(PATIENCE):
            while True:
                message = ForwardMsg.FromString(await self.socket.recv())
                kind = message.WhichOneof("type")
                if kind == last:
                    return message
                self._receive(kind, message, fragment)

    def _receive(self, kind, message, fragment):
        match kind:
            case "delta" | "ref_hash":
                place = tuple(message.metadata.delta_path)
                if kind == "ref_hash":
                    message, _ = self._cache[message.ref_hash]
                if message.metadata.cacheable:
                    self._cache[message.hash] = message, self.runs
                if not message.delta.HasField("new_transient"):
                    self.shown[place] = message
            case "new_session":
                self.session = message.new_session.initialize.session_id
                self.shown = {
                    place: each
                    for place, each in self.shown.items()
                    if fragment and each.delta.fragment_id != fragment
                }
            case "navigation":
                self.page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "page_not_found":
                raise RunError(f"there is no page /{self.path}")

    def _take_stock(self):
        self.runs += 1
        self._cache = {
            key: kept for key, kept in self._cache.items() if self.runs - kept[1] <= CACHE_AGE
        }
        held, self.controls, self.values, errors = self.values, {}, {}, []
        for message in self.shown.values():
            delta = message.delta
            part = delta.new_element if delta.HasField("new_element") else delta.add_block
            kind = part.WhichOneof("type")
            if kind in FIELDS and (proto := getattr(part, kind)).id:
                control = Control(kind, proto, delta.fragment_id)
                self.controls[control.name] = control
                kept = proto.id in held and not control.is_imposed
                self.values[proto.id] = held[proto.id] if kept else control.served_value()
            elif kind == "exception":
                errors.append(part.exception.message)
            elif kind == "alert" and part.alert.format == part.alert.ERROR:
                errors.append(part.alert.body)
        if errors:
            raise RunError(f"/{self.path}: {errors[0]}")
