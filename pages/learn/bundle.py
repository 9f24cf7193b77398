"""The ES modules under `pages/` as classic scripts, which a browser runs even from file://.

Each module becomes a function in a small registry. That suffices because ours use only plain
`import` and `export` statements, have no cycles, and never assign to an export again.
"""

import posixpath
import re
from collections.abc import Collection
from functools import cache
from html import escape
from typing import Any

from pages.pictures import assets

from .compiling import dumps

PLAYER = "learn/js/step.js"  # Every light page has this, so no widget's script repeats it.
STYLED = ("pictures/", "lessons/", "learn/")
REGISTRY = (
    "var labModules=(()=>{const makers=new Map,made=new Map,"
    "need=p=>(made.has(p)||made.set(p,makers.get(p)(need)),made.get(p));"
    "return{need,has:p=>makers.has(p),define:(p,make)=>makers.has(p)||makers.set(p,make)}})();"
)
_IMPORT = re.compile(r'^import\s+(\{[^}]*\}|\* as \w+|\w+)\s+from\s+"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"/\*\*.*?\*/|^[ ]*//[^\n]*", re.DOTALL | re.MULTILINE)


def define(path: str, body: str) -> str:
    return f'labModules.define({dumps(path)},need=>{{"use strict";{body}}});\n'


@cache
def _module(path: str) -> tuple[str, tuple[str, ...]]:
    """A module's definition, and the paths that it imports."""
    source = _COMMENT.sub("", assets.files()[path].read_text(encoding="utf-8"))
    needs = []

    def needed(found: re.Match[str]) -> str:
        needs.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2])))
        names = found[1] if found[1][0] in "{*" else f"{{default as {found[1]}}}"
        return f"const {names.removeprefix('* as ').replace(' as ', ':')}=need({dumps(needs[-1])});"

    names = _EXPORT.findall(source)
    source = _EXPORT.sub("", _IMPORT.sub(needed, source))
    source, has_default = re.subn(r"(?m)^export default ", "const $default = ", source)
    if left := re.search(r"(?m)^(?:import|export)\b.*|\bimport\.meta", source):
        raise ValueError(f"{path} cannot be bundled, because of “{left[0]}”.")
    lines = "\n".join(filter(None, map(str.strip, source.splitlines())))
    exports = ",".join([*names, *["default:$default"] * has_default])
    return define(path, f"{lines}\n;return{{{exports}}}"), tuple(needs)


def _reached(path: str) -> dict[str, str]:
    definition, needs = _module(path)
    return {name: text for each in needs for name, text in _reached(each).items()} | {
        path: definition
    }


def _definitions(path: str, without: Collection[str] = ()) -> str:
    return "".join(text for name, text in _reached(path).items() if name not in without)


@cache
def script(path: str) -> str:
    """A widget, with all that it imports and the player does not. KeyError if there is none."""
    return _definitions(path, without=_reached(PLAYER))


def page(entry: str, data: Any, title: str) -> str:
    """A whole page, which calls the default export of the module `entry` with (root, data)."""
    styles = assets.style_sheet(*dict.fromkeys([*STYLED, f"{entry.split('/')[0]}/"]))
    modules = _definitions(PLAYER) + _definitions(entry, without=_reached(PLAYER))
    given = dumps(data).replace("<", r"\u003c")
    return (
        '<!doctype html>\n<html lang="en" class="lab-alone"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title><style>{styles}</style>'
        "</head><body><main></main><noscript>This page needs JavaScript.</noscript>"
        f"<script>{REGISTRY}\n{modules}"
        f'labModules.need({dumps(entry)}).default(document.querySelector("main"),{given});'
        "</script></body></html>\n"
    )
