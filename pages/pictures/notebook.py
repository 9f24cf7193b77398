"""A Jupyter notebook that carries a view's data and needs nothing of this project."""

import base64
import inspect
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

import core
from data.dataset import Dataset, Holdout


@dataclass(frozen=True)
class Notebook:
    """`code` finds X and y (and X_test, y_test from a holdout), `fit`, and each of `values`."""

    name: str
    data: Dataset | Holdout
    code: str
    values: Mapping[str, object] = field(default_factory=dict)

    def write(self) -> str:
        import nbformat
        from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

        # Users' words enter only as Python literals, and only in code cells.
        fit = Path(__file__).with_name("sklearn_fit.py").read_text(encoding="utf-8")
        values = "".join(f"{name} = {value!r}\n" for name, value in self.values.items())
        data = _data_code(self.data)
        cells = [
            new_markdown_cell(
                f"# Regression Lab: {self.name}\n\nRun every cell to get the numbers of the view "
                "that this came from. It needs numpy and scikit-learn.\n\nWhere many sets of "
                "weights fit equally well, scikit-learn may pick another one than the app does."
            ),
            new_code_cell(fit.split("\n\n", 1)[1].strip()),
            new_code_cell(data, metadata={"jupyter": {"source_hidden": len(data) > 2000}}),
            new_code_cell(f"{values}\n{inspect.cleandoc(self.code)}".strip()),
        ]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        return str(nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": kernel})))


def _data_code(data: Dataset | Holdout) -> str:
    train = data.train if isinstance(data, Holdout) else data
    names = f"names = {[each.name for each in train.features]!r}\n"
    if data is train and train.recipe and not train.edited and _is_plain(train.recipe):
        recipe = train.recipe
        return (
            f"{names}random = np.random.RandomState({recipe.seed})\n"
            f"X = {core.X_MAX:g} * random.rand({recipe.n}, 1)\n"
            f"noise = {recipe.noise} * random.randn({recipe.n})\n"
            f"y = {recipe.bias} + {recipe.weight} * X[:, 0] + noise"
        )
    arrays = {"X": train.X, "y": train.y}
    if isinstance(data, Holdout):
        arrays |= {"X_test": data.test.X, "y_test": data.test.y}
    packed = io.BytesIO()
    np.savez_compressed(packed, allow_pickle=False, **arrays)
    return (
        f"import base64, io\n\n{names}# The data, packed to the last digit.\n"
        f"packed = {base64.b64encode(packed.getvalue()).decode()!r}\n"
        f"{', '.join(arrays)} = np.load(io.BytesIO(base64.b64decode(packed))).values()"
    )


def _is_plain(recipe: core.Recipe) -> bool:
    return recipe.shape == "line" and recipe.noise_kind == "constant"
