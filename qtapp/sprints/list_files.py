"""Reads the file of a class list as text, be it CSV or a workbook."""

import csv
import io
import os
import sys
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from threading import Timer

from charset_normalizer import from_bytes

from qtapp.core.errors import BadInput, Reason, quoted

if sys.platform == "linux":
    import resource

MOST_BYTES, MOST_WORKBOOK_BYTES = 1_000_000, 5_000_000
_MOST_SECONDS, _MOST_MEMORY = 5, 1_000_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How they begin, whatever their names."""


def load_sheets(path: Path) -> dict[str, str]:
    """By name, each sheet that holds anything. A text file is one sheet. Raises `BadInput`."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_WORKBOOK_BYTES + 1)
    except OSError as error:
        message = f"cannot read {quoted(str(path))}: {error.strerror}"
        raise BadInput(message, Reason("unreadable")) from error
    if data.startswith(_WORKBOOKS):
        return _read_workbook_apart(data)
    check_size(len(data))
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if data.startswith(b"%PDF") or text is None or "\0" in str(text):
        raise not_a_list()
    return {"": str(text)}


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise _too_large()


def not_a_list() -> BadInput:
    return BadInput("the file is no list; save it as CSV, .xlsx, .xls or .ods", Reason("not-text"))


def _too_large() -> BadInput:
    message = "the list is past the limit of 1 MB of text, or 5 MB for a workbook"
    return BadInput(message, Reason("too-large"))


def _read_workbook_apart(data: bytes) -> dict[str, str]:
    """In a process of its own: a small file can describe more cells than memory holds."""
    check_size(len(data), MOST_WORKBOOK_BYTES)
    try:
        with ProcessPoolExecutor(1, get_context("spawn"), _limit_this_process) as pool:
            sheets = pool.submit(_read_workbook, data).result()
    except (BrokenExecutor, MemoryError) as error:
        raise _too_large() from error
    if sheets is None:
        message = "the workbook cannot be read: it is damaged, has a password, or is no spreadsheet"
        raise BadInput(message, Reason("bad-workbook"))
    return sheets or {"": ""}


def _limit_this_process() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        most = resource.getrlimit(resource.RLIMIT_AS)[1]
        resource.setrlimit(resource.RLIMIT_AS, (min(_MOST_MEMORY, most % 2**64), most))
    timer = Timer(_MOST_SECONDS, os._exit, [1])
    timer.daemon = True
    timer.start()


def _read_workbook(data: bytes) -> dict[str, str] | None:
    """The sheets that are in sight, with tabs between cells. None if it cannot be read."""
    # Only the process that reads a workbook needs it.
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # noqa: PLC0415

    sheets = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in (x for x in book.sheets_metadata if x.visible == SheetVisibleEnum.Visible):
            text = io.StringIO()
            rows = book.get_sheet_by_name(each.name).to_python()
            csv.writer(text, "excel-tab").writerows(map(_cell, row) for row in rows if any(row))
            sheets[each.name] = text.getvalue()[: MOST_BYTES + 1]
    except MemoryError:
        raise
    except BaseException:
        return None
    return {name: text for name, text in sheets.items() if text.strip()}


def _cell(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
