"""Reads and encodes students' tables: in turn, within the budget, and once for equal files.

A hall often uploads the same file. Only someone who sends the very same bytes gets what was made
of them, and nothing here outlives the last session that uses it.
"""

import hashlib
from collections.abc import Hashable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from weakref import WeakValueDictionary

import numpy as np

import core
from data import Table, read_table, samples
from data.dataset import Dataset
from data.encoding import from_table
from data.reading.worker import Worker
from data.text import clipped
from pages.shell import heavy
from pages.shell.budget import MEGABYTE, TABLES

from .choice import Choice, File

LONGEST_TITLE = 40
_WORKER = Worker()
_files: WeakValueDictionary[Hashable, File] = WeakValueDictionary()
_tables: WeakValueDictionary[Hashable, Table] = WeakValueDictionary()
_sets: WeakValueDictionary[Hashable, Dataset] = WeakValueDictionary()


def _key(file: File) -> Hashable:
    return hashlib.sha256(file.content).digest(), file.name, file.options


def read(file: File, instead_of: int) -> tuple[File, Table]:
    """Raises TableError or Full. `instead_of` is what the student's earlier table holds."""
    key, size = _key(file), len(file.content)
    file = _files.setdefault(key, file)
    if table := _tables.get(key):
        return file, table
    # Room for what the file will probably become, so that nobody waits only to be refused.
    TABLES.claim(file, 3 * size, instead_of)
    try:
        # Only plain text is sure to cost no more than its size suggests.
        if size < MEGABYTE / 4 and b"\0" not in file.content:
            table = _kept(key, read_table(file.content, file.name, file.options), instead_of)
        else:
            with heavy.in_line(heavy.READING, "Reading the table…", quick=size < MEGABYTE):
                table = _tables.get(key) or _kept(
                    key, _WORKER.read(file.content, file.name, file.options), instead_of + 2 * size
                )
    finally:
        TABLES.claim(file, size)
    return file, table


def _kept(key: Hashable, table: Table, instead_of: int) -> Table:
    shown = sum(60 + len(cell) for row in table.preview for cell in row.cells)
    size = int(table.frame.memory_usage(deep=True).sum()) + 8 * len(table.frame) + shown
    TABLES.claim(table, size, instead_of)
    _tables[key] = table
    return table


def outcome(choice: Choice, instead_of: int) -> Dataset | str:
    """The data to fit, or a sentence on why there is none. Raises Full."""
    if choice.questions:
        return "The answer changes the numbers, so nothing is fitted until you give it."
    if choice.lack:
        return choice.lack
    try:
        if isinstance(choice.origin, str):
            return samples.bundled_set(choice.origin, choice.target, choice.features)
        key = (_key(choice.origin), choice.target, choice.features)
        with _turn(choice.table):
            data = _sets.get(key) or _encoded(choice, choice.origin)
    except core.InputError as problem:
        return str(problem)
    # The lessons keep a split of the rows, and some results with a number for each.
    TABLES.claim(data, 2 * data.X.nbytes + 10 * data.y.nbytes, instead_of)
    _sets[key] = data
    return data


def _turn(table: Table) -> AbstractContextManager[None]:
    large = table.frame.size > heavy.LARGE / 10
    return heavy.in_line(heavy.VIEWS, "Fitting…", quick=True) if large else nullcontext()


def _encoded(choice: Choice, file: File) -> Dataset:
    table, title = choice.table, clipped(file.name, LONGEST_TITLE)
    data = from_table(
        table.frame, choice.target, choice.features, identity="", title=title, units=table.units
    )
    # Equal for equal data, so that reading a file again does not reset the student's line.
    digest = hashlib.sha256(repr((data.title, data.target, data.features, data.notes)).encode())
    for array in (data.X, data.y, data.rows):
        digest.update(np.ascontiguousarray(array).data)
    return replace(data, identity=digest.hexdigest())
