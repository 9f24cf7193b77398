"""Workbooks, zips, limits, and files that are not tables."""

import datetime
import io
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from data import ReadOptions, TableError, read_table
from data.reading.model import ENCODINGS

CSV = b"x,y\n1,2\n3,5\n"
MEGABYTE = 2**20


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(change=lambda sheet: None, **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        change(sheet)
    book.save(file)
    return file.getvalue()


def edited_workbook(old, new):
    with zipfile.ZipFile(io.BytesIO(workbook(a=[["x", "y"], [1, 2]]))) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


def open_document(rows):
    with zipfile.ZipFile(Path(__file__).with_name("fixtures") / "open_document.ods") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    before, _, rest = parts["content.xml"].partition(b"<table:table-row")
    after = rest.rpartition(b"</table:table-row>")[2]
    xml = "".join(f"<table:table-row {row}</table:table-row>" for row in rows)
    return zipped(parts | {"content.xml": before + xml.encode() + after})


def ods_cell(value, attributes=""):
    return f'<table:table-cell office:value-type="float" office:value="{value}" {attributes}/>'


def shared_text():
    with zipfile.ZipFile(io.BytesIO(workbook(a=[["x"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    rows = "".join(f'<row r="{i}"><c r="A{i}" t="s"><v>0</v></c></row>' for i in range(1, 30_001))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'x' * 32_400}</t></si></sst>"
    return zipped(parts)


def understated_zip():
    content = bytearray(zipped({"a.csv": CSV * 100_000}))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 100)
    return bytes(content)


def test_the_first_sheet_with_a_table_is_read_and_others_can_be_chosen():
    content = workbook(Notes=[["Read me"]], A=[["x"], [1], [2]], B=[["y"], [3], [4]])
    table = read_table(content, "a.xlsx")
    assert (table.sheets, table.used.sheet) == (("Notes", "A", "B"), "A")
    assert read_table(content, "a.xlsx", ReadOptions(sheet="B")).frame["y"].tolist() == [3, 4]


def test_stored_numbers_and_dates_are_beyond_doubt_but_text_is_not():
    rows = [[1.234, datetime.date(2020, 3, 4), "1,234"], [0.1 + 0.7, None, "2,500"]]
    content = workbook(a=[["n", "d", "t"], *rows])
    assert [q.columns for q in read_table(content, "a.xlsx").questions] == [("t",)]
    frame = read_table(content, "a.xlsx", ReadOptions(decimal=",")).frame
    assert frame["n"].tolist() == [1.234, 0.1 + 0.7]
    assert frame["d"][0] == pd.Timestamp("2020-03-04")
    assert frame["t"].tolist() == [1.234, 2.5]


@pytest.mark.parametrize(
    "members",
    [
        {"API_GDP.csv": CSV, "Metadata_Country_API_GDP.csv": b"a,b\n9,9\n"},
        {"a.csv": CSV, "about.txt": b"Words"},
        {"a.xlsx": workbook(a=[["x", "y"], [1, 2], [3, 5]])},
    ],
    ids=["metadata", "description", "workbook"],
)
def test_a_zip_gives_its_one_table(members):
    assert read_table(zipped(members), "a.zip").frame.to_dict("list") == {"x": [1, 3], "y": [2, 5]}


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "utf_16", "cp1252"])
@pytest.mark.parametrize("text", ["£,y\n£5,2\n", "°C,y\n5,–2\n", "€ à m²,y\n5,1’200\n"])
def test_signs_survive_every_encoding(text, encoding):
    frame = read_table(text.encode(encoding), "a.csv").frame
    assert frame[text.split(",")[0]].tolist() == [5]


def test_a_merged_label_counts_for_each_of_its_rows():
    def merge(sheet):
        for area in ("A2:A4", "A5:A7", "A8:A10"):
            sheet.merge_cells(area)

    rows = [["group", "y"], *(["abc"[i // 3], i * i] for i in range(9))]
    assert "".join(read_table(workbook(merge, a=rows), "a.xlsx").frame["group"]) == "aaabbbccc"
    first = ">" + ods_cell(7, 'table:number-rows-spanned="2"') + ods_cell(1)
    second = 'table:visibility="collapse"><table:covered-table-cell/>' + ods_cell(2)
    table = read_table(open_document([first, second]), "a.ods")
    assert table.frame.to_numpy().tolist() == [[7, 1], [7, 2]]
    assert "hidden rows" in " ".join(table.notes)


def test_hidden_rows_are_read_with_a_note():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.title == "b"

    rows = [["x", "y"], [1, 2], [3, 5], [4, 4]]
    tables = [read_table(workbook(hide, a=rows, b=rows), "a", ReadOptions(sheet=s)) for s in "ab"]
    assert [(len(t.frame), "hidden rows" in " ".join(t.notes)) for t in tables] == [(3, 0), (3, 1)]


def test_formulas_without_results_say_what_to_do():
    table = read_table(workbook(a=[["x", "y"], [1, "=A2*2"], [2, "=A3*2"]]), "a.xlsx")
    assert "open it and save it again" in table.left_out["y"]


def test_stored_durations_are_numbers():
    laps = [datetime.time(0, 1, 23, 500_000), datetime.time(0, 0, 59)]
    shifts = [datetime.timedelta(hours=36, minutes=15), datetime.timedelta(minutes=30)]
    table = read_table(workbook(a=[["lap", "shift"], *zip(laps, shifts, strict=True)]), "a.xlsx")
    assert table.frame.to_dict("list") == {"lap": [83.5, 59], "shift": [36.25, 0.5]}
    assert table.units == {"lap": "seconds", "shift": "hours"}


@pytest.mark.parametrize(
    ("name", "encoding"), [("Рост", "cp1251"), ("身高", "gb18030"), ("身長", "cp932")]
)
def test_other_alphabets_are_on_the_menu(name, encoding):
    content = f"{name},y\n1,2\n".encode(encoding)
    assert encoding in ENCODINGS
    assert list(read_table(content, "a.csv", ReadOptions(encoding=encoding)).frame) == [name, "y"]


COSTLY = {
    "100 MB of text": shared_text,
    "line is over 1 MB": lambda: zipped({"a.csv": b"1," * (49 * MEGABYTE)}),
    "13,000,000 cells": lambda: zipped({"a.csv": (b"1," * 199 + b"1\n") * 240_000}),
    "stray cells": lambda: workbook(
        lambda sheet: sheet.cell(500_000, 24, 1), **{name: [] for name in "abcdefghij"}
    ),
    "sheet is too large": lambda: open_document(
        ['table:number-rows-repeated="900000">' + ods_cell(1, 'table:number-columns-repeated="99"')]
    ),
}


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("cause", COSTLY)
def test_a_small_file_that_costs_too_much_is_refused_within_1_gb_and_5_seconds(cause):
    script = """if True:
        import resource, sys, data
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
        data.read_table(sys.stdin.buffer.read(), "a")"""
    content, root = COSTLY[cause](), Path(__file__).parents[2]
    run = subprocess.run(
        [sys.executable, "-c", script], input=content, cwd=root, capture_output=True
    )
    assert len(content) < MEGABYTE
    assert cause in run.stderr.decode().splitlines()[-1]


REFUSALS = {
    "open it and save it again": lambda: workbook(a=[["x", "y"], ["=1+1", "=A2*2"]]),
    "SPSS": lambda: b"$FL2@(#) IBM SPSS",
    "SAS": lambda: bytes(12) + b"\xc2\xea\x81\x60",
    "R data": lambda: b"\x1f\x8b\x08",
    "Shift-JIS": lambda: "身長（㎝）,y\n1,2\n".encode("cp932"),
    "empty": lambda: b" \r\n",
    "no filled cells": lambda: b",,\n,,\n",
    "no rows of data": lambda: b"x,y\n",
    "No column holds numbers": lambda: b"a,b\nc,d\ne,f\n",
    "not look like a table": lambda: b"Hello there.\nThis is a letter of 3 lines.\nBye now\n",
    "Row 2 has a quotation mark": lambda: b'x,t\n1,"a\n2,b\n3,c\n',
    "2 names, but most rows have 3": lambda: b"x,y\n1,2,5\n2,3,5\n3,4,5\n",
    "PDF": lambda: b"%PDF-1.7\n1 0 obj\n",
    "image": lambda: b"\x89PNG\r\n\x1a\n",
    "web page": lambda: b"<!DOCTYPE html>\n<p>1,2</p>",
    "JSON": lambda: b'[{"x": 1, "y": 2}]',
    "old Office file": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "Word": lambda: zipped({"word/document.xml": b"<a/>"}),
    "binary": lambda: bytes(range(128)) * 9,
    "damaged or incomplete": lambda: workbook(a=[[1]])[:-40],
    "workbook is damaged": lambda: zipped({"xl/workbook.xml": b"<a"}),
    "zip or workbook is damaged": understated_zip,
    "several tables": lambda: zipped({"a.csv": CSV, "b.csv": CSV}),
    "holds no CSV": lambda: zipped({"a.png": b""}),
    "another zip": lambda: zipped({"a.zip": zipped({"a.csv": CSV})}),
    "25 MB": lambda: b"1" * (25 * MEGABYTE + 1),
    "100 MB": lambda: zipped({"a.csv": b"1" * (100 * MEGABYTE + 1)}),
    "500,000 rows": lambda: b"x\n" + b"1\n" * 500_001,
    "limit of 500,000": lambda: b"1\n" * 5_000_000,
    "200 columns": lambda: (b"1," * 200 + b"1\n") * 3,
    "limit of 200": lambda: b"1," * 1_000_000,
    "sheet is too large": lambda: edited_workbook(b'r="B2"', b'r="ZZ100000"'),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(TableError, match=cause):
        read_table(REFUSALS[cause](), "table.csv")


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (CSV, ReadOptions(header_row=9), "no row 9"),
        (CSV, ReadOptions(separator="ab"), "cannot be a separator"),
        (CSV, ReadOptions(decimal="x"), "decimal mark"),
        (b"\xe9,y\n1,2\n", ReadOptions(encoding="utf_8"), "cannot be read as UTF-8"),
        (workbook(a=[[1]]), ReadOptions(sheet="b"), "no sheet named"),
    ],
    ids=range(5),
)
def test_an_option_that_does_not_fit_is_refused(content, options, cause):
    with pytest.raises(TableError, match=cause):
        read_table(content, "a.csv", options)


def test_tables_at_the_limits_are_read():
    assert read_table(b"x\n" + b"1\n" * 500_000, "a.csv").frame.shape == (500_000, 1)
    assert read_table((b"1," * 199 + b"1\n") * 3, "a.csv").frame.shape == (3, 200)
