"""What a student has loaded. Their browser tab keeps the file; the desk is made again from it."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple

import streamlit as st

from data import TableError, bundled
from data.dataset import Dataset
from pages.pictures import settings
from pages.pictures.markup import plain
from pages.shell import session
from pages.shell.budget import TABLES, Full

from . import kept, store
from .choice import TYPED, Choice, File, of_bundled, of_file, targets


class Refusal(NamedTuple):
    name: str
    reason: str
    file: File | None = None  # If reading it differently might help.
    unfit: Choice | None = None  # If it was read, but cannot be fitted.


@dataclass
class Desk:
    """Callbacks leave a wish here. The page's run grants it, where it can show progress."""

    choice: Choice | None = None
    outcome: Dataset | str = ""
    wish: File | Choice | None = None
    refusal: Refusal | None = None
    last_active: Hashable = None
    files_taken: int = 0

    @property
    def file(self) -> File | None:
        """The loaded file, with any corrections that have yet to be made."""
        return (
            self.wish if isinstance(self.wish, File) else self.choice.file if self.choice else None
        )

    @property
    def data(self) -> Dataset | None:
        return self.outcome if isinstance(self.outcome, Dataset) else None

    def grant(self) -> None:
        """Make the wish the data of every lesson, if it can be fitted."""
        if self.wish is None:
            return
        if self._load(self.wish) and self.choice:
            kept.keep(self.choice)
            data, choice = self.data, self.choice
            if data and not is_active(data):
                if isinstance(choice.origin, str):
                    session.use_bundled(choice.origin, choice.target, choice.features)
                else:
                    session.use_upload(data)
        self.wish = None

    def _load(self, wish: File | Choice, columns: kept.Kept | None = None) -> bool:
        """Whether the wish is now on the desk. If not, what was there stays."""
        file = wish if isinstance(wish, File) else wish.file
        name, self.refusal = file.name if file else "", None
        try:
            choice = self._read(wish, columns) if isinstance(wish, File) else wish
            if choice.lack and isinstance(wish, File) and self._would_be_lost_to(choice):
                self.refusal = Refusal(name, choice.lack, choice.file, choice)
            else:
                self.outcome = store.outcome(choice, self.data)
                self.choice = choice
        except TableError as error:
            self.refusal = Refusal(name, str(error), file)
        except Full as full:
            self.refusal = Refusal(name, str(full))
        return self.refusal is None

    def _read(self, file: File, columns: kept.Kept | None) -> Choice:
        before = self.choice
        held = TABLES.held_by(before.file, before.table) if before else 0
        file, table = store.read(file, held)
        with store.turn(table):
            choice = of_file(file, table, before)
        if columns and columns.target in targets(choice.table):
            known = tuple(c for c in columns.features if c in choice.table.frame.columns)
            return replace(choice, target=columns.target, features=known)
        return choice

    def _would_be_lost_to(self, new: Choice) -> bool:
        """Whether a usable table would give way to another, and not to a correction of itself."""
        old, file = self.choice and self.choice.file, new.file
        corrected = old and file and (old.content == file.content or old.name == file.name == TYPED)
        return bool(self.choice and not self.choice.lack and not corrected)

    def clear(self) -> None:
        if self.data and is_active(self.data):
            session.use_simulated()
        self.choice, self.outcome, self.wish, self.refusal = None, "", None, None
        kept.keep(None)

    def restore(self) -> bool:
        if not (self.choice or self.refusal or self.wish) and (found := kept.fetch()):
            if self._load(found.file, found):
                kept.keep(self.choice)  # The bytes that others share replace this session's copy.
            elif self.refusal and session.given()[settings.DATA] == "upload":
                st.error(
                    f"This tab still keeps **{plain(found.file.name)}**, but it could not be "
                    f"loaded again. {plain(self.refusal.reason)}"
                )
                st.button("Try again")
                self.refusal = None
                return False
        if self.choice and self.choice.file and self.data:
            session.hold_upload(self.data)
        return True

    def follow_link(self) -> None:
        """Show the bundled set that a link or the back button made active."""
        given = session.given()
        name, active = given[settings.DATA], given.whole.identity
        if name in bundled.SOURCES and active != self.last_active and not (self.file or self.wish):
            self._load(of_bundled(name, given[settings.TARGET], given[settings.FEATURES]))
        self.last_active = active


def opened() -> Desk:
    """Callbacks fetch the desk here. Streamlit keeps old callbacks, even after a reset, so one
    that held a table would keep it in memory."""
    desk: Desk = st.session_state.setdefault("desk", Desk())
    return desk


def wish(wanted: File | Choice | None) -> None:
    opened().wish = wanted


def use_again() -> None:
    wish(opened().choice)


def restore() -> bool:
    """Give a new session the table that its tab keeps. False if a page needs it in vain."""
    return opened().restore()


def is_active(data: Dataset) -> bool:
    return data.identity == session.given().whole.identity
