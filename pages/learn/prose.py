"""A step's words and code as HTML in which nothing but our own markup is markup."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape, unescape
from typing import Any

from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from pages.pictures import markup
from pages.pictures.lesson import Facts

from .filling import fill
from .typeset import typeset

UNBROKEN = re.compile(r"−\$\d| = ")


def _piece(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """Facts go in after parsing, so that one with a dollar sign or a star stays as it is."""
    kind, content = tokens[at].type, tokens[at].content
    if kind == "math_inline":
        return typeset(fill(content, env["facts"], "tex"), inline=True)
    if kind == "code_inline":
        return f"<code>{escape(fill(content, env['facts'], 'code'))}</code>"
    words = escape(fill(content, env["facts"]), quote=False)
    return UNBROKEN.sub(r'<span class="lab-unbroken">\g<0></span>', words)


_PARSER = markup.parser().use(dollarmath_plugin, allow_space=False, allow_digits=False)
for _kind in ("text", "code_inline", "math_inline"):
    _PARSER.add_render_rule(_kind, _piece)


@lru_cache(maxsize=1024)
def _parsed(words: str) -> list[Token]:
    return _PARSER.parseInline(" ".join(words.split()))


def phrase(words: str, facts: Facts) -> str:
    return str(_PARSER.renderer.render(_parsed(words), _PARSER.options, {"facts": facts}))


def paragraphs(words: str, facts: Facts) -> str:
    pieces = re.split(r"\n\s*\n", words)
    return "".join(f"<p>{phrase(each, facts)}</p>" for each in pieces if each.strip())


def code(source: str, facts: Facts) -> str:
    filled = fill(source, facts, "code")
    return highlight(filled, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip() if source else ""


def as_text(html: str) -> str:
    """What one of these pieces of HTML says, with each formula in its spoken form."""
    html = re.sub(r'<svg[^>]*? aria-label="([^"]*)".*?</svg>', r"\1", html)
    return unescape(re.sub(r"<[^>]*>", "", html.replace("</p>", " "))).strip()
