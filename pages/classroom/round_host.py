"""The lecturer's screens in a class round: the invitation, then the reveal."""

from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st

from data.dataset import Dataset
from data.rounds import Round, RoundError
from pages.common import sharing
from pages.common.round_api import ROUNDS
from pages.shell.downloads import csv_button
from pages.widgets.round_keeper import Browser

from . import round_data, round_reveal


def button(label: str, key: str, act: Callable[[], object], **options: Any) -> None:
    """A button that acts before the next run. If that is refused, the page says why."""

    def attempt() -> None:
        try:
            act()
        except RoundError as refusal:
            st.session_state["round-problem"] = str(refusal)

    st.button(label, key=key, on_click=attempt, **{"type": "primary", **options})


def invitation(hosted: Round[Dataset], browser: Browser) -> None:
    code = hosted.code
    address = sharing.link("class", {"round": code})
    with st.container(key="round-invitation", horizontal=True, vertical_alignment="center"):
        with st.container(key="round-qr"):
            sharing.qr_code(address)
        with st.container(key="round-details"):
            with st.container(key="round-link"):
                st.html(f"<p>{escape(address)}</p>")
            st.html(f'<p class="lab-round-code"><span>Code</span> <b>{code}</b></p>')
            _count(browser.token)
            with st.container(horizontal=True):
                with st.container(key="clicker-step", width="content"):
                    button(
                        "Reveal the lines",
                        f"round-reveal-{hosted.number}",
                        lambda: ROUNDS.reveal(code, browser.token, Dataset.rmse_of),
                    )
                _end(hosted, browser)
            if not browser.remembers:
                st.warning("This browser's storage is off. If you reload, you lose the round.")


@st.fragment(run_every=1)
def _count(token: str) -> None:
    if hosted := ROUNDS.hosted_by(token):
        lines, joined = len(hosted.lines), len(hosted.students)
        st.container(key="round-count").html(
            f'<p role="status"><b>{lines}</b> {"line" if lines == 1 else "lines"} in '
            f"<span>· {joined} joined</span></p>"
        )


def results(hosted: Round[Dataset], browser: Browser) -> None:
    with st.container(key="round-results", gap="xsmall"):
        round_reveal.show(hosted)
        round_data.notice()
        with st.container(horizontal=True, vertical_alignment="center"):
            button(
                "Start another round",
                f"round-restart-{hosted.number}",
                lambda: ROUNDS.restart(hosted.code, browser.token, round_data.chosen()),
            )
            round_data.choice("Play the next round on", show_label=False)
            name = f"class-round-{hosted.number}.csv"
            csv_button("Download the lines as CSV", name, lambda: round_reveal.table(hosted))
            _end(hosted, browser)


def _end(hosted: Round[Dataset], browser: Browser) -> None:
    button(
        "End the round",
        "round-end",
        lambda: ROUNDS.end(hosted.code, browser.token),
        type="secondary",
    )
