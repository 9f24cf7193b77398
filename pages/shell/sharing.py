"""Links and QR codes that other people's devices can open."""

import ipaddress
import os
from collections.abc import Mapping
from html import escape
from typing import Literal
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st

from pages.pictures import settings

from . import address, session

PUBLIC_URL = "REGRESSION_LAB_PUBLIC_URL"
LONGEST_SCANNED = 600


def link(path: str, query: Mapping[str, str]) -> str:
    """The address of a page: the one that the server announced, or else this browser's."""
    root = os.environ.get(PUBLIC_URL)
    if not root:
        here = urlsplit(st.context.url or "http://localhost")
        root = f"{here.scheme}://{here.netloc}/{st.get_option('server.baseUrlPath').strip('/')}"
    return f"{root.rstrip('/')}/{path}{'?' if query else ''}{urlencode(query, safe=',')}"


def is_local(address: str) -> bool:
    """Whether an address means "this computer" to whoever opens it."""
    host = urlsplit(address).hostname or ""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return number.is_loopback or number.is_unspecified


def qr_code(address: str) -> None:
    """The QR code for an address, or what to do if no phone could open it."""
    if is_local(address):
        st.info(
            "Phones cannot open this address, so there is no QR code. Restart the app with "
            "`regression-lab --classroom`, or with `--public-url` behind a proxy."
        )
    elif len(address) > LONGEST_SCANNED:
        st.info("This link is too long for a QR code that a phone could read. Copy it instead.")
    else:
        image = segno.make(address, micro=False).svg_data_uri(omitsize=True, light="#fff")
        st.html(f'<img class="lab-qr" alt="QR code for {escape(address)}" src="{escape(image)}">')


def share_button(type: Literal["secondary", "tertiary"] = "secondary") -> None:
    st.button("Share this view", key="share", type=type, on_click=session.press, args=("share",))


@st.dialog("Share this view", width="large")
def share() -> None:
    # Whoever scans the code is a student with a phone, not a second presenter.
    private = (settings.PRESENT.name, settings.REVEAL.name)
    query = {name: text for name, text in address.query().items() if name not in private}
    given, url = session.given(), link(session.lesson().path, query)
    with st.container(key="sharing"):
        with st.container(gap="xsmall"):
            if given[settings.DATA] == "upload":
                st.warning("Your table does not travel with this link. It stays in this tab.")
            elif given.pair.edited:
                st.warning("The points that you moved do not travel with this link.")
            st.code(url, language=None, wrap_lines=True)
        qr_code(url)
