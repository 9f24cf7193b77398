"""Tables and matrices as plain HTML: light to load, and names stay text."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from core import Matrix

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
    head = "".join(f'<th scope="col">{_breakable(cell)}</th>' for cell in header)
    body = "".join(
        f'<tr><th scope="row">{_breakable(name)}</th>'
        + "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    return html_part(
        f'<div class="lab-table{" lab-low" * low}" role="region" tabindex="0" '
        f'aria-label="{escape(caption)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _breakable(name: str) -> str:
    """A column name that a narrow screen may wrap after an underscore."""
    return escape(name).replace("_", "_<wbr>")


def abridged(
    values: Matrix, write: Callable[[float], str], rows: int, columns: int
) -> list[list[str]]:
    """The top left corner of a matrix as text, with dots for the rest."""
    more = ["…"] * (values.shape[1] > columns)
    cells = [[*map(write, row), *more] for row in values[:rows, :columns]]
    return cells + [["⋮"] * len(cells[0])] * (len(values) > rows)


def matrix(
    name: str,
    shape: str,
    cells: Sequence[Sequence[str]],
    *,
    row: int | None = None,
    column: int | None = None,
) -> str:
    """A bracketed matrix over its name and shape, with one row or column picked out."""
    body = "".join(
        "<tr>"
        + "".join(
            f"<td{' class=lab-lit' if i == row or j == column else ''}>{escape(cell)}</td>"
            for j, cell in enumerate(line)
        )
        + "</tr>"
        for i, line in enumerate(cells)
    )
    return (
        f'<figure class="lab-matrix"><table>{body}</table>'
        f"<figcaption><b>{escape(name)}</b> {escape(shape)}</figcaption></figure>"
    )


def sign(symbol: str) -> str:
    return f'<span class="lab-sign">{escape(symbol)}</span>'


def formula(caption: str, *parts: str, large: bool = False) -> Part:
    """Matrices and signs in a row, which wraps on a phone."""
    return html_part(
        f'<div class="lab-formula{" lab-large" * large}" role="region" tabindex="0" '
        f'aria-label="{escape(caption)}">'
        f"{''.join(parts)}</div>"
    )
