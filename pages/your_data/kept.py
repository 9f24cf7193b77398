"""The student's file, corrections and columns, as their browser tab keeps them."""

import base64
from dataclasses import asdict
from typing import NamedTuple

from data import ReadOptions
from data.reading.model import Answer
from pages.shell import work

from .choice import Choice, File

KEY = "table"
# A small table is saved in one step with its record. A file reaches the browser a moment later.
LARGEST_INLINE = 20_000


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
    content, inline = choice.file.content, None
    if len(content) <= LARGEST_INLINE:
        work.files().pop(KEY, None)
        inline = base64.b64encode(content).decode()
    else:
        work.files()[KEY] = content
    work.for_tab()[KEY] = {
        "name": choice.file.name,
        "content": inline,
        "options": asdict(options) | lists,
        "target": choice.target,
        "features": list(choice.features),
    }


def fetch() -> Kept | None:
    """None if there is no table, or if what the browser sent is not one."""
    try:
        record = work.for_tab()[KEY]
        content = base64.b64decode(record["content"]) if record["content"] else work.files()[KEY]
        options = dict(record["options"])
        options["answers"] = tuple(Answer(*answer) for answer in options["answers"])
        options["keep_rows"] = {int(row): bool(wanted) for row, wanted in options["keep_rows"]}
        options["kinds"], options["keep_columns"] = map(
            dict, (options["kinds"], options["keep_columns"])
        )
        file = File(str(record["name"]), content, ReadOptions(**options))
        hash(file.options)
        return Kept(file, str(record["target"]), tuple(map(str, record["features"])))
    except KeyError, TypeError, ValueError:
        return None
