"""What the app assumes of Streamlit beyond its public interface. An upgrade fails here, by name."""

import re
import sys
from dataclasses import fields
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import streamlit
from starlette.formparsers import MultiPartParser
from streamlit import config
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import app_session
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.runtime.uploaded_file_manager import UploadedFileRec
from streamlit.testing.v1 import AppTest

from pages.pictures.assets import PAGES
from pages.shell import internals

STYLE_SHEET = PAGES / "shell" / "streamlit.css"
# A test id or class of Streamlit's, or an attribute by which it tells its state.
ITS_NAMES = re.compile(
    r"(?:(?<=\.)|(?<=testid=)|(?<=testid.\")|(?<=\^=\"))st[A-Z][\w-]*|data-test-[\w-]+"
)
USED = STYLE_SHEET.read_text(encoding="utf-8") + " ".join(internals.SELECTORS.values())


@cache
def front_end():
    scripts = (path for path in internals.static_files().values() if path.suffix == ".js")
    return b"".join(map(Path.read_bytes, scripts))


@pytest.mark.parametrize("name", sorted({*ITS_NAMES.findall(USED), "data-collapsed", "notRunning"}))
def test_streamlits_page_still_has(name):
    # It adds a button's kind to the name as the page runs.
    assert re.search(name.removesuffix("-primary").encode() + rb"\b", front_end())


def test_streamlit_still_changes_the_address_through_push_state():
    assert b"window.history.pushState({}" in front_end()


def test_streamlits_own_script_is_two_folders_below_the_root():
    index = (Path(streamlit.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
    (script,) = re.findall(r'<script[^>]* src="\./(static/js/[^"/]+)"', index)
    assert internals.static_files()[script].is_file()


def test_a_run_still_knows_whether_back_or_forward_began_it():
    assert "is_history_navigation" in {each.name for each in fields(ScriptRunContext)}


def test_a_copy_of_a_page_can_still_be_run_again():
    def script():
        import streamlit as st

        from pages.shell import internals

        page = st.navigation([st.Page(lambda: st.text("ran"), title="Page")])
        internals.run_again(page)
        internals.run_again(page)

    app = AppTest.from_function(script, default_timeout=60).run()
    assert [each.value for each in app.text] == ["ran", "ran"]


def test_an_upload_can_still_be_kept_off_the_disk(monkeypatch):
    monkeypatch.setattr(MultiPartParser, "spool_max_size", 1)  # Raises if there is no such limit.
    internals.keep_uploads_in_memory()
    assert MultiPartParser.spool_max_size == sys.maxsize


def test_a_components_state_can_still_be_left_plain(monkeypatch):
    def script():
        import streamlit as st

        st.components.v2.component("probe", js="export default () => {};")(
            key="probe", default={"change": 1}, on_change_change=print
        )
        st.text(f"{type(st.session_state['probe']).__name__} {st.session_state['probe']['change']}")

    def state():
        return AppTest.from_function(script, default_timeout=60).run().text[0].value

    assert state() == "_WriteThrough 1"
    monkeypatch.setattr(
        internals.components,
        name := "make_bidi_component_presenter",
        vars(internals.components)[name],
    )
    internals.leave_component_state_plain()
    assert re.fullmatch(r"(dict|\w*Dictionary) 1", state())


def test_the_theme_can_still_be_read_once(monkeypatch):
    monkeypatch.setattr(config, "get_options_for_section", config.get_options_for_section)
    internals.read_theme_once()
    first, second = ForwardMsg(), ForwardMsg()
    for message in (first, second):
        app_session._populate_theme_msg(message.new_session.custom_theme)
    assert first == second
    assert config.get_options_for_section.cache_info().hits


def test_an_upload_can_still_be_released(monkeypatch):
    assert {"uploaded_file_mgr", "session_id"} <= {each.name for each in fields(ScriptRunContext)}
    manager = MemoryUploadedFileManager("/upload")
    manager.add_file("session", UploadedFileRec("id", "a.csv", "text/csv", b"1"))
    context = SimpleNamespace(uploaded_file_mgr=manager, session_id="session")
    monkeypatch.setattr(internals, "get_script_run_ctx", lambda: context)
    assert manager.get_files("session", ["id"])
    internals.release_upload("id")
    assert not manager.get_files("session", ["id"])


def test_nothing_else_leans_on_streamlits_internals():
    imports = re.compile(r"(?:from|import) streamlit\.(?!delta_generator)[\w.]+")
    sources = (path for ending in ("py", "js", "css") for path in PAGES.rglob(f"*.{ending}"))
    found = {
        path.relative_to(PAGES).as_posix(): leans
        for path in sources
        if path not in (STYLE_SHEET, Path(internals.__file__))
        and (leans := ITS_NAMES.findall(text := path.read_text("utf-8")) + imports.findall(text))
    }
    assert found == {}
