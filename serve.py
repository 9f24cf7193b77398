"""The `regression-lab` command."""

import argparse
import ipaddress
import os
import re
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

HERE = Path(__file__).resolve().parent
EVERY_INTERFACE = ("0.0.0.0", "::")


def main(argv: Sequence[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    if list(argv[:1]) == ["export"]:
        return _export(argv[1:])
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
    # Students already share the cores. More threads inside each small solve only get in the way.
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    if options.store:
        _use_store(options.store, parser)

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


def _use_store(where: str, parser: argparse.ArgumentParser) -> None:
    """A store that cannot be opened stops the app now, and not a class later."""
    sys.path.insert(0, str(HERE))
    from data.classes import limits, schema

    try:
        schema.connect(where).dispose()
    except limits.ClassError as error:
        parser.exit(1, f"{error}\n")
    os.environ[schema.STORE] = where


def _export(argv: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="regression-lab export",
        description="Write the course and practice sets as files that need no server.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER")
    add("file", type=Path, nargs="?", metavar="LECTURE", help="a lecture file, for the course")
    add("--lecture", type=Path, metavar="LECTURE", help="the same")
    add("--app-url", type=_web_address, metavar="URL", help="the full app, for links to explore")
    options = parser.parse_args(argv)

    sys.path.insert(0, str(HERE))  # As Streamlit does for app.py.
    from pages.learn.export import ExportError, export
    from pages.learn.schema import StepError

    try:
        files = export(options.folder, options.file or options.lecture, options.app_url)
    except (ExportError, StepError, OSError) as error:
        parser.exit(1, f"{error}\n")
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files, {size:.1f} MB. Open {options.folder / 'index.html'}")


def _link(host: str, port: int, options: argparse.Namespace) -> str:
    scheme = "https" if options.certificate else "http"
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}:{port}/{options.base_path.strip('/')}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="regression-lab",
        description="See and feel how linear regression works. Serves this computer only.",
        epilog="`regression-lab export FOLDER` writes the course as static files. "
        "Other flags go to `streamlit run`: --server.headless true opens no browser.",
        allow_abbrev=False,
    )
    add, setting = parser.add_argument, os.environ.get
    add("--version", action="version", version=f"%(prog)s {metadata.version('regression-lab')}")
    add("--classroom", action="store_true", help="serve the local network too")
    add("--public-url", type=_web_address, metavar="URL", help="the address that students open")
    add("--store", metavar="URL", help="keep classes in this SQLite file, or at postgresql://…")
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
