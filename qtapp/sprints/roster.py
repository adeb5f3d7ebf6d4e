"""Reads a list of pupils, as a school's software or a spreadsheet saves it, or as it is typed.

No row is dropped: each is an entry, which is a pupil or is left out.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from qtapp.core.errors import BadInput, Reason
from qtapp.sprints.headings import Heading, heading_of, is_adult, is_remark, may_be_a_name
from qtapp.sprints.list_rows import Row, line_of, read_rows
from qtapp.sprints.pupil_names import FullName, begins_with_family, split_name

MOST_PUPILS = 500
_MOST_ROWS = 4 * MOST_PUPILS
_ROWS_LOOKED_AT = 60
_WORDS = re.compile(r"[^\W\d_]{2}[^\d@_/]*|[^\W\d_]['’ ][^\d@_/]+")
_NO_NAMES = {"fille", "garçon", "féminin", "masculin", "girl", "boy", "female", "male"}


@dataclass(frozen=True)
class Columns:
    """Where the names are, from 0. With no `family`, the column `first` may hold whole names."""

    first: int
    family: int | None = None
    is_family_first: bool = False
    """The order in a whole name whose capitals do not show it."""
    used: int | None = None
    """That of a family name which, if it is given, comes before the other."""


class Entry(NamedTuple):
    """One name of a row. One that is left out has a best guess, in case it is a pupil."""

    line: str
    name: FullName
    is_pupil: bool


@dataclass(frozen=True)
class Roster:
    """The rows of a list. With no `columns`, they are unclear, and somebody must choose."""

    titles: tuple[Row, ...]
    """Those above the headings."""
    headings: Row
    rows: tuple[Row, ...]
    columns: tuple[Columns, ...]
    """Several, where a row has several pupils."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def entries(self, columns: Sequence[Columns]) -> list[Entry]:
        """The headings come among those that are left out."""
        above = (*self.titles, *([self.headings] if self.headings else []))
        found = [Entry(line_of(row), split_name(line_of(row)), False) for row in above]
        has_parents, seen = any(map(is_adult, self.headings)), set[FullName]()
        for row, own in self._places(columns):
            name = self._name(row, own)
            # With a row for each parent, a child comes twice.
            is_pupil = self._is_pupil(row, own) and not (has_parents and name in seen)
            seen.add(name)
            if name.first or not any(self._name(row, each).first for each in columns):
                found.append(
                    Entry(line_of(row), name if name.first else FullName(line_of(row)), is_pupil)
                )
        return list(_without_repeated_remarks(found))

    def _places(self, columns: Sequence[Columns]) -> list[tuple[Row, Columns]]:
        """Lists side by side are read one after the other, and brothers and sisters together."""
        if any(map(is_adult, self.headings)):
            return [(row, each) for row in self.rows for each in columns]
        return [(row, each) for each in columns for row in self.rows]

    def _cells(self, row: Row, columns: Columns) -> tuple[str, str]:
        families = (row[at] for at in (columns.used, columns.family) if at is not None)
        return row[columns.first], next(filter(None, families), "")

    def _name(self, row: Row, columns: Columns) -> FullName:
        first, family = self._cells(row, columns)
        is_first = self.headings and heading_of(self.headings[columns.first]) is Heading.FIRST
        if first and (is_first or columns.family is not None):
            return FullName(first, family)
        return split_name(first or family, is_family_first=columns.is_family_first)

    def _is_pupil(self, row: Row, columns: Columns) -> bool:
        first, family = self._cells(row, columns)
        roles = (
            x for x, y in zip(row, self.headings, strict=False) if heading_of(y) is Heading.ROLE
        )
        if row == self.headings or any(map(is_adult, roles)):
            return False
        if first and family:
            # With both names given, a family may be called anything.
            return not (is_remark(first) or re.search(r"[\d:]", family)) and first[0].isalpha()
        # A family name alone is no pupil, unless the cell has the first name too.
        is_named = bool(first) or any(map(str.isupper, family.split()[:-1]))
        return is_named and not is_remark(first or family)


def _without_repeated_remarks(entries: Sequence[Entry]) -> Iterator[Entry]:
    """A row that is left out is told once, however many lists it crosses."""
    told = set()
    for each in entries:
        if each.is_pupil or each not in told:
            yield each
        told.add(each)


def names_of(entries: Sequence[Entry]) -> list[FullName]:
    """Raises `BadInput` if there are too many."""
    check_count(len(names := [each.name for each in entries if each.is_pupil]))
    return names


def check_count(pupils: int, most: int = MOST_PUPILS) -> None:
    if pupils > most:
        message = f"the list has {pupils} names, and the limit is {MOST_PUPILS} pupils"
        raise BadInput(message, Reason("too-many-pupils", {"most": MOST_PUPILS}))


def read_roster(text: str) -> Roster:
    """Raises `BadInput`."""
    rows = read_rows(text)
    check_count(len(rows), _MOST_ROWS)
    at = _header_place(rows)
    titles, headings, body = ((), (), rows) if at is None else (rows[:at], rows[at], rows[at + 1 :])
    if len(body) == 1 and not headings and len(_name_columns(body)) > 2:
        body = [(cell,) for cell in body[0] if cell]
    if not body:
        raise BadInput("the list has no names", Reason("no-names"))
    columns = _columns_by_heading(headings, body) if headings else _columns_by_content(body)
    return Roster(tuple(titles), headings, tuple(body), tuple(columns))


def _header_place(rows: Sequence[Row]) -> int | None:
    """The first row with the most kinds of heading. Of equal ones in a row, the last.

    One heading alone counts only above all pupils, and if it is not somebody's name.
    """
    counts = [
        len(set(map(heading_of, row)) - {None, Heading.ROLE}) for row in rows[:_ROWS_LOOKED_AT]
    ]
    if not any(counts):
        return None
    first = at = counts.index(max(counts))
    while counts[at + 1 : at + 2] == [counts[at]] and not any(map(may_be_a_name, rows[at + 1])):
        at += 1
    if counts[at] > 1:
        return at
    cell = next(each for each in rows[at] if heading_of(each))
    is_a_name = may_be_a_name(cell) and (
        any(not is_remark(line_of(row)) for row in rows[:first])
        or any(rows[at][x] not in ("", cell) for x in _name_columns(rows[at + 1 :]))
    )
    return None if is_a_name else at


def _columns_by_heading(headings: Row, rows: Sequence[Row]) -> list[Columns]:
    kinds = list(map(heading_of, headings))

    def places(*wanted: Heading) -> list[int]:
        """Those of the first of these kinds that is there."""
        kind = next((each for each in wanted if each in kinds), wanted[0])
        return [at for at, each in enumerate(kinds) if each is kind]

    firsts, families = places(Heading.FIRST), places(Heading.FAMILY, Heading.NAME, Heading.USED)
    if not firsts and Heading.FAMILY in kinds:
        firsts = places(Heading.NAME)
    if firsts:
        # A second column of first names is another pupil's only if it has its own family name.
        used = dict(enumerate(places(Heading.USED)))
        pairs = enumerate(zip(firsts, families, strict=False))
        found = [Columns(first, family, used=used.get(at)) for at, (first, family) in pairs]
        return found or [Columns(at) for at in firsts if headings[at] == headings[firsts[0]]]
    return [
        Columns(at, None, kinds[at] is Heading.FAMILY_THEN_FIRST or _is_family_first(rows, at))
        for at in places(Heading.FAMILY_THEN_FIRST, Heading.WHOLE, Heading.NAME)
    ]


def _is_family_first(rows: Sequence[Row], column: int) -> bool:
    return 2 * sum(begins_with_family(row[column]) for row in rows) > len(rows)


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


def _columns_by_content(every_row: Sequence[Row]) -> list[Columns]:
    """Family names are known by their capitals, where first names have none."""
    fullest = max(sum(map(bool, row)) for row in every_row)
    rows = [
        row
        for row in every_row
        if sum(map(bool, row)) >= min(2, fullest) and not all(map(is_remark, filter(None, row)))
    ] or every_row
    filled = [at for at, cells in enumerate(zip(*rows, strict=True)) if any(cells)]
    found = _name_columns(rows)
    if len(only := filled if len(filled) == 1 else list(found)) == 1:
        is_unclear = all(row[only[0]].isupper() and " " in row[only[0]] for row in rows)
        return [] if is_unclear else [Columns(only[0], None, _is_family_first(rows, only[0]))]
    capitals = [at for at, cells in found.items() if 2 * sum(map(str.isupper, cells)) > len(cells)]
    if len(found) == 2 and len(capitals) == 1:
        return [Columns(min(found.keys() - capitals), capitals[0])]
    return []
