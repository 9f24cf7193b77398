"""Runs programs, such as notebooks' cells, in a Python that cannot import this project."""

import json
import os
import re
import subprocess
import sys
from importlib import import_module

import nbformat
import pytest

from tests.browser.lab import lacking
from tests.pages.visit import BY_PATH

PYTHONS = ["installed", "colab"]
RUNNER = """
import contextlib, io, json, sys, traceback
import sklearn
results = {"version": sklearn.__version__}
for name, cells in json.load(sys.stdin).items():
    variables, printed, error = {}, io.StringIO(), ""
    with contextlib.redirect_stdout(printed):
        try:
            for cell in cells:
                exec(cell, variables)
        except BaseException:
            error = traceback.format_exc()
    results[name] = [printed.getvalue(), error]
json.dump(results, sys.stdout)
"""
NUMBER = re.compile(r"(-?\d+\.?(\d*))(?:e([-+]?\d+))?")
PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",$")


def run_all(python, programs):
    """One process for all. Gives a function from a program's name to what it printed."""
    path = os.environ.get("COLAB_PYTHON") if python == "colab" else sys.executable
    if not path:
        lacking("COLAB_PYTHON: a Python with scikit-learn 1.6.1, as .ci/run makes")
    command = [path, "-I", "-W", "error::RuntimeWarning", "-c", RUNNER]
    done = subprocess.run(command, input=json.dumps(programs), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)
    assert python != "colab" or results["version"] == "1.6.1"

    def printed(name):
        text, error = results[name]
        assert not error, error
        return text

    return printed


def notebook_of(path, given):
    return import_module(f"{BY_PATH[path].package}.notebook").notebook(given)


def cells_of(notebook):
    """The code of a notebook, once it is seen to be valid, with words before each cell."""
    read = nbformat.reads(notebook.write(), as_version=4)
    nbformat.validate(read)
    assert [cell.cell_type for cell in read.cells] == ["markdown", "code"] * (len(read.cells) // 2)
    code = [cell.source for cell in read.cells[1::2]]
    imported = set(re.findall(r"^\s*(?:from|import) ([\w.]+?)\b", "\n".join(code), re.M))
    assert imported <= {"numpy", "sklearn", "scipy", "base64", "io", "typing", "collections"}
    return code


def by_label(printed):
    return dict(line.rsplit(": ", 1) for line in printed.splitlines() if ": " in line)


def digits(text):
    """Each number in a text, with half a unit of its last digit."""
    found = NUMBER.findall(text.replace(" × 10", "e").translate(PLAIN))
    return [
        (float(f"{value}e{power or 0}"), 0.51 * 10.0 ** (int(power or 0) - len(decimals)))
        for value, decimals, power in found
    ]


def assert_same(shown, printed, label):
    """The printed numbers are the shown ones, in their order and to the digits shown."""
    expected = [pytest.approx(value, abs=unit, rel=2e-6) for value, unit in digits(shown)]
    assert [value for value, _ in digits(printed)] == expected, (label, shown, printed)
