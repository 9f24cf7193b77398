"""The settings that only this page uses."""

from typing import Any

from pages.pictures.link import Setting


class _Place(Setting[str]):
    def parse(self, text: str) -> Any:
        """The player itself says so if no step has this id."""
        return text[:80]


STEP = _Place("step", "", page_only=True)
