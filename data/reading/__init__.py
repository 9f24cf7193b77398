"""Read a table as people really save it, and say what was made of it.

The steps: `unpack` the bytes; split text (`delimited`) or a sheet (`workbook`) into a `grid` of
cells; find the `header` and the data `rows`; give the `columns` their names and types; take out
the `summaries`. No step turns ordinary values into gaps on a guess; `ReadOptions` overrules each.
"""

from .model import NO_HEADER, Question, ReadOptions, Table, TableError
lazy from .pipeline import read  # pandas and pyarrow load with the first file, not the first page.

__all__ = ["NO_HEADER", "Question", "ReadOptions", "Table", "TableError", "read_table"]


def read_table(content: bytes, name: str, options: ReadOptions | None = None) -> Table:
    r"""Read a text table, a workbook, a Stata file or a zip of one, without touching the disk.

    The content decides how a file is read; `name` only appears in the notes.
    Raises `TableError`, with a sentence that names the cause, if there is no table to read.

    >>> read_table(b"size;price\n52,5;1.200\n70;950\n", "flats.csv").frame["price"].tolist()
    [1200, 950]
    """
    return read(content, name, options or ReadOptions())
