"""From a file's bytes to its sheets of cells, within limits. Raises Refused."""

import csv
import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO, StringIO
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from playnine.common.batches import paced
from playnine.common.refusals import Refused
from playnine.features.clubhouse.file.reading import START_BYTES, could_be_ours
from playnine.features.clubhouse.model.past import number_in

from . import workbook
from .refusals import SheetRefusal

# Eighty years of a game a day for four, hole by hole, is 117,000 rows, 1.4 million cells and 5 MB as CSV.
MAX_MEGABYTES = 16
MAX_UNPACKED_MEGABYTES = 200
MAX_ROWS = 250_000
MAX_COLUMNS = 200
MAX_CELLS = 4_000_000
MOST_SECONDS = 20
LONGEST_CELL = 200
WIDEST = 40_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = "\t;,| "
_UNSEEN = dict.fromkeys(map(ord, "\0\ufeff\u200b"))
_SAMPLE = 20_000
# Where the library finds several as likely, the earlier is taken.
_ENCODINGS = "utf_8 utf_16 utf_32 utf_16_le utf_16_be cp1252 cp1250 cp1251 cp1256 cp932 gb18030 mac_roman"
_USUAL = {"pl": "cp1250", "ru": "cp1251", "ar": "cp1256", "ja": "cp932", "zh-Hans": "gb18030"}

_one_workbook_at_a_time = threading.Lock()


class Line(NamedTuple):
    # As the spreadsheet numbers it.
    number: int
    cells: Sequence[str]
    # Of each cell, where a sheet has been turned on its side.
    numbers: Sequence[int] = ()

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def row_of(self, column: int) -> int:
        return self.numbers[column] if self.numbers else self.number


class Sheet(NamedTuple):
    name: str
    # Those that are not empty.
    lines: list[Line]


class Book(NamedTuple):
    sheets: list[Sheet]
    # If its letters can be read in several ways: each encoding with some words in it, the one used first.
    spellings: tuple[tuple[str, str], ...] = ()


def book_in(body: bytes, language: str = "", encoding: str = "") -> Book:
    """`language` is the keeper's, and `encoding` their choice among `spellings`."""
    if body.startswith(_WORKBOOKS):
        return Book(_workbook(body))
    if body.startswith(b"\x1f\x8b") or b'"play_nine"' in body[:100]:
        is_ours = could_be_ours(body[:START_BYTES])
        raise Refused(SheetRefusal.A_CLUBHOUSE_FILE if is_ours else SheetRefusal.NOT_A_SHEET)
    text, spellings = _text_in(body, encoding or _USUAL.get(language, ""), is_chosen=bool(encoding))
    # A spreadsheet may write out its empty rows, to the last.
    if not (text := text.rstrip(_SEPARATORS + "\r\n\0\x1a")):
        raise Refused(SheetRefusal.NO_SHEET)
    if len(re.findall("[\0-\x08]", text[:_SAMPLE])) > 1 + len(text[:_SAMPLE]) // 100:
        raise Refused(SheetRefusal.NOT_A_SHEET)
    separator = max(_SEPARATORS, key=lambda each: _numbers_found(text[:_SAMPLE], each))
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS or text.count(separator) > MAX_CELLS:
        raise too_many_cells()
    return Book([Sheet("", _lines(text, separator))], spellings)


def _text_in(body: bytes, wanted: str, *, is_chosen: bool) -> tuple[str, tuple[tuple[str, str], ...]]:
    # Seldom needed, and slow to import.
    from charset_normalizer import from_bytes

    order = _ENCODINGS.split()
    found = from_bytes(body, cp_isolation=order, threshold=1000)
    readings = [(each, min(each.could_be_from_charset, key=order.index)) for each in found]
    if not readings:
        raise Refused(SheetRefusal.NOT_A_SHEET)

    def doubt(reading: int) -> tuple[bool, bool, float, bool, int]:
        match, name = readings[reading]
        is_wanted = wanted in match.could_be_from_charset
        return name != "utf_8", not (is_chosen and is_wanted), match.chaos, not is_wanted, order.index(name)

    best, *others = (readings[each] for each in sorted(range(len(readings)), key=doubt))
    if best[1].startswith("utf"):
        return str(best[0]).removeprefix("\ufeff"), ()
    # A few names are too little for the library to be sure by, so the keeper is shown the other readings.
    spellings = tuple((name, _accented(str(each))) for each, name in (best, *others) if name[:3] != "utf")
    return str(best[0]), spellings if len(spellings) > 1 else ()


def _accented(text: str) -> str:
    words = re.findall(r'[^\0- ,;|"\d]+', text[: 50 * _SAMPLE])
    return " ".join([word[:20] for word in dict.fromkeys(words) if not word.isascii()][:3])


def _numbers_found(sample: str, separator: str) -> int:
    rows = [line.cells for line in _lines(sample, separator) if len(line.cells) > 1]
    return sum(number_in(cell) is not None for cells in rows for cell in cells)


def _lines(text: str, separator: str) -> list[Line]:
    with suppress(csv.Error):
        rows = csv.reader(
            StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
        )
        return _tidied(enumerate(rows, 1))
    # A stray quotation mark must not swallow the rows after it.
    lines = (line.rstrip("\n") for line in StringIO(text, newline=None))
    try:
        readers = (csv.reader([line], delimiter=separator, skipinitialspace=True) for line in lines)
        return _tidied(enumerate((next(each, []) for each in readers), 1))
    except csv.Error:
        raise Refused(SheetRefusal.NOT_A_SHEET) from None


def _tidied(rows: Iterable[tuple[int, list[str]]]) -> list[Line]:
    lines, wide = [], 0
    for number, cells in paced(rows):
        # Only a sheet with a column for each game has wide rows, and it has one for each player.
        wide += is_wide(cells)
        if len(cells) > WIDEST or wide > MAX_COLUMNS:
            raise too_wide()
        tidy = [_tidy(cell[:LONGEST_CELL]) for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            lines.append(Line(number, tuple(tidy)))
    return lines


def is_wide(cells: Sequence[str]) -> bool:
    return len(cells) - cells.count("") > MAX_COLUMNS


def too_wide() -> Refused:
    return Refused(SheetRefusal.TOO_WIDE, limit=MAX_COLUMNS)


# Most cells are the same few words and numbers, which are then held once.
@lru_cache(1024)
def _tidy(cell: str) -> str:
    text = " ".join(cell.translate(_UNSEEN).split())
    # A star points to a note, and a triangle is Japanese for a minus.
    text = re.sub(r"^[▲△](?=\d+$)", "-", re.sub(r"^([-−]?\d+) ?\*+$", r"\1", text))
    # Two ways to keep a spreadsheet from taking text for a formula. Our own files use the second.
    return re.sub(r"""^="(.*)"$|^'(?=[-=+@＝＋－＠\d])""", r"\1", text)


def _workbook(body: bytes) -> list[Sheet]:
    with suppress(BadZipFile, ValueError, NotImplementedError):
        if sum(each.file_size for each in ZipFile(BytesIO(body)).infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            raise Refused(SheetRefusal.UNPACKS_TOO_LARGE, limit=MAX_UNPACKED_MEGABYTES)
    command = [sys.executable, "-P", workbook.__file__, str(MAX_ROWS), str(MAX_CELLS)]
    # A serverless host puts the libraries on the path by itself.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        with _one_workbook_at_a_time:
            done = subprocess.run(
                command, input=body, capture_output=True, env=environment, timeout=MOST_SECONDS
            )
    except subprocess.TimeoutExpired:
        raise too_many_cells() from None
    if done.returncode:
        is_unreadable = done.returncode == workbook.UNREADABLE
        raise Refused(SheetRefusal.NOT_A_SHEET) if is_unreadable else too_many_cells()
    parts = re.split(rb'^(".*)$', done.stdout, flags=re.MULTILINE)[1:]
    return [
        Sheet(_tidy(json.loads(name)), _tidied(map(json.loads, rows.strip().splitlines())))
        for name, rows in zip(parts[::2], parts[1::2], strict=True)
    ]


def too_many_cells() -> Refused:
    return Refused(SheetRefusal.TOO_MANY_CELLS, limit=MAX_ROWS, cells=MAX_CELLS)
