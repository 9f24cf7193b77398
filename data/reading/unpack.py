"""From an upload to the bytes of one table, or the parts of one workbook."""

import io
import re
import zipfile
from pathlib import PurePosixPath

from .model import MAX_UNPACKED_MB, MAX_UPLOAD_MB, MEGABYTE, TableError
from .report import Report, listed, quoted

ADVICE = "Save the table as CSV or XLSX."
MAX_MEMBERS = 2_000
_OTHER_FORMATS = {
    rb"%PDF-": "a PDF document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP": "an image",
    rb"\$FL[23]|.{40}ASCII SPSS PORT": "an SPSS data file",
    rb"\x00{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB": "a SAS data file",
    rb"RD[XAB][23]\n|X\n\x00\x00\x00": "an R data file",
    rb"MATLAB \d": "a MATLAB file",
    rb"\x89HDF|CDF[\x01\x02]": "an HDF5 or NetCDF file",
    rb"PAR1\x15|ARROW1\x00": "a Parquet or Feather file",
    rb"\x93NUMPY|\x80[\x04\x05]\x95": "a NumPy or pickle file",
    rb"SQLite format 3": "an SQLite database",
    rb"\x1f\x8b|\xfd7zXZ|BZh\d1AY": "an R data file (.rds, .RData) or a .gz, .xz or .bz2 archive",
    rb"7z\xbc\xaf|Rar!\x1a": "an archive other than a zip",
    rb"\{\\rtf": "a rich-text document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table|head|meta)": "a web page or XML",
    rb'(\xef\xbb\xbf)?\s*(\[\s*[\[{]|\{\s*")': "JSON",
    rb"version https://git-lfs": "a Git LFS pointer to the real file",
}
_OTHER_PACKAGES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "content.xml": "an OpenDocument file other than a spreadsheet",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "Index/Document.iwa": "an Apple Numbers or Pages file",
}
_TABLE_SUFFIXES = (
    {".csv", ".tsv", ".xlsx", ".xlsm"},
    {".xls", ".ods", ".dta"},
    {".txt", ".dat", ".data", ".tab", ".zip"},
)
_NOT_DATA = re.compile(r"(^|/)(__MACOSX/|\.|~\$|read_?me|licen[cs]e|metadata_)", re.IGNORECASE)


def unpack(content: bytes, report: Report) -> bytes | dict[str, bytes]:
    """The bytes of one file, or the parts of an XLSX or ODS workbook by their names."""
    if len(content) > MAX_UPLOAD_MB * MEGABYTE:
        raise TableError(f"The file is larger than the limit of {MAX_UPLOAD_MB} MB.")
    return _unpack(content, report, nested=False)


def _unpack(content: bytes, report: Report, nested: bool) -> bytes | dict[str, bytes]:
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        for signature, kind in _OTHER_FORMATS.items():
            if re.match(signature, content[:200], re.DOTALL):
                raise TableError(f"This file is {kind}, which cannot be read here. {ADVICE}")
        return content
    members = _members(content)
    if "xl/workbook.xml" in members or b".spreadsheet" in members.get("mimetype", b""):
        return members
    for marker, kind in _OTHER_PACKAGES.items():
        if marker in members:
            raise TableError(f"This file is {kind}, which cannot be read here. {ADVICE}")
    if nested:
        raise TableError("The zip holds another zip. Unpack it and upload the table itself.")
    name = _only_table(list(members))
    report.note(f"Took {quoted(name)} from the zip.")
    return _unpack(members[name], report, nested=True)


def _members(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _check(entries)
            # Reading no more than the declared size also stops an archive that understates it.
            return {e.filename: archive.open(e).read(e.file_size) for e in entries}
    except TableError:
        raise
    except Exception as error:  # zipfile and zlib report damage through many unrelated types
        raise TableError("The zip or workbook is damaged or incomplete. Save it again.") from error


def _check(entries: list[zipfile.ZipInfo]) -> None:
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_MB * MEGABYTE:
        raise TableError(f"Unpacked, the file is larger than the limit of {MAX_UNPACKED_MB} MB.")
    if len(entries) > MAX_MEMBERS:
        raise TableError(f"The zip holds more than {MAX_MEMBERS:,} files. Upload just the table.")
    if any(entry.flag_bits & 1 for entry in entries):
        raise TableError("The zip is protected by a password. Unpack it and upload the table.")
    # zipfile cannot bound the output of the other methods.
    if any(e.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for e in entries):
        raise TableError("The zip uses an unusual compression. Unpack it and upload the table.")


def _only_table(names: list[str]) -> str:
    names = [name for name in names if not _NOT_DATA.search(name)]
    for suffixes in _TABLE_SUFFIXES:
        tables = [name for name in names if PurePosixPath(name).suffix.lower() in suffixes]
        if len(tables) == 1:
            return tables[0]
        if tables:
            found = listed([quoted(name) for name in tables])
            raise TableError(f"The zip holds several tables ({found}). Upload just one of them.")
    raise TableError("The zip holds no CSV, TSV or TXT file, workbook or Stata file.")
