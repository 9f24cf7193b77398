"""/your-data: what a student has loaded. It lives in their session and nowhere else."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

import streamlit as st

from data import TableError, bundled, read_table
from data.dataset import Dataset
from pages.common import current, settings

from .table_choice import Choice, File, of_bundled, of_file


class Refusal(NamedTuple):
    file: File
    reason: str


@dataclass
class Desk:
    choice: Choice | None = None
    unread: File | None = None
    refusal: Refusal | None = None
    # Only a student's own change goes to the lessons. A visit to this page is not one.
    changed: bool = False
    last_active: Hashable = None
    files_taken: int = 0

    @property
    def file(self) -> File | None:
        """The file that the reading options apply to: the last one tried."""
        if self.refusal:
            return self.refusal.file
        origin = self.choice.origin if self.choice else None
        return origin if isinstance(origin, File) else None

    def choose(self, choice: Choice) -> None:
        self.choice, self.refusal, self.changed = choice, None, True

    def read(self) -> None:
        if not (file := self.unread):
            return
        with st.spinner("Reading the table…"):
            try:
                table = read_table(file.content, file.name, file.options)
            except TableError as error:
                self.refusal = Refusal(file, str(error))
            else:
                self.choose(of_file(file, table, self.choice))
            self.unread = None

    def follow_link(self) -> None:
        """Show the bundled set that a link or the back button made active."""
        name, active = settings.DATA.get(), _active_identity()
        has_file = self.choice is not None and isinstance(self.choice.origin, File)
        if (
            name in bundled.SOURCES
            and active != self.last_active
            and not (has_file or self.changed)
        ):
            self.choice = of_bundled(name, settings.TARGET.get(), settings.FEATURES.get())
        self.last_active = active

    def hand_over(self) -> None:
        """Make a changed choice the data of every lesson, if it can be fitted."""
        choice = self.choice
        if not (choice and self.changed):
            return
        with st.spinner("Fitting…"):
            data = choice.outcome
            is_new = isinstance(data, Dataset) and not is_active(data)
            if is_new and isinstance(choice.origin, str):
                current.use_bundled(choice.origin, choice.target, choice.features)
            elif is_new and isinstance(data, Dataset):
                current.use_upload(data)
            self.changed = False


def opened() -> Desk:
    """Callbacks fetch the desk here. Streamlit keeps old callbacks, even after a reset, so one
    that held a table would keep it in memory."""
    desk: Desk = st.session_state.setdefault("desk", Desk())
    return desk


def read_later(file: File) -> None:
    """Reading waits for the page's run, where it can show a spinner."""
    opened().unread = file


def use_again() -> None:
    opened().changed = True


def _active_identity() -> Hashable:
    data = current.data()
    return (current.unedited_pair() if data.edited else data).identity


def is_active(data: Dataset) -> bool:
    return data.identity == _active_identity()
