"""Separators, headers, and the rows and columns that are not data."""

import pytest

from data import NO_HEADER, ReadOptions, read_table

XY = {"x": [1, 2, 4], "y": [3, 5, 6]}
ROWS = "1,3\n2,5\n4,6\n"


def read(text, **options):
    return read_table(text.encode(), "pasted.txt", ReadOptions(**options))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("A title, with a comma\nx,y\n" + ROWS, "Left out 1 row (row 1): text above"),
        ("Source,Me\nYear,2024\n\nx,y\n" + ROWS, "Left out 2 rows (rows 1 and 2): text above"),
        ("# a, b, c\n" * 60 + "x,y\n" + ROWS, "Left out 60 rows (rows 1 to 60)"),
        ("Size,\nx,y\n" + ROWS, "names are in row 2"),
        ("# x,y\n" + ROWS, "names are in row 1"),
        ("x,y\ns,m/s\n" + ROWS, "(row 2): units"),
        ("x,y\n-,kg\n" + ROWS, "(row 2): units"),
        ("x,y\n\n1,3\n  \n2,5\n,\n4,6\n\n", "Left out 3 rows (rows 2, 4 and 6): empty"),
        ("x,y\n" + ROWS + "Total,14\nMean,4.7\n", "(row 6): a summary"),
        ("x,y\n" + ROWS + ",14\n", "(row 5): a summary"),
        ("x,y\n1,3\n2,5\nSubtotal,8\n4,6\n", "(row 4): totals"),
        ("x,y\n" + ROWS + "\nRows:,3\nMade by,me\n", "(rows 6 and 7)"),
        ("x,y\n" + ROWS + "\nOther\na,b\n8,9\n", "(rows 6 to 8): another table"),
        ("x,y\n1,3\n2,5\n3,5,5\n4,6\n", "(row 4): more cells"),
        ("x,y,\n1,3,\n2,5,\n3,5,5,\n4,6,\n", "(row 4): more cells"),
        ("x y\n1 3\n7\n2 5\n4 6\n", "(row 3): too few cells"),
        ("id,x,y\n9,1,3\n4,2,5\n7,4,6\n", "Left out column “id”"),
        ("x,gap,y\n1,,3\n2,NA,5\n4,,6\n", "Left out column “gap”: it is empty"),
    ],
)
def test_what_is_not_data_is_left_out_and_named(text, note):
    table = read(text)
    assert table.frame.to_dict("list") == XY
    assert note in " ".join(table.notes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,5;2,5\n3,5;4\n", {"Column 1": [1.5, 3.5], "Column 2": [2.5, 4]}),
        ("1,5 2,5\n3,5 4,5\n", {"Column 1": [1.5, 3.5], "Column 2": [2.5, 4.5]}),
        ("0,1\n0.5,0.6\n", {"Column 1": [0, 0.5], "Column 2": [1, 0.6]}),
        ("My own made up data\nx y z\n1 2 3\n4 5 6\n", {"x": [1, 4], "y": [2, 5], "z": [3, 6]}),
        ("a, b\t2019 votes\n0,5\t1\n1,5\t2\n", {"a, b": [0.5, 1.5], "2019 votes": [1, 2]}),
        ("x\n1,5\n2,5\n", {"x": [1.5, 2.5]}),
        ("x,y\n1,5\n2,5\n", {"x": [1, 2], "y": [5, 5]}),
        ("a, m;b, s\n1,5;2,5\n3,5;4,5\n", {"a, m": [1.5, 3.5], "b, s": [2.5, 4.5]}),
        ("in town  n\nNew York  8\nOslo      1\n", {"in town": ["New York", "Oslo"], "n": [8, 1]}),
        ('t,n\n"a\nb ""c""",1\nd,2\n', {"t": ['a\nb "c"', "d"], "n": [1, 2]}),
        ("x,x,,x (2)\n1,2,3,4\n", {"x": [1], "x (3)": [2], "Column 3": [3], "x (2)": [4]}),
        ("$a_1$,*b*,<b>\n1,2,3\n", {"$a_1$": [1], "*b*": [2], "<b>": [3]}),
        ("# of rooms,y\n1,2\n", {"# of rooms": [1], "y": [2]}),
        ("c,y\n#FF0000,1\n#00FF00,2\n", {"c": ["#FF0000", "#00FF00"], "y": [1, 2]}),
        (",0,1\n0,1.5,2\n1,2.5,3\n", {"0": [1.5, 2.5], "1": [2, 3]}),
        ("n,y\na,2000\nb,35\nc,40\n", {"n": ["a", "b", "c"], "y": [2000, 35, 40]}),
        (
            "r,y\nAverage,1\nGood,2\nAverage,4\n",
            {"r": ["Average", "Good", "Average"], "y": [1, 2, 4]},
        ),
        ("s,y\nTotal,5\nMale,2\nTotal,6\n", {"s": ["Total", "Male", "Total"], "y": [5, 2, 6]}),
        ("x,y\n1,2\n2,4\n3,6\n6,12\n", {"x": [1, 2, 3, 6], "y": [2, 4, 6, 12]}),
        (",y\n1990,2\n1991,4\n", {"Column 1": [1990, 1991], "y": [2, 4]}),
        ("index,y\n100,2\n104,4\n", {"index": [100, 104], "y": [2, 4]}),
    ],
)
def test_data_that_resembles_something_else_is_kept(text, expected):
    assert read(text).frame.to_dict("list") == expected


@pytest.mark.parametrize("name", ["x", "day", "year", "n", "paid"])
def test_a_column_that_counts_stays_usable(name):
    assert read(f"{name},y\n1,5\n2,3\n3,9\n").frame[name].tolist() == [1, 2, 3]


def test_names_are_left_out_but_categories_stay():
    table = read("name,kind,y\n" + "".join(f"P{i},{'ab'[i % 2]},{i}\n" for i in range(30)))
    assert list(table.frame) == ["kind", "y"]
    assert "names or IDs" in table.left_out["name"]


def test_a_short_row_is_padded_and_named():
    table = read("x,y,z\n1,2,3\n4,5\n6,7,8\n")
    assert table.frame.fillna(-1)["z"].tolist() == [3, -1, 8]
    assert "too few cells in 1 row (row 3)" in " ".join(table.notes)


def test_a_world_bank_export_has_years_for_names():
    table = read(
        '"Data Source","Indicators",\n\n"Last Updated Date","2024-06-28",\n\n'
        '"Country Name","Country Code","1960","1961","1962",\n'
        '"Aruba","ABW","","1.5","2.5",\n"Chad","TCD","","5.5","6",\n"Peru","PER","","","",\n'
    )
    assert list(table.frame) == ["Country Name", "Country Code", "1961", "1962"]
    assert table.frame.fillna(-1)["1962"].tolist() == [2.5, 6, -1]


def test_a_eurostat_export_loses_its_flags():
    table = read("unit,geo\\time\t2020 \t2019 \nT,BE\t1.2 \t: \nT,DE\t1.3 p\t2 \nT,FR\t: c\t4 e\n")
    assert table.frame.fillna(-1).iloc[:, 1:].to_numpy().tolist() == [[1.2, -1], [1.3, 2], [-1, 4]]


def test_the_student_overrides_what_was_detected():
    assert read("1,5\n2,7\n", separator=";").frame["Column 1"].tolist() == [1.5, 2.7]
    assert read("x:y\n1:2\n", separator=":").frame.to_dict("list") == {"x": [1], "y": [2]}
    assert read("10,20\n1,2\n", header_row=1).frame.to_dict("list") == {"10": [1], "20": [2]}
    assert len(read("a,2020\nb,1\nc,2\n", header_row=NO_HEADER).frame) == 3
    assert read("x,y\n1.234,1\n", decimal=",").frame["x"].tolist() == [1234]
    polish = read_table("Łódź,y\n1,2\n".encode("cp1250"), "a.csv", ReadOptions(encoding="cp1250"))
    assert list(polish.frame) == ["Łódź", "y"]
