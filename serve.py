"""The `regression-lab` command, and the static files that it serves compressed."""

import argparse
import asyncio
import gc
import gzip
import importlib
import ipaddress
import os
import re
import socket
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from importlib import metadata, util
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

HERE = Path(__file__).resolve().parent
EVERY_INTERFACE = ("0.0.0.0", "::")
SECONDS_BETWEEN_COLLECTIONS = 30
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
STATIC_PATH = re.compile(r"/(?:static/(?:js|css)|(widgets)/\w+)/([\w.-]+)$")


def main(argv: Sequence[str] | None = None) -> None:
    parser = _parser()
    options, for_streamlit = parser.parse_known_args(argv)
    address = options.address or ("0.0.0.0" if options.classroom else "127.0.0.1")
    links = [options.public_url] if options.public_url else []
    if options.classroom and not links:
        hosts = network_addresses() if address in EVERY_INTERFACE else [address]
        if not hosts:
            parser.exit(1, "This computer is on no network. Join the students' Wi-Fi first.\n")
        links = [_link(host, options.port, options) for host in hosts]
    if problem := port_problem(address, options.port):
        parser.exit(1, f"{problem}\n")

    if options.classroom:
        print("Serving the local network: anyone on it can open the app.\n")
    if links:
        os.environ["REGRESSION_LAB_PUBLIC_URL"] = links[0]
        print(f"  Students open {links[0]}\n", flush=True)
    if others := ", ".join(links[1:]):
        print(f"If they cannot, restart with --public-url and one of: {others}\n", flush=True)
    settings = {
        "server.port": options.port,
        "server.address": address,
        "server.baseUrlPath": options.base_path,
        "server.sslCertFile": options.certificate,
        # Given no address to show, Streamlit would ask an outside service for one.
        "browser.serverAddress": urlsplit(links[0]).hostname if links else "localhost",
        # Its greeting joins that name to the local port, where behind a proxy nothing listens.
        "logger.hideWelcomeMessage": True,
    }
    flags = [f"--{name}={value}" for name, value in settings.items() if value is not None]
    _run([*flags, *for_streamlit], options)


def _run(flags: list[str], options: argparse.Namespace) -> None:
    # Students already share the cores. More threads inside each small solve only get in the way.
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")

    from streamlit import get_option, runtime
    from streamlit.web import cli

    stopped = threading.Event()

    def welcome() -> None:
        """Streamlit opens no browser for an `st.App`, whatever `server.headless` says."""
        while not stopped.wait(0.1):
            if runtime.exists():
                host = get_option("server.address")
                host = "localhost" if host in (*EVERY_INTERFACE, "127.0.0.1") else host
                link = _link(host, get_option("server.port"), options)
                print(f"  On this computer, open {link}\n\nCtrl+C stops the app.", flush=True)
                if not get_option("server.headless"):
                    webbrowser.open(link)
                return

    threading.Thread(target=welcome, daemon=True).start()
    try:
        cli.main(["run", str(HERE / "app.py"), *flags], prog_name="streamlit")
    finally:
        stopped.set()


def _link(host: str, port: int, options: argparse.Namespace) -> str:
    scheme = "https" if options.certificate else "http"
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}:{port}/{options.base_path.strip('/')}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="regression-lab",
        description="See and feel how linear regression works. Serves this computer only.",
        epilog="Other flags go to `streamlit run`: --server.headless true opens no browser.",
        allow_abbrev=False,
    )
    add, setting = parser.add_argument, os.environ.get
    add("--version", action="version", version=f"%(prog)s {metadata.version('regression-lab')}")
    add("--classroom", action="store_true", help="serve the local network too")
    add("--public-url", type=_web_address, metavar="URL", help="the address that students open")
    add(
        "--server.port",
        dest="port",
        type=int,
        default=setting("STREAMLIT_SERVER_PORT", "8501"),
        help="8501 by default",
    )
    add(
        "--server.address",
        dest="address",
        default=setting("STREAMLIT_SERVER_ADDRESS"),
        help="the interface to listen on",
    )
    add(
        "--server.baseUrlPath",
        dest="base_path",
        default=setting("STREAMLIT_SERVER_BASE_URL_PATH", ""),
        metavar="PATH",
        help="serve under this path",
    )
    add(
        "--server.sslCertFile",
        dest="certificate",
        default=setting("STREAMLIT_SERVER_SSL_CERT_FILE"),
        metavar="FILE",
        help="serve HTTPS, together with --server.sslKeyFile",
    )
    return parser


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError("give an address such as https://lab.example.edu")
    return text


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to reach a lecture hall first."""
    import ifaddr

    virtual = re.compile(
        r"docker|veth|br-|bridge|virbr|vmnet|vbox|virtual|vmware|tun|tap|wg|vpn", re.I
    )
    found = [
        (bool(virtual.search(adapter.nice_name)), ipaddress.ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda entry: entry[0])
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def port_problem(address: str, port: int) -> str | None:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, port), family=family).close()
    except (OSError, OverflowError) as error:
        return (
            f"Cannot listen on port {port} of {address}: {error}\n"
            "If the port is in use, stop that program or choose another with --server.port."
        )
    return None


@cache
def _static_files() -> dict[tuple[bool, str], Path]:
    """Streamlit's scripts and the widgets', by (is it a widget's, name). Nothing else is served."""
    streamlit = Path(str(util.find_spec("streamlit").origin)).parent  # type: ignore[union-attr]
    folders = {False: streamlit / "static" / "static", True: HERE / "pages" / "widgets"}
    return {
        (is_widget, path.name): path
        for is_widget, folder in folders.items()
        for path in folder.glob("*/*")
        if path.suffix in MEDIA_TYPES
    }


_compressing = threading.Lock()


@cache
def _compress(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


def _compressed(path: Path) -> bytes:
    with _compressing:  # A hall that arrives at once must not compress one file 300 times.
        return _compress(path)


class StaticFiles:
    """Serves the widgets' scripts, and Streamlit's, each compressed once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = STATIC_PATH.search(scope["path"]) if scope.get("method") == "GET" else None
        path = _static_files().get((bool(asked[1]), asked[2])) if asked else None
        if path is None:
            return await self.app(scope, receive, send)
        headers = {
            "Cache-Control": "public, immutable, max-age=31536000",
            "Vary": "Accept-Encoding",
        }
        read: Callable[[Path], bytes] = Path.read_bytes
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            read, headers["Content-Encoding"] = _compressed, "gzip"
        body = await asyncio.to_thread(read, path)
        await Response(body, headers=headers, media_type=MEDIA_TYPES[path.suffix])(
            scope, receive, send
        )


class OwnPagesOnly:
    """Turns away another site's websocket. Streamlit would ask an outside service first."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not self.is_welcome(Headers(scope=scope)):
            return await send({"type": "websocket.close", "code": 1008})
        await self.app(scope, receive, send)

    @staticmethod
    def is_welcome(headers: Headers) -> bool:
        from streamlit import get_option

        if "origin" not in headers or not get_option("server.enableCORS"):
            return True
        origin = urlsplit(headers["origin"])
        named = [get_option("browser.serverAddress"), *get_option("server.corsAllowedOrigins")]
        hosts = ["localhost", "127.0.0.1", *(urlsplit(each).hostname or each for each in named)]
        return origin.netloc == headers.get("host") or origin.hostname in hosts


# By default an upload above 1 MB waits in a temporary file. Students' tables never touch the disk.
MultiPartParser.spool_max_size = sys.maxsize
MIDDLEWARE = [Middleware(OwnPagesOnly), Middleware(StaticFiles)]


@asynccontextmanager
async def background_work(app: object) -> AsyncIterator[None]:
    stopping = threading.Event()
    threading.Thread(target=_keep_house, args=(stopping,), daemon=True).start()
    yield
    stopping.set()


def _keep_house(stopping: threading.Event) -> None:
    """Do the slow first-time work before a student asks for it, then collect garbage now and then.

    Ended sessions, and their uploads, sit in reference cycles that only a collection frees.
    """
    for (_, name), path in _static_files().items():
        if name.startswith(("index.", "PlotlyChart.")):
            _compressed(path)
    importlib.import_module("pages.common.shared_data").housing()
    importlib.import_module("pages.common.sklearn_fit")
    gc.collect()
    gc.freeze()  # Libraries stay for good, so no later collection need look through them.
    gc.set_threshold(20_000)
    while not stopping.wait(SECONDS_BETWEEN_COLLECTIONS):
        gc.collect()
