"""Cuts the text of a class list into rows and cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from qtapp.core.errors import BadInput, Reason
from qtapp.core.players import plain_name
from qtapp.sprints.headings import is_total
from qtapp.sprints.list_files import MOST_BYTES, check_size, not_a_list

Row = tuple[str, ...]
_SEPARATORS = "\t;|,"
_LINES_LOOKED_AT = 60
_STRAY_SHARE = 4
"""A separator on no more than one line in so many makes no table."""
_NUMBERING = re.compile(r"^(\d+\s*[-.)]?|[-•*–])\s+")
_MARKUP = re.compile(r"\s*(<[?!]|<(html|table|\w+>\s*<\w)|\{\s*[\"\\]|\[\s*[{\"])", re.IGNORECASE)
"""How XML, a web page, RTF or JSON begins."""
_AFTER_A_NAME = re.compile(r"^([^\d:]+ [^\d:a-z][^\d:]*?) \d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}\b.*")
"""A birth date and all that follows it, as in a line that was copied from a PDF."""
_AND = re.compile(r",? (?:et|and|&) ", re.IGNORECASE)


def read_rows(text: str) -> list[Row]:
    """All of one length. The separator is the one that parts the most lines. Raises `BadInput`."""
    check_size(len(text))
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "")
    if _MARKUP.match(text):
        raise not_a_list()
    if text.count('"') % 2:
        raise BadInput("a quotation mark is never closed", Reason("open-quote"))
    lines = [line for line in io.StringIO(text, newline=None) if line.strip()]
    lines = [line for line in lines if not line.lstrip('"').lower().startswith("sep=")]
    if len(lines) == 1 and _AND.search(sentence := lines[0].strip().strip('"')):
        names = re.split(f"[{_SEPARATORS}]", _AND.sub(",", re.sub(r"(?<=\w\w)\.$", "", sentence)))
        return [(name,) for name in map(_cell, names) if name]
    head = lines[:_LINES_LOOKED_AT]
    separator = max(_SEPARATORS, key=lambda each: sum(len(x) > 1 for x in _split(head, each)))
    rows = _split(lines, separator)
    if 0 < _STRAY_SHARE * sum(1 for row in rows if len(row) > 1) <= len(rows):
        rows = [((", " if separator == "," else " ").join(filter(None, row)),) for row in rows]
    if all(len(row) == 1 for row in rows):
        rows = [(_AFTER_A_NAME.sub(r"\1", cell),) for (cell,) in rows]
    width = max(map(len, rows), default=0)
    if width * len(rows) > 2 * MOST_BYTES:
        raise BadInput("the rows are too uneven to be a list", Reason("not-text"))
    return [row + ("",) * (width - len(row)) for row in rows]


def line_of(row: Row) -> str:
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
