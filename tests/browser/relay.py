"""A bad network on loopback: a TCP relay that a test can cut, stall, restore and slow down."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    """Open `address` in place of the server's. `delay` is in seconds, each way, at any time."""

    def __init__(self, server, delay=0):
        self.delay = delay
        self._server = urlsplit(server)
        self._refusing = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._ends = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        port = self._listener.sockets[0].getsockname()[1]
        self.address = f"http://127.0.0.1:{port}{self._server.path}"

    def cut(self):
        """Wi-Fi is gone: connections break, with what was on its way, and new ones fail."""
        self._run(self._set(refusing=True, flowing=True))

    def stall(self):
        """Connections stay open and new ones open, but nothing gets through until `restore`."""
        self._run(self._set(refusing=False, flowing=False))

    def restore(self):
        self._run(self._set(refusing=False, flowing=True))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.cut()
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set(self, refusing, flowing):
        self._refusing = refusing
        if refusing:
            for end in self._ends:
                end.transport.abort()
        if flowing:
            self._flowing.set()
        else:
            self._flowing.clear()

    async def _stop(self):
        self._listener.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _connect(self, from_browser, to_browser):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
        except OSError:
            return to_browser.transport.abort()
        ends = {to_browser, to_server}
        self._ends |= ends
        if not self._refusing:
            await asyncio.gather(
                self._carry(from_browser, to_server), self._carry(from_server, to_browser)
            )
        self._ends -= ends
        for end in ends:
            end.close()

    async def _carry(self, source, target):
        """Reads ahead of what it delivers, so that a delay does not also limit the bandwidth."""
        on_the_way = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while chunk := await source.read(1 << 16):
                    on_the_way.put_nowait((self._loop.time() + self.delay, chunk))
            on_the_way.put_nowait(None)

        async def deliver():
            while parcel := await on_the_way.get():
                due, chunk = parcel
                await asyncio.sleep(due - self._loop.time())
                await self._flowing.wait()
                if not target.is_closing():
                    target.write(chunk)
            await self._flowing.wait()
            target.close()

        await asyncio.gather(read(), deliver())
