"""Puts a JavaScript widget on the page. `js/host.js` is the other half."""

import base64
import hashlib
import math
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import streamlit as st
from numpy.typing import ArrayLike

SCRIPTS = Path(__file__).parent / "js"

# The modules are served as files, so a browser fetches them once instead of on every run.
# Streamlit's own script tells where the app is mounted, even behind a proxy.
LOADER = """
const root = new URL("../..", document.querySelector("script[src*='static/js/']").src);
const loading = import(`${root}widgets/%s/%s.js`);
export default async (mount) => (await loading).default(mount);
"""


@cache
def version() -> str:
    """Changes with the scripts, so that browsers may keep each version for good."""
    scripts = b"".join(path.read_bytes() for path in sorted(SCRIPTS.glob("*.js")))
    return hashlib.sha256(scripts).hexdigest()[:12]


@cache
def _component(script: str) -> Callable[..., Any]:
    loader = LOADER % (version(), script)
    return st.components.v2.component(f"lab-{script}", js=loader, isolate_styles=False)


def mount(
    script: str,
    data: Mapping[str, Any],
    *,
    key: str,
    on_change: Callable[[dict[str, Any]], None] = lambda change: None,
) -> None:
    """Show `js/<script>.js` with this data. `on_change` gets what it sends, before the next run."""

    def last_change() -> dict[str, Any]:
        change = st.session_state.get(key, {}).get("change")
        return change if isinstance(change, dict) else {}

    _component(script)(
        key=key,
        data={**data, "stamp": last_change().get("stamp")},
        on_change_change=lambda: on_change(last_change()),
    )


def pack(values: ArrayLike) -> str:
    """An array as text that is quick to write and read, and keeps every digit."""
    return base64.b64encode(np.ascontiguousarray(values, dtype="<f8").tobytes()).decode()


def finite(value: object) -> float | None:
    """A number that a browser sent, or None if it is anything else."""
    if isinstance(value, int | float) and abs(value) < 1e30 and math.isfinite(value):
        return float(value)
    return None
