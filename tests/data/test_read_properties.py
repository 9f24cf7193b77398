"""Random tables, written in random dialects and read back."""

import csv
import io
from decimal import Decimal
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from data import TableError, read_table

quick = settings(max_examples=250, derandomize=True, deadline=None, database=None)
FILES = [path.read_bytes() for path in sorted(Path(__file__).with_name("fixtures").glob("[a-z]*"))]
NAMES = ["x", "y", "Größe", "price ($)", "a, b", 'the "z"', "T °C", "2019 votes", "p;q"]
WORDS = ["red", "Côte d'Or", "a, b", 'say "hi"', "two\nlines", "x;y"]
NEGATIVES = ["-{}", "({})", "{}-"]


def written(number, decimal, group, negative, dress):
    digits = f"{abs(number):,f}".translate({ord(","): group, ord("."): decimal})
    return (negative if number < 0 else "{}").format(dress.format(digits))


@st.composite
def files(draw):
    """A file, the table in it, and its decimal mark."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True))
    height = draw(st.integers(2, 12))
    decimal = draw(st.sampled_from(".,"))
    separator = draw(st.sampled_from(",;\t|"))
    # Only semicolons give a reason to doubt a lone 1.000.
    native = "," if decimal == "." else "." if separator == ";" else " "
    group = draw(st.sampled_from(["", "'", "\xa0", native]))
    negative, gap = draw(st.sampled_from(NEGATIVES)), draw(st.sampled_from(["", "NA", "#N/A"]))
    table, cells = {}, []
    for position, name in enumerate(names):
        if position > 1 and draw(st.booleans()):
            table[name] = draw(st.lists(st.sampled_from(WORDS), min_size=height, max_size=height))
            cells.append(table[name])
            continue
        places, dress = draw(st.integers(0, 4)), draw(st.sampled_from(["{}", "{}", "€{}", "{}%"]))
        number = st.integers(-(10**7), 10**7).map(lambda n, p=places: Decimal(n).scaleb(-p))
        cell = number if position == 0 else number | st.none()
        numbers = [draw(number)] + [draw(cell) for _ in range(height - 1)]
        table[name] = [None if n is None else float(n) for n in numbers]
        cells.append(
            [gap if n is None else written(n, decimal, group, negative, dress) for n in numbers]
        )
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=separator,
        lineterminator=draw(st.sampled_from(["\n", "\r\n"])),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
    )
    writer.writerows(draw(st.sampled_from([[], [["My data"], []], [["# made up"]]])))
    writer.writerows([names, *zip(*cells, strict=True)])
    writer.writerows(draw(st.sampled_from([[], [[], ["Source: made up"]]])))
    encoding = draw(st.sampled_from(["utf_8", "utf_8_sig", "utf_16", "cp1252"]))
    return text.getvalue().encode(encoding), table, decimal


@quick
@given(files())
def test_a_table_reads_back_exactly_once_its_questions_are_answered(file):
    content, expected, decimal = file
    table = read_table(content, "a.csv")
    options = table.used
    for question in table.questions:
        if question.topic.startswith("decimal"):
            is_decimal_mark = question.topic.endswith("point") == (decimal == ".")
            options = question.answer(question.choices[is_decimal_mark], options)
    table = read_table(content, "a.csv", options)
    frame = table.frame.astype(object).where(table.frame.notna(), None)
    assert frame.to_dict("list") == expected


def assert_read_or_refused_with_a_known_cause(content):
    try:
        frame = read_table(content, "a.csv").frame
    except TableError as error:
        assert "not laid out as a table" not in str(error), repr(error.__cause__)
    else:
        assert len(frame) > 0
        assert frame.columns.is_unique


@quick
@given(st.binary(max_size=60) | st.text('019,;.\t "\n\r#-/ax%(', max_size=60).map(str.encode))
def test_any_bytes_are_read_or_refused(content):
    assert_read_or_refused_with_a_known_cause(content)


@quick
@given(st.sampled_from(FILES), st.integers(0, 6000), st.integers(0, 30), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused(content, position, length, patch):
    position %= len(content)
    assert_read_or_refused_with_a_known_cause(
        content[:position] + patch + content[position + length :]
    )
