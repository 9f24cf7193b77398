"""Tables and matrices as plain HTML: light to load, and names stay text."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from core import Matrix, Vector

from . import markup
from .picture import Part

GAP = '<span class="lab-gap"></span>'  # Matrices that touch would read as a product.


def html_part(html: str) -> Part:
    """HTML that the caller has built, with every piece of users' text escaped."""
    return {"kind": "html", "html": html}


def table(
    caption: str, header: Sequence[str], rows: Iterable[Sequence[str]], low: bool = False
) -> Part:
    """A table whose first cell names each row. `caption` is for screen readers.

    A long table scrolls; a `low` one does so sooner, to share the screen with a picture.
    """
    head = "".join(f'<th scope="col">{breakable(cell)}</th>' for cell in header)
    body = "".join(
        f'<tr><th scope="row">{breakable(name)}</th>'
        + "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    return html_part(
        f'<div class="lab-table{" lab-low" * low}" role="region" tabindex="0" '
        f'aria-label="{escape(caption)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def breakable(name: str) -> str:
    """A column name that a narrow screen may wrap after an underscore."""
    return escape(name).replace("_", "_<wbr>")


def abridged(
    values: Matrix, write: Callable[[float], str], rows: int, columns: int
) -> list[list[str]]:
    """The top left corner of a matrix as text, with dots for the rest."""
    more = ["…"] * (values.shape[1] > columns)
    cells = [[*map(write, row), *more] for row in values[:rows, :columns]]
    return cells + [["⋮"] * len(cells[0])] * (len(values) > rows)


def column(values: Vector, write: Callable[[float], str], rows: int) -> list[list[str]]:
    """The top of a vector as text, standing upright."""
    return abridged(values[:, None], write, rows, 1)


def matrix(
    name: str,
    shape: str,
    cells: Sequence[Sequence[str]],
    *,
    row: int | None = None,
    column: int | None = None,
    colour: str = "",
    write: Callable[[str], str] = escape,
) -> str:
    """A bracketed matrix over its name and shape, with one row or column picked out.

    `colour` is the palette's name for the brackets, and `write` turns a cell into HTML.
    """
    body = "".join(
        "<tr>"
        + "".join(
            f"<td{' class=lab-lit' if i == row or j == column else ''}>{write(cell)}</td>"
            for j, cell in enumerate(line)
        )
        + "</tr>"
        for i, line in enumerate(cells)
    )
    return (
        f'<figure class="lab-matrix{f" lab-{colour}" * bool(colour)}"><table>{body}</table>'
        f"<figcaption><b>{escape(name)}</b> {escape(shape)}</figcaption></figure>"
    )


def scalar(name: str, value: str) -> str:
    """One number over its name: no brackets, and no bold."""
    return (
        f'<figure class="lab-matrix"><span>{escape(value)}</span>'
        f"<figcaption>{escape(name)}</figcaption></figure>"
    )


def sign(symbol: str) -> str:
    return f'<span class="lab-sign">{escape(symbol)}</span>'


def together(*parts: str) -> str:
    """Parts of a formula that a phone keeps on one line, if they fit."""
    return f'<div class="lab-together">{"".join(parts)}</div>'


def working(*lines: str) -> Part:
    """Lines of arithmetic, in Markdown."""
    written = "".join(f"<p>{markup.html(line)}</p>" for line in lines)
    return html_part(f'<div class="lab-working">{written}</div>')


def formula(caption: str, *parts: str, large: bool = False) -> Part:
    """Matrices and signs in a row, which wraps on a phone."""
    return html_part(
        f'<div class="lab-formula{" lab-large" * large}" role="region" tabindex="0" '
        f'aria-label="{escape(caption)}">'
        f"{''.join(parts)}</div>"
    )
