"""The levels of a column of text."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .grid import Cells, as_mask
from .report import Report, listed, quoted
from .spelling import MISSING, MISSING_VALUE
from .unusable import text_reason

_CODE = re.compile(r"(?!YES|TRUE|MALE)[A-Z]{2,5}")
_MOST_COMPARED = 2_000


def read_levels(name: str, cells: Cells, report: Report, *, numeric: bool) -> Cells | None:
    """The cells, with null for gaps and one spelling to a level. None if they are no categories.

    A column of words that the student has called a category keeps every word as it is written.
    """
    encoded = cells.dictionary_encode()
    codes, waiting = encoded.indices.to_numpy(), report.is_open(name)
    marks = MISSING_VALUE if numeric else {""} if name in report.options.kinds else MISSING
    missing = as_mask(pc.is_in(encoded.dictionary, pa.array(marks)))
    counts = np.bincount(codes)
    texts = encoded.dictionary
    if len(texts) <= _MOST_COMPARED and not waiting:
        written: list[str] = texts.to_pylist()
        if "NA" in marks and "NA" in written and _is_a_code(name, written, report):
            missing[written.index("NA")] = False
        known = [i for i in np.argsort(-counts, kind="stable").tolist() if not missing[i]]
        spelt = _one_spelling(name, [written[i] for i in known], report)
        texts = pa.array([spelt.get(text, text) for text in written], pa.string())
    distinct = len(texts.filter(pa.array(~missing)).unique())
    reason = None if waiting else text_reason(distinct, int(counts[~missing].sum()))
    if report.leave_out_column(name, reason):
        return None
    if not missing.any() and texts.equals(encoded.dictionary):
        return cells
    return texts.take(pa.array(codes, mask=missing[codes]))


def _is_a_code(name: str, texts: list[str], report: Report) -> bool:
    """Beside EU and APAC, NA is North America."""
    others = [text for text in texts if text not in MISSING]
    if 2 * sum(bool(_CODE.fullmatch(text)) for text in others) > len(others):
        report.note_column(name, "“NA” was kept as a category, since it looks like the others.")
        return True
    report.note_column(name, "“NA” means missing, unless you set the column to “category”.")
    return False


def _one_spelling(name: str, texts: list[str], report: Report) -> dict[str, str]:
    """For each text, the first of `texts` that differs from it only in spaces or capitals."""
    alike: dict[str, list[str]] = {}
    for text in texts:
        tidy = " ".join(text.split())
        alike.setdefault(tidy if name in report.options.kinds else tidy.casefold(), []).append(text)
    groups = [group for group in alike.values() if len(group) > 1]
    if not groups:
        return {}
    examples = listed([" = ".join(map(quoted, group[:3])) for group in groups], 3)
    if any(map(_capitals_may_matter, groups)):
        choice = report.ask(
            name,
            f"capitals in {name}",
            f"some values differ only in their capitals. Is it true that {examples}? "
            "Until you say, they are kept apart.",
            ("They are the same", "They are different"),
        )
        if choice != 0:
            return {}
    report.note_column(name, f"spellings were joined: {examples}.")
    return {text: " ".join(group[0].split()) for group in groups for text in group}


def _capitals_may_matter(group: list[str]) -> bool:
    """Clay and clay are one soil, but Aa and aa, or AaBb and aabb, are two genotypes."""
    texts = {" ".join(text.split()) for text in group}
    word = next(iter(texts)).lower()
    genes = re.fullmatch(r"(?:([a-z])\1)+|[a-z]", word)
    return len(texts) > 1 and genes is not None
