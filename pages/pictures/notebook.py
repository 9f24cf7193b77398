"""A Jupyter notebook, put together from scripts, that needs nothing of this project.

A script is a module in which `# %%` starts a cell. The comment right under that mark becomes the
text before the cell. In a `# %% parameters` cell, each `name = value` gets the view's own value.
What a script imports from this project is another script, whose cells go in before its own.
"""

import ast
import base64
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

import numpy as np
lazy import nbformat
lazy from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import core
from data.dataset import Dataset, Holdout

from .given import CHALLENGE_TITLE
from .lesson import Lesson

ROOT = Path(__file__).parents[2]
SHARED = f"{__package__}.cells"
BEST_FIT, TABLE = f"{SHARED}.best_fit", f"{SHARED}.table"
CELL = re.compile(r"^# %%( parameters)?\n((?:#.*\n)+)((?s:.*?))(?=^# %%|\Z)", re.M)
PARAMETER = re.compile(r"^(\w+)(?:: .+?)? = .+?(  # .*)?$", re.M)
LONGEST_SHOWN = 2000
OPENING = (
    "This notebook works out the numbers of the view that you took it from. Choose **Run all**, "
    "read down the page, then change something and run it again.\n\nIt needs only numpy and "
    "scikit-learn, which brings SciPy with it. Google Colab has them all."
)


@dataclass(frozen=True)
class Notebook:
    """`scripts` are modules: named in full, or with a leading dot if in the lesson's `cells`."""

    lesson: Lesson
    scripts: Sequence[str]
    data: Dataset | Holdout | None = None
    values: Mapping[str, Any] = field(default_factory=dict)

    def write(self) -> str:
        values, imports, cells = {**_about(self.data), **self.values}, set(), []
        scripts: dict[str, str] = {}
        for name in self.scripts:
            module = resolve_name(name, f"{self.lesson.package}.cells")
            _gather(module, "packed_rows" in values, scripts)
        for source in scripts.values():
            imports |= set(_outside_imports(source))
            for is_parameters, comment, code in CELL.findall(source):
                code = _filled(code, values) if is_parameters else code
                folded = {"jupyter": {"source_hidden": True}, "cellView": "form"}
                is_long = is_parameters and len(code) > LONGEST_SHOWN
                cells += [
                    new_markdown_cell(re.sub(r"(?m)^# ?", "", comment).strip()),
                    new_code_cell(code.strip(), metadata=folded if is_long else {}),
                ]
        opening = [
            new_markdown_cell(f"# Regression Lab: {self.lesson.title}\n\n{OPENING}"),
            new_code_cell("\n".join(sorted(imports, key=lambda line: (line[0] == "f", line)))),
        ]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        made = new_notebook(cells=opening + cells, metadata={"kernelspec": kernel})
        return str(nbformat.writes(made))


def pack(*arrays: core.Matrix) -> str:
    """Arrays as text, for `cells.unpacking.unpack`."""
    packed = io.BytesIO()
    np.savez_compressed(packed, *arrays)
    return base64.b64encode(packed.getvalue()).decode()


def _gather(module: str, is_packed: bool, scripts: dict[str, str]) -> None:
    """Adds a script's source, after those of the scripts that it imports."""
    if module == f"{SHARED}.rows" and not is_packed:
        module = f"{SHARED}.simulated_rows"
    if module not in scripts:
        source = ROOT.joinpath(*module.split(".")).with_suffix(".py").read_text(encoding="utf-8")
        for node in ast.parse(source).body:
            if isinstance(node, ast.ImportFrom) and _is_ours(node):
                name = "." * node.level + (node.module or "")
                _gather(resolve_name(name, module.rpartition(".")[0]), is_packed, scripts)
        scripts[module] = source


def _is_ours(node: ast.ImportFrom) -> bool:
    return bool(node.level) or (node.module or "").startswith("pages.")


def _outside_imports(source: str) -> Iterator[str]:
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            yield ast.unparse(node)
        elif isinstance(node, ast.ImportFrom) and not _is_ours(node):
            yield from (f"from {node.module} import {ast.unparse(each)}" for each in node.names)


def _filled(code: str, values: Mapping[str, Any]) -> str:
    """Users' words enter a notebook only here, as Python literals."""

    def line(found: re.Match[str]) -> str:
        value = values[found[1]]
        literal = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
        return f"{found[1]} = {literal!r}{found[2] or ''}"

    return PARAMETER.sub(line, code)


def _about(data: Dataset | Holdout | None) -> dict[str, Any]:
    """The parameters of the shared scripts that bring the rows."""
    if data is None:
        return {}
    if isinstance(data, Holdout):
        kept_back = "the latest rows of the series" if data.by_time else "rows picked at random"
        return _about(data.train) | {
            "packed_test_rows": pack(data.test.X, data.test.y),
            "test_rows_are": "a fresh sample" if data.train.recipe else kept_back,
        }
    values: dict[str, Any] = {"names": [each.name for each in data.features]}
    if recipe := data.recipe:
        values |= vars(recipe) | {"true_bias": recipe.bias, "true_weight": recipe.weight}
        x, y = core.simulate(recipe)
        is_as_drawn = np.array_equal(data.X, x[:, None]) and np.array_equal(data.y, y)
        if is_as_drawn and data.title != CHALLENGE_TITLE:  # A challenge's recipe is its answer.
            return values
    return values | {"packed_rows": pack(data.X, data.y)}
