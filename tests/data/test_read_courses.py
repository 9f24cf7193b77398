"""Tables as courses hand them out, and the student's corrections."""

import statistics

import numpy as np
import pandas as pd
import pytest

from data import NO_HEADER, ReadOptions, TableError, read_table

NAMES = ["Ann", "Ben", "Cho", "Dev", "Eva", "Fay", "Gus", "Hal", "Ida", "Jon"]
HOURS, SCORES = list(range(1, 11)), [52, 55, 61, 60, 68, 70, 75, 74, 83, 88]
PUPILS = "Name,Hours,Score/" + "/".join(map("{},{},{}".format, NAMES, HOURS, SCORES, strict=False))
UNNAMED = "Hours,Score/" + "/".join(map("{},{}".format, HOURS, SCORES, strict=False))


def read(text, options=None, end="/", **corrections):
    return read_table(
        text.replace(end, "\n").encode(), "a.csv", options or ReadOptions(**corrections)
    )


def column(*cells):
    return "a;y|" + "|".join(f"{cell};{(i * 7) % 11 + 0.5}" for i, cell in enumerate(cells))


def values(text, options=None, **corrections):
    cells = read(text, options, "|", **corrections).frame["a"]
    return [None if pd.isna(cell) else cell for cell in cells]


def answered(text):
    """The values under each answer to the table's one question."""
    (question,) = read(text, end="|").questions
    return [values(text, question.answer(choice)) for choice in question.choices]


def stamps(*texts):
    return [pd.Timestamp(text) for text in texts]


@pytest.mark.parametrize(
    "text",
    [
        PUPILS + "/Mean,5.5,68.6/Standard deviation,3.03,11.8",
        PUPILS + f"/Variance,9.17,{statistics.variance(SCORES):.1f}",
        PUPILS + "/Class average,5.5,68.6",
        PUPILS + "/Class average,,68.6",
        PUPILS + "/Class average,6,69",
        PUPILS + "/,55,686/,5.5,68.6",
        PUPILS + "/平均,5.5,68.6",
        PUPILS + "/Yhteensä,55,68.6",
        PUPILS + "//Min,1,52/Max,10,88/Anzahl,10,10",
        PUPILS + "/Kleinster,1,52/Größter,10,88/Mittel,5.5,68.6",
        PUPILS.replace("/Ann", "/Alle,55,686/Ann"),
        UNNAMED + "/55,686/5.5,68.6",
        UNNAMED + "/5.5,68.6",
        UNNAMED + "/,68.6",
        PUPILS + "/Mean,5.5,68.6/Correlation,0.98,/Slope,3.83,",
        UNNAMED + "/Moyenne,68.6/Écart type,11.8/Min,52/Max,88/n,10",
    ],
    ids=lambda text: text[-28:],
)
def test_a_summary_row_is_known_by_its_values(text):
    table = read(text)
    line = np.polyfit(table.frame["Hours"], table.frame["Score"], 1)
    assert line == pytest.approx([3.830, 47.533], abs=5e-4)
    assert "a summary of the other rows" in " ".join(table.notes)
    assert table.questions == ()


@pytest.mark.parametrize("end", ["", "/Alles,15,74"])
def test_subtotals_are_known_by_their_values(end):
    text = "Ort,x,y/a,1,10/b,2,14/Nord,3,24/c,3,11/d,4,19/e,5,20/Süd,12,50" + end
    assert read(text).frame["y"].tolist() == [10, 14, 11, 19, 20]


@pytest.mark.parametrize("name", ["Max", "Min", "Suma", "Count"])
def test_a_pupil_is_not_a_summary_whatever_their_name(name):
    table = read(PUPILS.replace("Jon", name))
    assert (table.frame["Score"].tolist(), table.questions) == (SCORES, ())


@pytest.mark.parametrize("row", ["Schnitt,6,69", "Max,10,88", "Weighted mean,5.9,70.2"])
def test_a_row_that_could_be_either_is_asked_about(row):
    text = f"{PUPILS}/{row}"
    (question,) = read(text).questions
    assert len(read(text).frame) == 11
    tables = [read(text, question.answer(choice)) for choice in question.choices]
    assert [(len(table.frame), table.questions) for table in tables] == [(10, ()), (11, ())]


@pytest.mark.sweep
def test_random_tables_keep_their_rows_and_seldom_raise_a_question():
    random, asked = np.random.RandomState(0), 0
    for _ in range(400):
        n, top = random.choice([5, 8, 12, 30]), random.choice([5, 20, 100])
        frame = pd.DataFrame(random.randint(1, top + 1, (n, random.randint(2, 4)))).add_prefix("x")
        if random.rand() < 0.5:
            frame.insert(0, "name", [f"pupil {chr(97 + i % 26) * (1 + i // 26)}" for i in range(n)])
        table = read(frame.to_csv(index=False))
        assert len(table.frame) == n, frame
        asked += bool(table.questions)
    assert asked <= 4


@pytest.mark.parametrize(
    "cells",
    [
        ["1. White", "1. White", "2. Black"],
        ["1. White"] * 40 + ["2. Black", "3. Asian"],
        ["7A", "8A", "7B"],
        ["7A", "7A", "8A"],
        ["Decile 1", "Decile 2", "Decile 10"],
        ["Mar1", "Sept2", "Dec1"],
        ["7A", "8A"] * 9 + ["7B"],
        ["NA", "EU", "APAC"],
        ["AA", "AB", "NA"],
    ],
    ids=lambda cells: cells[-1] + str(len(cells)),
)
def test_labels_stay_labels(cells):
    assert values(column(*cells)) == cells
    assert read(column(*cells), end="|").questions == ()


def test_values_that_are_not_numbers_are_not_lost_without_asking():
    text = column(*[1, 2, 3, 4] * 3, "5+", "5+", "5+")
    assert values(text)[-4:] == ["4", "5+", "5+", "5+"]
    assert [cells[-2:] for cells in answered(text)] == [[None, None], ["5+", "5+"]]


@pytest.mark.sweep
def test_random_tables_with_gaps_and_words_keep_their_rows():
    random, lost = np.random.RandomState(1), 0
    for _ in range(400):
        cells = random.randint(1, random.choice([6, 30]), (random.choice([8, 20]), 3)).astype(str)
        cells[random.rand(*cells.shape) < 0.08] = ""
        cells[:, 2] = random.choice(["red", "blue"], len(cells))
        lost += len(read("x,y,z/" + "/".join(map(",".join, cells))).frame) < len(cells)
    assert lost <= 2


def test_words_among_small_numbers_are_not_taken_for_summaries():
    assert len(read("c,y/1,1/2,2/3,5/A,4/B,3/1,2/2,2").frame) == 7


def test_a_word_among_measurements_is_a_gap():
    assert values(column(*range(10, 22), *["absent"] * 5)) == [*range(10, 22), *[None] * 5]


def test_na_among_words_is_a_level_once_the_column_is_called_a_category():
    text = column("Europe", "NA", "Asia")
    assert values(text) == ["Europe", None, "Asia"]
    assert values(text, kinds={"a": "category"}) == ["Europe", "NA", "Asia"]


def test_codes_get_a_hint_and_can_be_made_a_category():
    text = "region,y/1,10/2,30/3,11/1,12/2,31/3,9"
    assert read(text).codes == ("region",)
    assert "If they are codes" in " ".join(read(text).notes)
    table = read(text, kinds={"region": "category"})
    assert (table.frame["region"].tolist(), table.codes) == (list("123123"), ())


def test_spellings_of_one_level_are_joined_with_a_note():
    text = column("Clay", "clay", "Clay", "Red sand", "Red\xa0sand", "Red  sand")
    assert values(text) == ["Clay"] * 3 + ["Red sand"] * 3
    assert "“Clay” = “clay”" in " ".join(read(text, end="|").notes)


def test_capitals_that_may_matter_are_asked_about():
    assert answered(column("AA", "AA", "Aa", "aa")) == [["AA"] * 4, ["AA", "AA", "Aa", "aa"]]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["14-Mar-55", "25-Sep-75", "17-Jan-90"], ["1955-03-14", "1975-09-25", "1990-01-17"]),
        (["12/31/99", "1/1/00", "2/29/00"], ["1999-12-31", "2000-01-01", "2000-02-29"]),
        ([20231230, 20231231, 20240101, 20240102], pd.date_range("2023-12-30", periods=4)),
        (["Nov-99", "Dec-99", "Jan-00"], ["1999-11-01", "1999-12-01", "2000-01-01"]),
        (["2020-01-01 03:00:00 PM"], ["2020-01-01 15:00"]),
        (["2020-01-01 03:00:00\u202fPM"], ["2020-01-01 15:00"]),
        (["2020-01-01 03:00:00 UTC"], ["2020-01-01 03:00"]),
        (["2020-01-01 03:00:00.5 -03:30"], ["2020-01-01 06:30:00.5"]),
        (["13/01/2020 03:00:00 +0100"], ["2020-01-13 02:00"]),
        (["1/13/2020 3:05pm EST"], ["2020-01-13 15:05"]),
        (["Monday, January 13th, 2020"], ["2020-01-13"]),
        (["Q2 2020"], ["2020-04-01"]),
        (["13jan2020"], ["2020-01-13"]),
    ],
    ids=lambda cells: str(cells[0]),
)
def test_dates_as_courses_write_them(cells, expected):
    assert values(column(*cells)) == stamps(*expected)


def test_a_month_with_a_number_is_a_day_or_a_year_as_the_student_says():
    assert answered(column("Dec-21", "Jan-22")) == [
        stamps("2001-12-21", "2002-01-22"),
        stamps("2021-12-01", "2022-01-01"),
    ]
    assert answered(column("20-Mar", "21-Mar"))[0] == stamps("2001-03-20", "2001-03-21")


def test_years_on_both_sides_of_today_are_asked_about():
    now = pd.Timestamp.today().year
    text = column(*(f"14-Mar-{(now + ahead) % 100:02}" for ahead in (-2, 0, 3)))
    assert [now - 2, now, now + 3] in [[day.year for day in days] for days in answered(text)]


def test_large_numbers_are_not_dates():
    for cells in ([20231230, 20231299, 20240101, 20240102], [200001, 200002, 200003]):
        assert values(column(*cells)) == cells


def test_times_are_numbers():
    assert values(column("1:23.5", "0:59.0")) == [83.5, 59]
    assert values(column("59:24", "1:30:00")) == [0.99, 1.5]
    assert answered(column("10:30", "11:45")) == [[10.5, 11.75], [630, 705]]


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("# date average days/1958 3 1958.2 315.7/1958 4 1958.3 317.4/1958 5 1958.4 317.5", 4, 3),
        ("# year month/1958 3/1958 4", ["year", "month"], 2),
        ("a,mpfi,1.5,10/b,2bbl,2.5,20/a,2bbl,3.5,31", 4, 3),
        ("1,oops,3/2,5,6/3,4,8/4,7,7", 3, 4),
        ('"x","y"/"1",2.5,51/"2",5.5,63/"3",3.5,55', ["x", "y"], 3),
        ('"x","y"/"1",2,51/"2",5,63/"3",3,55', ["x", "y"], 3),
        ("Golf putts/From Berry, 1996, p. 2/x n y/2 1443 1346/3 694 577/4 455 337", [*"xny"], 3),
        (
            "Putts by distance, in feet, from Berry/Three more words/x n y/2 14 13/3 6 5",
            [*"xny"],
            2,
        ),
        ("Putting data/Berry, 1996, 2, 3/x n y/2 1443 1346/3 694 577/4 455 337", [*"xny"], 3),
        ("x,y,,Slope,1.3/1,2,,Intercept,0.1/2,2,,,/3,4,,,/4,5,,,", ["x", "y"], 4),
        ("x,y,,Slope,Intercept/1,2,,1.3,0.1/2,2/3,4/4,5", ["x", "y"], 4),
        ("x,y,Slope,Intercept/1,2,1.3,0.1/2,2,,/3,4,,/4,5,,", ["x", "y"], 4),
        ("x,y/1,2,,Slope,1.3/2,2,,Intercept,0.1/3,4/4,5/5,7", ["x", "y"], 5),
        ("x,y,,/1,2,Slope,1.3/2,2,Intercept,0.1/3,4,,/4,5,,/5,7,,", ["x", "y"], 5),
    ],
)
def test_the_header_is_found_or_the_columns_are_numbered(text, names, rows):
    frame = read(text).frame
    names = [f"Column {i + 1}" for i in range(names)] if isinstance(names, int) else names
    assert (list(frame), len(frame)) == (names, rows)


def test_a_repeated_high_value_is_no_code():
    assert read(column(1, 2, 3, 4, 5, 24, 24, 24), end="|").questions == ()


def test_any_row_can_be_left_out_or_brought_back():
    text = f"Class 7/{PUPILS}/Mean,5.5,68.6"
    table = read(text, keep_rows={3: False, 13: True})
    assert table.frame["Score"].tolist() == [*SCORES[1:], 68.6]
    gone = {row.number: row.left_out for row in table.preview if row.left_out}
    assert gone == {1: "text above the table", 3: "as you chose"}
    assert table.preview[-1] == (13, ("Mean", "5.5", "68.6"), "")
    # Leaving a pupil out does not turn the mean of all ten into data.
    assert read(text, keep_rows={3: False}).frame["Score"].tolist() == SCORES[1:]
    assert len(read("1,2/3,4/5,7", header_row=2, keep_rows={1: True}).frame) == 2
    assert len(read("1,2/3,4/5,7", header_row=NO_HEADER, keep_rows={1: False}).frame) == 2


def test_any_column_can_be_left_out_or_brought_back():
    table = read(PUPILS, keep_columns={"Name": True, "Hours": False})
    assert (list(table.frame), table.left_out) == (["Name", "Score"], {"Hours": "as you chose"})
    assert table.names == ("Name", "Hours", "Score")
    assert "id" in read("id,y/1,5/2,3/3,9", keep_columns={"id": True}).frame


@pytest.mark.parametrize(
    ("cells", "kind", "expected"),
    [
        (["7A", "8A", "x"], "number", [7, 8, None]),
        (
            [20231230, 20231231, 20240101, 20240102],
            "number",
            [20231230, 20231231, 20240101, 20240102],
        ),
        ([1999, 2004], "date", stamps("1999-01-01", "2004-01-01")),
        ([45292, 45293.5], "date", stamps("2024-01-01", "2024-01-02 12:00")),
        (["2020-01-01", "2020-01-02"], "category", ["2020-01-01", "2020-01-02"]),
        ([1, "NA", 2], "category", ["1", None, "2"]),
    ],
)
def test_a_column_takes_the_kind_it_is_given(cells, kind, expected):
    assert values(column(*cells), kinds={"a": kind}) == expected


@pytest.mark.parametrize(
    ("corrections", "cause"),
    [
        ({"kinds": {"Name": "number"}}, "“Name” cannot be read as numbers"),
        ({"kinds": {"Name": "colour"}}, "kind must be"),
        ({"keep_columns": {"Age": True}}, "no column named “Age”"),
        ({"keep_rows": {40: False}}, "no row 40"),
    ],
)
def test_a_correction_that_does_not_fit_is_refused(corrections, cause):
    with pytest.raises(TableError, match=cause):
        read(PUPILS, **corrections)
