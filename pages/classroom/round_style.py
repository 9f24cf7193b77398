"""The style sheet of a class round."""

from functools import cache
from pathlib import Path


@cache
def sheet() -> str:
    rules = Path(__file__).with_name("round.css").read_text(encoding="utf-8")
    return f"<style>{' '.join(rules.split())}</style>"
