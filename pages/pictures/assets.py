"""The scripts and style sheets under `pages/`, for the server and for an export."""

import hashlib
import re
from functools import cache
from pathlib import Path

from . import palette

PAGES = Path(__file__).parents[1]


@cache
def files() -> dict[str, Path]:
    """By their paths from `pages/`."""
    found = sorted(path for ending in ("js", "css") for path in PAGES.rglob(f"*.{ending}"))
    return {path.relative_to(PAGES).as_posix(): path for path in found}


@cache
def version() -> str:
    """Changes with the files, so that browsers may keep each version for good."""
    return hashlib.sha256(b"".join(map(Path.read_bytes, files().values()))).hexdigest()[:12]


@cache
def style_sheet(*folders: str) -> str:
    """The colours, then all the style sheets in these folders of `pages/`, without comments."""
    sheets = [path for each in folders for name, path in files().items() if name.startswith(each)]
    rules = "".join(each.read_text(encoding="utf-8") for each in sheets if each.suffix == ".css")
    rules = re.sub(r"/\*.*?\*/", "", rules, flags=re.DOTALL)
    return palette.style_sheet() + " ".join(rules.split())
