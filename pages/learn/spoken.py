"""A formula's MathML as words that a screen reader can say."""

import unicodedata
from xml.etree.ElementTree import Element

SIGNS = {
    **{"=": "equals", "+": "plus", "−": "minus", "-": "minus", "±": "plus or minus"},
    **dict.fromkeys("×·⋅", "times"),
    **{"∑": "the sum", "∏": "the product", "∂": "partial", "∇": "gradient", "∣": "given"},
    **{"≈": "is about", "←": "becomes", "∼": "is distributed as", "/": "over", "⇒": "so"},
    **{"<": "is less than", ">": "is more than", "≤": "is at most", "≥": "is at least"},
    **{"‖": "norm", "|": "bar", "÷": "divided by", "∝": "is proportional to"},
}
POWERS = {"2": "squared", "3": "cubed", "⊤": "transpose", "T": "transpose", "minus 1": "inverse"}
POWERS |= dict.fromkeys("*∗⋆", "star")
ACCENTS = dict.fromkeys("^ˆ\u0302", "hat") | dict.fromkeys("¯―‾\u0304\u0305", "bar")
GROUPING = "\u2063"  # Stands for the {,} in 6{,}889, which is one number.


def spoken(element: Element) -> str:
    return " ".join(_said(element).split()).replace(" ,", ",").replace(f" {GROUPING} ", ",")


def _said(element: Element) -> str:
    if element.tag.endswith("mrow") and [each.text for each in element] == [","]:
        return GROUPING
    parts = [spoken(child) for child in element]
    match element.tag.rpartition("}")[2], parts:
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)} over {_grouped(bottom)},"
        case "msqrt", _:
            return f"the square root of {_grouped(' '.join(parts))},"
        case (("msub" | "munder"), [("the sum" | "the product") as base, below]):
            return f"{base} over {below} of"
        case (("msubsup" | "munderover"), [("the sum" | "the product") as base, below, above]):
            return f"{base} from {below} to {above} of"
        case "msub", [base, below]:
            return f"{base} sub {below}"
        case "msup", [base, above]:
            return f"{base} {_raised(above)}"
        case "msubsup", [base, below, above]:
            return f"{base} sub {below} {_raised(above)}"
        case "mover", [base, above]:
            return f"{base} {ACCENTS.get(element[1].text or '', above)}"
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return ", ".join(parts)
        case _, []:
            text = element.text or ""
            return SIGNS.get(text) or unicodedata.normalize("NFKC", text)
    return " ".join(parts)


def _grouped(words: str) -> str:
    return f"( {words} )" if " " in words else words


def _raised(power: str) -> str:
    if power.startswith("(") and power.count(" ") == 2:
        return f"of row {power.strip('( )')}"
    return POWERS.get(power, f"to the power {_grouped(power)}")
