import csv
import io

import numpy as np
import pandas as pd
import pytest

from data.export import to_csv


def rows(frame, delimiter=","):
    text = to_csv(frame).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


@pytest.mark.parametrize("dtype", ["str", "object", "category"])
@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "＝1"])
def test_no_name_or_text_starts_a_formula(text, dtype):
    assert rows(pd.DataFrame({text: pd.Series([text], dtype=dtype)})) == [["'" + text]] * 2


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("text", ["a;=1", "a\t=1", "a\n=1", "\r=1", 'a;"=1', "a,=1"])
def test_no_formula_appears_where_excel_expects_another_separator(text, delimiter):
    cells = [cell for row in rows(pd.DataFrame({"n": [1], "t": [text]}), delimiter) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith("=")] == []


def test_numbers_keep_their_sign_and_every_digit():
    frame = pd.DataFrame({"x": [-0.1 - 0.2, np.nan], "n": [-3, 4]})
    frame["mixed"] = pd.Series([-1.5e-300, "a"], dtype=object)
    assert rows(frame)[1:] == [["-0.30000000000000004", "-3", "-1.5e-300"], ["", "4", "a"]]


def test_excel_is_told_that_the_file_is_utf8_and_the_frame_is_untouched():
    frame = pd.DataFrame({"=°C": ["=é"]})
    assert to_csv(frame) == b"\xef\xbb\xbf'=\xc2\xb0C\r\n'=\xc3\xa9\r\n"
    assert frame.to_dict("list") == {"=°C": ["=é"]}
