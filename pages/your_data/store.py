"""Reads and encodes students' tables: in turn, within the budget, and once for equal files.

A hall often uploads the same file. Only someone who sends the very same bytes gets what was made
of them, and nothing here outlives the last session that uses it.
"""

import hashlib
from collections.abc import Hashable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np

import core
from data import Table, read_table, samples
from data.dataset import Dataset
from data.encoding import MOST_FEATURES, from_table
from data.reading.worker import Worker
from data.text import clipped
from pages.shell import heavy
from pages.shell.budget import MEGABYTE, TABLES

from .choice import Choice, File

LONGEST_TITLE = 40
GROWTH = 5  # A file, its table and a model of all its columns take about this many times its size.
_WORKER = Worker()
_files: WeakValueDictionary[Hashable, File] = WeakValueDictionary()
_tables: WeakValueDictionary[Hashable, Table] = WeakValueDictionary()
_models: WeakKeyDictionary[Table, WeakValueDictionary[Hashable, Dataset]] = WeakKeyDictionary()


def read(file: File, instead_of: int) -> tuple[File, Table]:
    """Raises TableError or Full. `instead_of` is what the student's earlier table holds."""
    key, size = file.key, len(file.content)
    file = _files.setdefault(key, file)
    if table := _tables.get(key):
        return file, table
    # Room for what the file will probably become, so that nobody waits only to be refused.
    TABLES.claim(file, GROWTH * size, instead_of)
    try:
        # Only plain text is sure to cost no more than its size suggests.
        if size < MEGABYTE / 4 and b"\0" not in file.content:
            table = _kept(key, read_table(file.content, file.name, file.options), instead_of)
        else:
            with heavy.in_line(heavy.READING, "Reading the table…", quick=size < MEGABYTE):
                table = _tables.get(key) or _kept(
                    key,
                    _WORKER.read(file.content, file.name, file.options),
                    instead_of + (GROWTH - 1) * size,
                )
    finally:
        TABLES.claim(file, size)
    return file, table


def _kept(key: Hashable, table: Table, instead_of: int) -> Table:
    TABLES.claim(table, _size(table, []), instead_of)
    _tables[key] = table
    return table


def _size(table: Table, models: list[Dataset]) -> int:
    """A table pays for its models, and in advance for one with all its columns: a student who has
    been let in should not be refused when they choose their features."""
    rows, columns = table.frame.shape
    shown = sum(60 + len(cell) for row in table.preview for cell in row.cells)
    # The lessons keep a split of a model's rows, and some results with a number for each.
    numbers = max(2 * min(columns, MOST_FEATURES) + 10, sum(2 * m.X.shape[1] + 10 for m in models))
    return int(table.frame.memory_usage(deep=True).sum()) + shown + 8 * rows * (1 + numbers)


def outcome(choice: Choice, instead_of: Dataset | None) -> Dataset | str:
    """The data to fit, or a sentence on why there is none. Raises Full."""
    if choice.questions:
        return "The answer changes the numbers, so nothing is fitted until you give it."
    if choice.lack:
        return choice.lack
    try:
        if isinstance(choice.origin, str):
            return samples.bundled_set(choice.origin, choice.target, choice.features)
        models, key = (
            _models.setdefault(choice.table, WeakValueDictionary()),
            (choice.target, choice.features),
        )
        if data := models.get(key):
            return data
        with turn(choice.table):
            data = models.get(key) or _encoded(choice, choice.origin)
            others = [each for each in models.values() if each not in (instead_of, data)]
            TABLES.claim(choice.table, _size(choice.table, [*others, data]))
            models[key] = data
    except core.InputError as problem:
        return str(problem)
    return data


def turn(table: Table) -> AbstractContextManager[None]:
    """Goes round short work on a table, which waits for its turn only if the table is large."""
    large = table.frame.size > heavy.LARGE / 10
    return heavy.in_line(heavy.VIEWS, "Fitting…", quick=True) if large else nullcontext()


def _encoded(choice: Choice, file: File) -> Dataset:
    table, title = choice.table, clipped(file.name, LONGEST_TITLE)
    data = from_table(
        table.frame, choice.target, choice.features, identity="", title=title, units=table.units
    )
    data = replace(data, rows=table.file_rows[data.rows - 1])
    # Equal for equal data, so that reading a file again does not reset the student's line.
    digest = hashlib.sha256(repr((data.title, data.target, data.features, data.notes)).encode())
    for array in (data.X, data.y, data.rows):
        digest.update(np.ascontiguousarray(array).data)
    return replace(data, identity=digest.hexdigest())
