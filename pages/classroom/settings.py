"""The settings that only this page uses."""

from pages.pictures.link import Setting

ROUND = Setting("round", "", page_only=True)
