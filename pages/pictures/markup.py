"""Markdown as safe HTML, and users' words as Markdown that shows them as typed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from . import palette

WORD_JOINER = "\u2060"


def plain(words: str) -> str:
    """Words that Markdown, Streamlit's too, shows as typed, whatever they contain."""
    # Links, emoji codes and arrows are recognised after escapes are read, so split them invisibly.
    words = re.sub(r"(?i)(www(?=\.)|[:@](?=\S)|[-<>~](?=[-=>]))", rf"\1{WORD_JOINER}", words)
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(split_braces(words).split()))


def split_braces(words: str) -> str:
    """Two opening braces would start a step's placeholder, even if they are escaped."""
    return re.sub(r"\{(?=\{)", "{" + WORD_JOINER, words)


def _term(renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    colour = str(tokens[at].attrs["href"]).removeprefix("#")
    return f'<span class="lab-term lab-{colour}">' if colour in palette.BY_NAME else "<span>"


def parser() -> MarkdownIt:
    """Emphasis, code, and `[your line](#yours)` for a term coloured like its part of the picture.

    No HTML, image or real link gets through.
    """
    markdown = MarkdownIt("zero").enable(["emphasis", "escape", "backticks", "link"])
    markdown.add_render_rule("link_open", _term)
    markdown.add_render_rule("link_close", lambda *_: "</span>")
    return markdown


_PARSER = parser()


@lru_cache(maxsize=4096)
def html(sentence: str) -> str:
    return str(_PARSER.renderInline(sentence))
