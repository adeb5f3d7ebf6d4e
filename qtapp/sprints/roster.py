"""Reads a list of pupils, as a school's software or a spreadsheet saves it, or as it is typed."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from qtapp.core.errors import BadInput, Reason, quoted
from qtapp.core.players import plain_name
from qtapp.sprints.headings import Heading, heading_of, is_title, is_total
from qtapp.sprints.pupil_names import FullName, begins_with_family, split_name

MOST_BYTES, MOST_PUPILS = 1_000_000, 500

Row = tuple[str, ...]

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman"]
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
"""How a workbook or a PDF begins."""
_SEPARATORS = "\t;|,"
_LINES_LOOKED_AT = 60
_STRAY_SHARE = 4
"""A separator on no more than one line in so many makes no table."""
_NUMBERING = re.compile(r"^(\d+\s*[-.)]?|[-•*–])\s+")
_WORDS = re.compile(r"[^\W\d_]{2}[^\d@_/]*|[^\W\d_]['’][^\d@_/]+")
_NO_NAMES = {"fille", "garçon", "féminin", "masculin", "girl", "boy", "female", "male"}


@dataclass(frozen=True)
class Columns:
    """Where the names are, from 0. With no `family`, the column `first` may hold whole names."""

    first: int
    family: int | None = None
    is_family_first: bool = False
    """The order in a whole name whose capitals do not show it."""


@dataclass(frozen=True)
class Roster:
    """The rows of a list. `columns` is None if they are unclear, and somebody must choose."""

    headings: Row
    rows: tuple[Row, ...]
    left_out: tuple[str, ...]
    """The lines that were taken for a title or a total."""
    columns: Columns | None

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def names(self, columns: Columns) -> list[FullName]:
        """A row with nothing in those columns is no pupil."""
        is_whole = columns.family is None and not self._is_first_names(columns.first)
        names = []
        for row in self.rows:
            first, family = (
                row[columns.first],
                "" if columns.family is None else row[columns.family],
            )
            if is_whole or not first:
                names.append(split_name(first or family, is_family_first=columns.is_family_first))
            else:
                names.append(FullName(first, family))
        return [each for each in names if each.first]

    def _is_first_names(self, column: int) -> bool:
        return bool(self.headings) and heading_of(self.headings[column]) is Heading.FIRST


def load_text(path: Path) -> str:
    """Raises `BadInput`."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        message = f"cannot read {quoted(str(path))}: {error.strerror}"
        raise BadInput(message, Reason("unreadable")) from error
    _check_size(len(data))
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if data.startswith(_NOT_TEXT) or text is None or "\0" in str(text):
        raise BadInput("the file is not text; save the list as CSV", Reason("not-text"))
    return str(text)


def read_roster(text: str) -> Roster:
    """Raises `BadInput`."""
    _check_size(len(text))
    rows = _rows(unicodedata.normalize("NFC", text))
    at = _header_place(rows)
    start = _title_length(rows) if at is None else at + 1
    headings = () if at is None else rows[at]
    body = [row for row in rows[start:] if row != headings]
    pupils = tuple(row for row in body if not is_total(_line(row)))
    left_out = (*rows[: start if at is None else at], *(x for x in body if is_total(_line(x))))
    if len(pupils) == 1 and not headings and len(_name_columns(pupils)) > 2:
        pupils = tuple((cell,) for cell in pupils[0] if cell)
    if not pupils:
        raise BadInput("the list has no names", Reason("no-names"))
    check_count(len(pupils))
    columns = _columns_by_heading(headings) if headings else _columns_by_content(pupils)
    return Roster(headings, pupils, tuple(map(_line, left_out)), columns)


def check_count(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        message = f"the list has {pupils} pupils, and the limit is {MOST_PUPILS}"
        raise BadInput(message, Reason("too-many-pupils", {"most": MOST_PUPILS}))


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput("the list is larger than the limit of 1 MB", Reason("too-large"))


def _line(row: Row) -> str:
    return " ".join(filter(None, row))


def _cell(text: str) -> str:
    """Without the number or the bullet of a typed list."""
    text = plain_name(text)
    return text if is_total(text) else _NUMBERING.sub("", text)


def _split(lines: Iterable[str], separator: str) -> list[Row]:
    """The rows that have a letter or a digit."""
    try:
        found = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        rows = [tuple(map(_cell, row)) for row in found]
    except csv.Error as error:
        raise BadInput(f"the list is not CSV: {error}", Reason("not-text")) from error
    return [row for row in rows if any(map(str.isalnum, "".join(row)))]


def _rows(text: str) -> list[Row]:
    """All of one length. The separator is the one that parts the most lines."""
    lines = [line for line in io.StringIO(text, newline=None) if line.strip()]
    lines = [line for line in lines if not line.lstrip('\ufeff"').lower().startswith("sep=")]
    head = lines[:_LINES_LOOKED_AT]
    separator = max(_SEPARATORS, key=lambda each: sum(len(x) > 1 for x in _split(head, each)))
    if text.count('"') % 2:
        raise BadInput("a quotation mark is never closed", Reason("open-quote"))
    rows = _split((line.lstrip("\ufeff") for line in lines), separator)
    if 0 < _STRAY_SHARE * sum(1 for row in rows if len(row) > 1) <= len(rows):
        rows = [((", " if separator == "," else " ").join(filter(None, row)),) for row in rows]
    width = max(map(len, rows), default=0)
    if width * len(rows) > 2 * MOST_BYTES:
        raise BadInput("the rows are too uneven to be a list", Reason("not-text"))
    return [row + ("",) * (width - len(row)) for row in rows]


def _header_place(rows: Sequence[Row]) -> int | None:
    """The first row with the most kinds of heading. Of equal ones in a row, the last."""
    counts = [len(set(map(heading_of, row)) - {None}) for row in rows[:_LINES_LOOKED_AT]]
    if not any(counts):
        return None
    at = counts.index(max(counts))
    while counts[at + 1 : at + 2] == [counts[at]]:
        at += 1
    return at


def _title_length(rows: Sequence[Row]) -> int:
    """With no header, a title is known by its words, or by standing alone above full rows."""
    usual = Counter(sum(map(bool, row)) for row in rows).most_common(1)
    for at, row in enumerate(rows):
        filled, is_wide = sum(map(bool, row)), usual[0][0] > 2
        if not (is_title(_line(row)) and filled < max(2, usual[0][0])) and not (
            is_wide and filled == 1
        ):
            return at
    return len(rows)


def _columns_by_heading(headings: Row) -> Columns | None:
    kinds = list(map(heading_of, headings))

    def find(*wanted: Heading) -> int | None:
        return next((kinds.index(each) for each in wanted if each in kinds), None)

    first, family, name = find(Heading.FIRST), find(Heading.FAMILY), find(Heading.NAME)
    if first is not None:
        return Columns(first, name if family is None else family)
    if family is not None and name is not None:
        return Columns(name, family)
    whole = find(Heading.FAMILY_THEN_FIRST, Heading.WHOLE, Heading.NAME)
    return (
        None if whole is None else Columns(whole, None, kinds[whole] is Heading.FAMILY_THEN_FIRST)
    )


def _name_columns(rows: Sequence[Row]) -> dict[int, list[str]]:
    """Those that hold words, and not the same one or two all the way down."""
    columns = {at: list(filter(None, cells)) for at, cells in enumerate(zip(*rows, strict=True))}
    return {
        at: cells
        for at, cells in columns.items()
        if 2 * sum(1 for each in cells if _WORDS.fullmatch(each)) > len(cells)
        and (len(set(cells)) > 1 or len(cells) < 3)
        and not _NO_NAMES.issuperset(map(str.casefold, cells))
    }


def _columns_by_content(rows: Sequence[Row]) -> Columns | None:
    """Family names are known by their capitals, where first names have none."""
    filled = [at for at, cells in enumerate(zip(*rows, strict=True)) if any(cells)]
    found = _name_columns(rows)
    if len(only := filled if len(filled) == 1 else list(found)) == 1:
        cells = [row[only[0]] for row in rows]
        is_unclear = all(each.isupper() and " " in each for each in cells)
        is_family_first = 2 * sum(map(begins_with_family, cells)) > len(cells)
        return None if is_unclear else Columns(only[0], None, is_family_first)
    capitals = [at for at, cells in found.items() if all(map(str.isupper, cells))]
    if len(found) == 2 and len(capitals) == 1:
        return Columns(min(found.keys() - capitals), capitals[0])
    return None
