"""Data for the lessons: bundled sets, students' own tables and classes."""

from .reading import NO_HEADER, Question, ReadOptions, Table, TableError, read_table

__all__ = ["NO_HEADER", "Question", "ReadOptions", "Table", "TableError", "read_table"]
