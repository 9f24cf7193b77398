"""Which tables are a series in time."""

import pandas as pd
import pytest

from data.encoding import from_table

X, Y = [3, 1, 4, 1, 5, 9], [1, 2, 4, 5, 7, 8]
YEARS = [2001, 2002, 2003, 2005, 2008, 2009]


def time_of(columns, target="y"):
    frame = pd.DataFrame({"x": X, "y": Y} | columns)
    time = from_table(frame, target, ["x"], identity="", title="", units={}).time
    return None if time is None else time.tolist()


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"Year": YEARS}, YEARS),
        ({"Year": YEARS[::-1]}, YEARS[::-1]),
        ({"when": pd.date_range("2020-01-01", periods=6, freq="2D")}, [0, 2, 4, 6, 8, 10]),
        ({"t (s)": [0, 0.5, 1, 1.5, 2, 2.5]}, [0, 0.5, 1, 1.5, 2, 2.5]),
        ({"Year": YEARS, "x": [None, *X[1:]]}, YEARS[1:]),
    ],
)
def test_rows_in_the_order_of_a_date_or_clock_are_a_series_even_if_it_is_not_chosen(
    columns, expected
):
    assert time_of(columns) == expected


@pytest.mark.parametrize(
    "columns",
    [
        {},
        {"Year": [2003, 2001, 2009, 2002, 2008, 2005]},
        {"YearsExperience": [1.1, 1.3, 2, 3.2, 5.9, 10.3]},
        {"time": [12.1, 12.4, 13, 15.2, 15.9, 20.3]},
        {"area": [1600, 1700, 1800, 1900, 2000, 2100]},
        {"Year": [2001] * 3 + [2002] * 3},
    ],
)
def test_merely_sorted_rows_are_no_series(columns):
    assert time_of(columns) is None


def test_a_table_sorted_by_its_target_is_no_series_even_if_that_is_a_year():
    assert time_of({"Year": YEARS}, target="Year") is None
