"""LaTeX as SVG with a text alternative. Only outlines and numbers are copied into the SVG.

A formula refers to its glyphs by name, and `glyphs` gives their outlines, so that a page holds each
outline once.
"""

import hashlib
import re
from functools import lru_cache
from html import escape
from threading import Lock
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

lazy from ziamath.tex import tex2mml
lazy from ziamath.zmath import Math

from pages.pictures import palette

from .schema import StepError
from .spoken import spoken

EM = 100  # Units to the em: enough that glyphs can be placed at whole numbers.
MOST_NESTED = 10
NARROW_HAT = ("<mo>&#x00302;", '<mo stretchy="false">&#710;')
_NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]?\d+)?")
# A minus after ( , = [ or ≈ is a sign, which takes no space.
_SIGN = re.compile(
    r"(&#x0(?:0028|002C|003D|005B|2248);</mo>(?:<mrow>|<mstyle[^>]*>)*<mo)(>&#x02212;)"
)
# latex2mathml ends a \text at the first }, which may be the {,} of a number that was filled in.
_TEXT = re.compile(r"\\text[a-z]*\{(?:[^{}]|\{,\})*\}")
_outlines: dict[str, str] = {}
_typesetting = Lock()  # ziamath reads its font through one file position.


@lru_cache(maxsize=4096)
def typeset(tex: str, inline: bool = False, alt: str = "") -> str:
    mathml, svg = _drawn(tex, inline)
    left, top, width, height = map(float, svg.attrib["viewBox"].split())
    symbols = {each.attrib["id"]: each for each in svg.iter() if _tag(each) == "symbol"}
    return (
        f'<svg class="lab-maths" role="img" aria-label="{escape(alt or spoken(mathml))}" '
        f'viewBox="{left:.0f} {top:.0f} {width:.0f} {height:.0f}" '
        f'style="width:{width / EM:.2f}em;vertical-align:{-(top + height) / EM:.2f}em">'
        f"{''.join(_shape(each, symbols) for each in svg)}</svg>"
    )


def glyphs(text: str) -> dict[str, str]:
    """The outlines that the formulas in this text refer to."""
    names = sorted(set(re.findall(r"#(g[0-9a-f]{6})", text)))
    return {name: _outlines[name] for name in names if name in _outlines}


def _drawn(tex: str, inline: bool) -> tuple[Element, Element]:
    plain = _TEXT.sub(lambda words: words[0].replace("{,}", ","), tex)
    try:
        mathml = re.sub(r"(?<=<mtext>).*?(?=</mtext>)", _as_xml, tex2mml(plain, inline=inline))
        mathml = _SIGN.sub(r'\1 lspace="0" rspace="0"\2', mathml.replace(*NARROW_HAT))
        tree = ElementTree.fromstring(mathml)
        _check(tree)
        with _typesetting:
            return tree, Math(mathml, size=EM, margin=4).svgxml()
    except Exception as error:  # Both libraries raise errors of many unrelated classes.
        reason = str(error) or re.sub(r"(?<=.)(?=[A-Z])", " ", type(error).__name__).lower()
        raise StepError(f"the formula “{tex[:60]}” cannot be typeset: {reason}") from None


def _as_xml(words: re.Match[str]) -> str:
    """latex2mathml copies the inside of \\text as it stands."""
    return re.sub(r"&(?!#x)", "&amp;", re.sub(r"\\([$%&_#])", r"\1", words[0])).replace("<", "&lt;")


def _check(element: Element, depth: int = 0) -> None:
    if depth > 3 * MOST_NESTED:
        raise ValueError("it is nested too deeply")
    if re.fullmatch(r"\\[A-Za-z]+", element.text or ""):
        raise ValueError(f"{element.text} is not a known command")
    if element.get("mathcolor", "data") not in palette.BY_NAME:
        raise ValueError(f"a colour must be one of {', '.join(palette.BY_NAME)}")
    for child in element:
        _check(child, depth + 1)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _shape(element: Element, symbols: dict[str, Element]) -> str:
    stated = element.attrib
    colour = next(
        (each for each in map(stated.get, ("fill", "stroke")) if each in palette.BY_NAME), ""
    )
    look = f' class="lab-{colour}"' if colour else ""
    if stated.get("fill") == "none":
        look += f' style="fill:none;stroke:var(--key,currentColor);stroke-width:{EM // 20}"'
    match _tag(element):
        case "use":
            symbol = symbols[stated["href"].removeprefix("#")]
            return f"<use {_placed(symbol, stated)}{look}/>"
        case "path":
            return f'<path d="{_outline(stated["d"], 1)}"{look}/>'
        case "rect":
            box = (f'{each}="{float(stated[each]):.0f}"' for each in ("x", "y", "width", "height"))
            return f"<rect {' '.join(box)}{look}/>"
        case "g":
            return "".join(_shape(each, symbols) for each in element)
    return ""


def _placed(symbol: Element, use: dict[str, str]) -> str:
    left, top, _, height = map(float, symbol.attrib["viewBox"].split())
    scale = float(use["height"]) / height
    # ziamath outlines a glyph at 12 units to the em. Whole numbers at 4 × EM keep its shape.
    finer = 4 * EM / 12
    outline = _outline("".join(each.get("d", "") for each in symbol), finer)
    name = f"g{hashlib.sha256(outline.encode()).hexdigest()[:6]}"
    _outlines[name] = outline
    x, y = float(use["x"]) - left * scale, float(use["y"]) - top * scale
    size = f"{scale / finer:.3g}".removeprefix("0")
    return f'href="#{name}" transform="matrix({size} 0 0 {size} {x:.0f} {y:.0f})"'


def _outline(path: str, scale: float) -> str:
    scaled = _NUMBER.sub(lambda number: str(round(float(number[0]) * scale)), path)
    return re.sub(r" ?([A-Za-z]) ?| (?=-)", r"\1", re.sub(r"[^\w ,-]", "", scaled))
