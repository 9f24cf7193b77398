"""The student's file, corrections and columns, as their browser tab keeps them."""

from dataclasses import asdict
from typing import NamedTuple

from data import ReadOptions
from data.reading.model import Answer
from pages.shell import work

from .choice import Choice, File

KEY = "table"


class Kept(NamedTuple):
    file: File
    target: str
    features: tuple[str, ...]


def keep(choice: Choice | None) -> None:
    if not (choice and choice.file):
        work.for_tab().pop(KEY, None)
        work.files().pop(KEY, None)
        return
    options = choice.file.options
    lists = {
        "answers": [list(answer) for answer in options.answers],
        "keep_rows": [list(pair) for pair in options.keep_rows.items()],
    }
    work.files()[KEY] = choice.file.content
    work.for_tab()[KEY] = {
        "name": choice.file.name,
        "options": asdict(options) | lists,
        "target": choice.target,
        "features": list(choice.features),
    }


def fetch() -> Kept | None:
    """None if there is no table, or if what the browser sent is not one."""
    try:
        record, content = work.for_tab()[KEY], work.files()[KEY]
        options = dict(record["options"])
        options["answers"] = tuple(Answer(*answer) for answer in options["answers"])
        options["keep_rows"] = {int(row): bool(wanted) for row, wanted in options["keep_rows"]}
        options["kinds"], options["keep_columns"] = map(
            dict, (options["kinds"], options["keep_columns"])
        )
        file = File(str(record["name"]), content, ReadOptions(**options))
        hash(file.options)
        return Kept(file, str(record["target"]), tuple(map(str, record["features"])))
    except (KeyError, TypeError, ValueError):
        return None
