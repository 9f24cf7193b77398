"""Whole files: one small table saved in many ways, and public files as people saved them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from data import read_table

ROOT = Path(__file__).parents[2]
FIXTURES = sorted(Path(__file__).with_name("fixtures").glob("[a-z]*"))
FLATS = {
    "town": ["Köln", "Bonn", "Köln", "Bonn"],
    "area": [52.5, 71.25, 104, 88],
    "price": [1200, 980, 15300, 2450],
    "change": [-1.25, 0.5, -3, 2.75],
}
REFERENCE = os.environ.get("REFERENCE_DATA")
REAL = Path(REFERENCE or "", "real-files")
CASES = json.loads((REAL / "expected.json").read_text("utf-8")) if REFERENCE else [{"file": "-"}]


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_same_table(path):
    table = read_table(path.read_bytes(), path.name)
    assert table.frame.to_dict("list") == FLATS
    assert table.questions == ()


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_the_options_used_read_the_same_table_whatever_the_name(path):
    used = read_table(path.read_bytes(), path.name).used
    assert read_table(path.read_bytes(), "renamed.pdf", used).frame.to_dict("list") == FLATS
    assert used in {used}


def exact(column):
    """Python's own reading of each number, which is correctly rounded."""
    try:
        return column.map(float)
    except ValueError:
        return column


@pytest.mark.parametrize("path", sorted(ROOT.glob("data/sets/*.csv")), ids=lambda path: path.name)
def test_a_clean_file_is_read_to_the_last_digit_and_raises_no_question(path):
    table = read_table(path.read_bytes(), path.name)
    expected = pd.read_csv(path, dtype=str).apply(exact)
    if "date" in expected:
        expected["date"] = pd.to_datetime(expected["date"])
    pd.testing.assert_frame_equal(table.frame, expected, check_dtype=False, check_exact=True)
    assert table.questions == ()


@pytest.mark.skipif(not REFERENCE, reason="REFERENCE_DATA is not set")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_public_files_give_the_right_fit(case):
    content, chosen = (REAL / case["file"]).read_bytes(), [case["feature"], case["target"]]
    table = read_table(content, case["file"])
    asked = [question for question in table.questions if set(question.columns) & set(chosen)]
    assert len(asked) == ("must_point_out" in case)
    for question in asked:
        assert case["must_point_out"] in " ".join(table.notes)
        table = read_table(content, case["file"], question.answer("-200 means missing"))
    x, y = table.frame[chosen].dropna().to_numpy(float).T
    assert len(x) == case["rows_used"]
    assert np.polyfit(x, y, 1) == pytest.approx([case["slope"], case["intercept"]], rel=1e-8)


def test_importing_data_loads_no_heavy_library():
    heavy = {"pandas", "pyarrow", "python_calamine", "charset_normalizer", "streamlit", "core"}
    script = f"import sys, data; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"[]"
