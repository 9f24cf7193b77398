"""Numbers, dates, missing values, and the questions about them."""

import pandas as pd
import pytest

from data import read_table


def column(*cells, separator="\t", beside="1"):
    rows = [f'"{cell}"{separator}"{beside}"' for cell in cells]
    return "\n".join([f"a{separator}b", *rows]).encode()


def read(content, options=None):
    return read_table(content, "a.csv", options)


def values(table):
    return [None if pd.isna(value) else value for value in table.frame["a"]]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["(5)", "5-", "−5", "–5", "+5", "- 5"], [-5, -5, -5, -5, 5, -5]),
        (["$(1,200.50)", "($3)", "-$4", "$-5", "$ -", "7"], [-1200.5, -3, -4, -5, 0, 7]),
        (["1.234,5 €", "-2 €"], [1234.5, -2]),
        (["1,234", "1,234,567", "12,34,567"], [1234, 1234567, 1234567]),
        (["1,234", "0,123"], [1.234, 0.123]),
        (["1.234", "1.234.567"], [1234, 1234567]),
        (["$1,234", "$2,500"], [1234, 2500]),
        (["1,5E-03", "2e2"], [0.0015, 200]),
        ([".5", "5.", "-.25"], [0.5, 5, -0.25]),
        (["42.1%", "-3 %"], [42.1, -3]),
        (["12 m2", "7.5 m2"], [12, 7.5]),
        (["1.5", "2,5"], [1.5, 2.5]),
        (["1", "NA", "?", "#DIV/0!", "#N/A", "-", "", "inf", "None", "2"], [1, *[None] * 8, 2]),
    ],
)
def test_numbers_as_people_write_them(cells, expected):
    table = read(column(*cells))
    assert values(table) == expected
    assert table.questions == ()


@pytest.mark.parametrize(
    "stray", ["about 3", "<0.1", "1.2k", "5%", "10²", "1e999", "0x1F", "3-4", "(3", "1,2,3"]
)
def test_a_stray_cell_is_missing_and_named(stray):
    table = read(column(1, 2, stray, 4, 5))
    assert values(table) == [1, 2, None, 4, 5]
    assert f"“{stray}” (row 4)" in " ".join(table.notes)


def test_a_column_of_mixed_units_stays_text_and_says_so():
    cells = ["1 kg", "500 g", "2 kg", "250 g", "3 kg", "750 g"]
    table = read(column(*cells))
    assert values(table) == cells
    assert "In “a”, numbers are mixed with words or units" in " ".join(table.notes)


def test_none_is_a_category_among_words():
    assert values(read(column("None", "Some", "NA"))) == ["None", "Some", None]


@pytest.mark.parametrize(
    ("content", "thousands", "decimals"),
    [
        (column("1,234", "2,500", separator=","), [1234, 2500], [1.234, 2.5]),
        (column("1.234", "2.500", separator=";"), [1234, 2500], [1.234, 2.5]),
        (column("1.234", "950"), [1234, 950], [1.234, 950]),
        (column("1.234", "2.500", beside="31.01.2024"), [1234, 2500], [1.234, 2.5]),
        (column("1,200", "950", separator=";", beside="0,5"), [1200, 950], [1.2, 950]),
    ],
)
def test_an_ambiguous_number_stays_text_until_answered(content, thousands, decimals):
    table = read(content)
    (question,) = table.questions
    assert question.columns == ("a",)
    assert question.text in table.notes
    assert table.frame["a"].dtype == "str"
    answered = [read(content, question.answer(choice, table.used)) for choice in question.choices]
    assert [values(table) for table in answered] == [thousands, decimals]
    assert [table.questions for table in answered] == [(), ()]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (column("1.234", "2.500", separator=","), [1.234, 2.5]),
        (column("1,234", "2,500", beside="0.5"), [1234, 2500]),
        (column("1,234", "2,500", beside="0,5"), [1.234, 2.5]),
        (column("1.234", "2.500", separator=";", beside="0,5"), [1234, 2500]),
        (column(*["1,234"] * 3000, "1,5"), [1.234] * 3000 + [1.5]),
    ],
    ids=range(5),
)
def test_the_rest_of_the_file_settles_the_decimal_mark(content, expected):
    assert values(read(content)) == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("2020-03-14", "2020-03-14"),
        ("2020/3/14", "2020-03-14"),
        ("14/03/2020", "2020-03-14"),
        ("3/14/20", "2020-03-14"),
        ("04.03.2020", "2020-03-04"),
        ("14-Mar-20", "2020-03-14"),
        ("March 14, 2020", "2020-03-14"),
        ("3/14/2020 3:05 PM", "2020-03-14 15:05"),
        ("2020-03-14T10:00:00+02:00", "2020-03-14 08:00"),
        ("2020-03", "2020-03-01"),
        ("2020M03", "2020-03-01"),
        ("2020-Q2", "2020-04-01"),
    ],
)
def test_dates_as_people_write_them(cell, expected):
    assert values(read(column(cell, "", cell))) == [
        pd.Timestamp(expected),
        None,
        pd.Timestamp(expected),
    ]


@pytest.mark.parametrize(
    "cells", [["2009-10", "2010-11"], ["1.2.10", "1.3.11"], ["10:30", "11:45"]]
)
def test_seasons_versions_and_clock_times_are_not_dates(cells):
    assert values(read(column(*cells))) == cells


def test_ambiguous_dates_stay_text_until_answered():
    content = column("03/04/2020", "05/06/2020")
    table = read(content)
    (question,) = table.questions
    assert values(table) == ["03/04/2020", "05/06/2020"]
    months = [values(read(content, question.answer(c)))[0].month for c in question.choices]
    assert months == [4, 3]


def test_another_column_settles_the_order_of_dates():
    assert values(read(column("03/04/2020", beside="25/12/2020"))) == [pd.Timestamp("2020-04-03")]


@pytest.mark.parametrize(
    ("code", "times"), [(-200, 2), (-200, 90), (999, 3), (-9999, 1), (-99.9, 2)]
)
def test_a_code_for_missing_stays_in_until_answered(code, times):
    real = list(range(20, 80, 3))
    content = column(*real, *[code] * times)
    table = read(content)
    (question,) = table.questions
    assert f"the value {code} " in " ".join(table.notes)
    assert values(table) == real + [code] * times
    missing = question.answer(question.choices[0])
    assert values(read(content, missing)) == real + [None] * times
    kept = read(content, question.answer(question.choices[1], missing))
    assert (values(kept), kept.questions) == (real + [code] * times, ())


def test_two_codes_do_not_hide_each_other():
    table = read(column(*range(20, 80), 998, 998, 999, 999, -9999, -9999))
    assert {q.choices[0].split()[0] for q in table.questions} == {"998", "999", "-9999"}


@pytest.mark.parametrize(
    "cells",
    [
        [0] * 50 + [0.5, 2, 3.5, 8, 12, 35],
        [0] * 50 + [1] * 3,
        [0, 1] * 9 + [0.02, 0.05, 0.1, 0.15],
        [-1, 1] * 20,
        [*range(15_000, 500_000, 5_000), *[500_001] * 40],
        [*range(-1, 9)] * 5,
        [*range(20), 5000],
        [*range(100), 99, 99],
    ],
    ids=["rainfall", "flag", "filled-in flag", "signs", "cap", "scale", "outlier", "percent"],
)
def test_ordinary_repeats_raise_no_question(cells):
    assert read(column(*cells)).questions == ()


def test_full_width_digits_are_numbers():
    table = read_table("x,y\n1,－２．５\n７１,4\n3,５\n".encode(), "a.csv")
    assert table.frame.to_dict("list") == {"x": [1, 71, 3], "y": [-2.5, 4, 5]}
