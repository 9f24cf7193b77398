"""All that leans on Streamlit's internals. `streamlit.css` is the same for its page."""

import sys
from copy import copy
from functools import cache
from importlib import util
from pathlib import Path

import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit import config
from streamlit.components.v2.bidi_component import main as components
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx

# JavaScript for where the app is mounted, even behind a proxy: Streamlit's own script tells.
ROOT_URL = """new URL("../..", document.querySelector("script[src*='static/js/']").src)"""

# The parts of Streamlit's page that our JavaScript looks for.
SELECTORS = {
    "app": "[data-testid=stApp]",
    "connected": "[data-test-connection-state=CONNECTED]",
    "atRest": "[data-test-script-state=notRunning]",
    "closeError": "[data-testid=stDialog]:not(:has(.st-key-sharing)) button[aria-label=Close]",
    "links": "[data-testid=stSidebarNavLink], [data-testid=stPageLink-NavLink]",
    "openSidebar": "[data-testid=stSidebar][data-collapsed=false]",
    "closeSidebar": "[data-testid=stSidebarCollapseButton] button",
}


def came_by_history() -> bool:
    """Whether this run follows the browser's Back or Forward."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def run_again(page: st.Page) -> None:
    """Streamlit lets each page object run once."""
    copy(page).run()


def static_files() -> dict[str, Path]:
    """Streamlit's scripts and style sheets, by their paths in a URL."""
    root = Path(str(util.find_spec("streamlit").origin)).parent / "static"  # type: ignore[union-attr]
    found = (path for ending in ("js", "css") for path in root.glob(f"static/*/*.{ending}"))
    return {path.relative_to(root).as_posix(): path for path in found}


def keep_uploads_in_memory() -> None:
    """By default an upload above 1 MB waits in a temporary file."""
    MultiPartParser.spool_max_size = sys.maxsize


def leave_component_state_plain() -> None:
    """Streamlit defines a new class each time a component's state is read, so that a script could
    write to it. Ours never do, and making and collecting those classes takes a tenth of a run."""
    vars(components)["make_bidi_component_presenter"] = lambda *_: None


def read_theme_once() -> None:
    """Streamlit searches all its options for the theme, six times in each run."""
    config.get_options_for_section = cache(config.get_options_for_section)


def release_upload(file_id: str) -> None:
    """Streamlit would keep every file that a student has tried until their session ends."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)
