"""The course, or one lecture, as static files that need no Python, server or network."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import bundle, lectures, library, outline
from .compiling import Compiled, compile_step, dumps
from .library import Placed
from .screens import Json

FORMAT = 1
MANIFEST = "regression-lab-export.json"
VARIANTS = 3  # Sets of new numbers for each question.
PRACTICE_SETS = 20


class ExportError(ValueError):
    """The folder cannot take the export. Nothing in it has been changed."""


def export(folder: Path, lecture: Path | None = None, app: str | None = None) -> dict[str, bytes]:
    """Writes the files, and returns them. `app` is the address of the full app, for links to it."""
    if lecture is None:
        listed, parts = outline.of_course(), lectures.course()
    else:
        own = lectures.resolve(lectures.read(lecture.read_bytes(), lecture.name), lecture.name)
        listed, parts = outline.of_lecture(own), (own,)
    steps = [each for part in parts for each in part.steps]
    practice = library.chapters_of("practice")
    made = files(listed, steps, [each for part in practice for each in part.steps], app)
    write(folder, made)
    return made


def files(
    listed: Json, steps: Sequence[Placed], practice: Sequence[Placed], app: str | None = None
) -> dict[str, bytes]:
    counts = {each: VARIANTS * bool(each.asks) for each in steps}
    counts |= dict.fromkeys(practice, PRACTICE_SETS - 1)
    library.by_id(counts)
    made: dict[str, str] = {}
    for step, count in counts.items():
        first, *more = (compile_step(step, variant) for variant in range(count + 1))
        made |= _step_file(f"{step.id}.js", [first])
        made |= _step_file(f"{step.id}.more.js", more) if more else {}
        for path in {path for each in (first, *more) for path in each.asked["scripts"]}:
            made[f"scripts/{path}"] = bundle.script(path)
    data = {
        "outline": listed | {"variants": VARIANTS, "practice": bool(practice)},
        "app": app and f"{app.rstrip('/')}/",
        "edition": _digest(dumps(sorted(made.items())).encode())[:8],
    }
    made["index.html"] = bundle.page("learn/js/alone.js", data, listed["title"])
    if practice:
        sheet = {"outline": outline.of_practice(PRACTICE_SETS), "edition": data["edition"]}
        made["practice.html"] = bundle.page("practice/js/alone.js", sheet, "Practice")
    # A script's encoding is its page's unless the host says otherwise, and some hosts say Latin-1.
    return {
        name: text.encode("utf-8-sig" if name.startswith("scripts/") else "utf-8")
        for name, text in made.items()
    }


def _step_file(name: str, variants: Sequence[Compiled]) -> dict[str, str]:
    """js/unpacked.js reads it."""
    zipped = gzip.compress(dumps([each._asdict() for each in variants]).encode(), mtime=0)
    return {f"steps/{name}": bundle.define(name, f'return"{base64.b64encode(zipped).decode()}"')}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write(folder: Path, made: Mapping[str, bytes]) -> None:
    """Replaces or removes only files that an earlier export wrote and nobody has changed since."""
    ours = _earlier(folder)
    digests = {name: _digest(content) for name, content in made.items()}
    in_the_way = [
        name
        for name, content in made.items()
        if name not in ours and _is_taken(folder, name, content)
    ]
    if in_the_way:
        raise ExportError(
            f"{folder / in_the_way[0]} is not as an export left it, so nothing was written. "
            "Move it away, or choose another folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    # Old and new are both on the list meanwhile, so that an interrupted export can be run again.
    both = {
        name: [each[name] for each in (ours, digests) if name in each] for name in ours | digests
    }
    _write_manifest(folder, both)
    for name, content in made.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ours.keys() - made.keys():
        (folder / name).unlink()
    _write_manifest(folder, {name: [digest] for name, digest in digests.items()})


def _is_taken(folder: Path, name: str, content: bytes) -> bool:
    path = folder / name
    inner = [folder / each for each in Path(name).parents[:-1]]
    if any(each.is_symlink() or each.is_file() for each in inner) or path.is_symlink():
        return True
    return path.exists() and not (path.is_file() and path.read_bytes() == content)


def _write_manifest(folder: Path, digests: Mapping[str, list[str]]) -> None:
    written = json.dumps({"format": FORMAT, "files": digests}, indent=0, sort_keys=True)
    (folder / MANIFEST).write_text(written, encoding="utf-8")


def _earlier(folder: Path) -> dict[str, str]:
    """The files inside the folder that are still as its manifest says, with their digests."""
    if folder.exists() and not folder.is_dir():
        raise ExportError(f"{folder} is a file. Give a folder.")
    if not (folder / MANIFEST).exists():
        return {}
    try:
        listed = dict(json.loads((folder / MANIFEST).read_bytes())["files"])
    except ValueError, LookupError, TypeError:
        raise ExportError(
            f"{folder / MANIFEST} is not an export's list of files. Choose another folder."
        ) from None
    root = folder.resolve()
    inside = [
        name
        for name in listed
        if (root / name).resolve() == root / name and root in (root / name).parents
    ]
    found = {
        name: _digest((root / name).read_bytes()) for name in inside if (root / name).is_file()
    }
    return {name: digest for name, digest in found.items() if digest in listed[name]}
