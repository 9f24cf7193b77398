"""Puts a JavaScript component on the page. `js/component.js` is the other half."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import streamlit as st

from pages.pictures import assets

from . import internals, work

# The modules are served as files, so a browser fetches them once instead of on every run.
LOADER = """
const loading = import(`${%s}widgets/%s/%s`);
export default async (mount) => (await loading).default(mount);
"""


@cache
def _component(script: str) -> Callable[..., Any]:
    name = script.rsplit("/", 1)[-1].removesuffix(".js")
    loader = LOADER % (internals.ROOT_URL, assets.version(), script)
    return st.components.v2.component(f"lab-{name}", js=loader, isolate_styles=False)


def mount(
    script: str,
    data: Mapping[str, Any],
    *,
    key: str,
    on_change: Callable[[dict[str, Any]], None] | None = None,
) -> None:
    """Show the module at this path from `pages/`. `on_change` gets what it sends, before a run."""
    if on_change is None:
        _component(script)(key=key, data=data)
        return

    def last_change() -> dict[str, Any]:
        change = st.session_state.get(key, {}).get("change")
        return change if isinstance(change, dict) else {}

    _component(script)(
        key=key,
        data={**data, "stamp": last_change().get("stamp"), "session": work.current().ticket[:8]},
        on_change_change=lambda: on_change(last_change()),
    )
