"""Numbers and lists, made ready for a sentence."""

import math
from collections.abc import Sequence

SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float | None, decimals: int | None = None) -> str:
    """About four digits, with a real minus sign: 2.770, −17,769, 6.01 × 10⁻⁷."""
    if value is None or not math.isfinite(value):
        return "undefined"
    size = abs(value)
    if size >= 1e12 or (decimals is None and 0 < size < 1e-4):
        mantissa, exponent = f"{size:.2e}".split("e")
        digits = f"{mantissa} × 10{superscript(int(exponent))}"
    elif decimals is not None:
        digits = f"{size:,.{decimals}f}"
    elif size >= 999.95:
        digits = f"{size:,.0f}"
    elif size >= 99.9995:
        digits = f"{size:.1f}"
    elif size >= 0.1 or size == 0:
        digits = f"{size:.3f}"
    else:
        digits = f"{size:#.3g}"
    return f"−{digits}" if value < 0 and digits.strip("0.") else digits


def short(value: float) -> str:
    """A value as someone would type it: 3, 0.25, 1,500, 1958.2."""
    digits = f"{value + 0:,.10g}" if abs(value) >= 10_000 else f"{value + 0:.6g}"
    return digits.replace("-", "−")


def dollars(value: float) -> str:
    digits = number(abs(value), 0 if abs(value) >= 100 else 2)
    return f"−${digits}" if value < 0 and digits.strip("0.") else f"${digits}"


def percent(share: float, decimals: int = 0) -> str:
    return f"{number(100 * share, decimals)}%"


def p_value(p: float) -> str:
    return "<\u00a00.001" if p < 0.001 else f"{p:.3f}"


def superscript(power: int) -> str:
    return str(power).translate(SUPERSCRIPT)


def signed(digits: str) -> str:
    """A formatted number as a later term of a sum: "+ 2.770" or "− 2.770"."""
    return f"− {digits[1:]}" if digits.startswith("−") else f"+ {digits}"


def bracketed(value: float) -> str:
    """A number as a factor or a later term: 3, or (−3)."""
    return f"({short(value)})" if value < 0 else short(value)


def equation(bias: float, weight: float, x: str = "x") -> str:
    return f"{number(bias)} {signed(number(weight))}{x}"


def true_equation(bias: float, weight: float) -> str:
    """A line that was set rather than fitted, so its numbers are written as they were typed."""
    return f"{short(bias)} {signed(short(weight))}x"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}" if amount == 1 else f"{amount:,} {noun}s"


def listing(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def clipped(words: str, longest: int) -> str:
    return words if len(words) <= longest else f"{words[: longest - 1]}…"
