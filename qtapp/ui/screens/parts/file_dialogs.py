"""Choosing a file, and telling the player what is wrong with one."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from qtapp.core.errors import Reason
from qtapp.core.record import SUFFIX, BadRecord, Cause, Record
from qtapp.storage.files import write_atomically
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.ui.registry import cover_of
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet, show_message

if TYPE_CHECKING:
    from qtapp.table.table import Table

_log = logging.getLogger(__name__)
_last_folders: dict[str, Path] = {}
"""By kind of file, until the app is closed."""


def file_dialog(
    screen: QWidget, title: str, chosen: Callable[[Path], object], kinds: Sequence[str] = ()
) -> QFileDialog:
    """It is for saved games, unless other `kinds` of file are given."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    kinds = kinds or _or_any_file(_saved_games())
    start = folder if Path(folder).is_dir() else str(Path.home())
    dialog = QFileDialog(screen, title, start, ";;".join(kinds))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(screen.size() * 0.8)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog


def ask_for_file(screen: QWidget, title: str, kind: str, chosen: Callable[[Path], object]) -> None:
    """One that exists. `kind` is the dialog's first filter. It opens at the last one's folder."""
    dialog = file_dialog(screen, title, chosen, _or_any_file(kind))
    if kind in _last_folders and _last_folders[kind].is_dir():
        dialog.setDirectory(str(_last_folders[kind]))
    dialog.fileSelected.connect(lambda name: _last_folders.update({kind: Path(name).parent}))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_open(screen: QWidget, chosen: Callable[[Path], object]) -> None:
    ask_for_file(screen, translate("Files", "Open a game"), _saved_games(), chosen)


def _saved_games() -> str:
    return translate("Files", "Tablée games") + f" (*{SUFFIX})"


def _or_any_file(kind: str) -> tuple[str, str]:
    return kind, translate("Files", "All files") + " (*)"


def report_not_written(screen: QWidget, path: Path, error: OSError) -> None:
    _log.warning("%r was not written: %s", str(path), error)
    text = translate("Files", "The disk may be full, or the folder read-only. Try another place.")
    show_message(screen, translate("Files", "The copy was not saved"), text, isolated(str(path)))


def ask_to_write(
    screen: QWidget,
    name: str,
    kinds: Mapping[str, Callable[[], bytes]],
    done: str,
    *,
    title: str = "",
    can_open: bool = True,
) -> None:
    """Export a file. `kinds` gives what makes each form of it, by label, the usual one first."""
    stem, _, suffix = name.rpartition(".")
    makers = {f"{label} (*.{suffix})": make for label, make in kinds.items()}

    def save(path: Path) -> None:
        try:
            write_atomically(path, makers[dialog.selectedNameFilter()]())
        except OSError as error:
            report_not_written(screen, path, error)
        else:
            sheet = Sheet(screen, done, Label(isolated(str(path)), "lead", wraps=True))
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
            if can_open:
                sheet.add_button(translate("Files", "Open it"), show)
            sheet.add_button(translate("Sheet", "Close"), kind="primary").open()

    dialog = file_dialog(screen, title or translate("Progress", "Export"), save, list(makers))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(re.sub(r"[^\w -]", "", stem) + f".{suffix}")
    dialog.open()


def ask_to_save(screen: QWidget, table: "Table", saved: Callable[[Path], object]) -> None:
    def save(path: Path) -> None:
        record = table.record()
        assert record is not None
        try:
            write_atomically(path, record.to_bytes())
        except OSError as error:
            report_not_written(screen, path, error)
        else:
            table.waive_unsaved_moves()
            saved(path)

    dialog = file_dialog(screen, translate("Files", "Save a copy of this game"), save)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.selectFile(f"{cover_of(table.game.name).title} {date.today()}{SUFFIX}")
    dialog.open()


def ask_about_unsaved(screen: QWidget, table: "Table", leave: Callable[[], object]) -> None:
    def lose_moves() -> None:
        table.waive_unsaved_moves()
        leave()

    text = translate(
        "Files",
        "The disk is full or read-only. To keep the last moves, save a copy somewhere else.",
    )
    if table.is_result_pending:
        text += " " + translate("Files", "Without them, its result will not be in Progress.")
    sheet = Sheet(
        screen, translate("Files", "This game is not saved"), Label(text, "lead", wraps=True)
    )
    sheet.add_button(translate("Files", "Lose the moves"), lose_moves)
    sheet.add_button(translate("Files", "Stay"))
    save_as = partial(ask_to_save, screen, table, lambda _path: leave())
    sheet.add_button(translate("Table", "Save as…"), save_as, "primary").open()


def _detail(error: BadRecord) -> str:
    """Where a damaged file goes wrong."""
    reason = error.reason or Reason("")
    return {
        "line": translate("Files", "The fault is at line {line}."),
        "field": translate("Files", "The field “{field}” is missing or wrong."),
        "encoding": translate("Files", "Its text is neither UTF-8 nor UTF-16."),
    }.get(reason.code, "").format_map(reason.data)


def _cause(error: BadRecord) -> str:
    text = {
        Cause.UNREADABLE: translate("Files", "The file is not there, or cannot be read."),
        Cause.EMPTY: translate("Files", "The file is empty."),
        Cause.CUT_SHORT: translate("Files", "The end of the file is missing."),
        Cause.NOT_OURS: translate("Files", "The file is not a game saved by Tablée."),
        Cause.NEWER: translate(
            "Files", "It was saved by a newer Tablée. Update this one to open it."
        ),
        Cause.TOO_LARGE: translate("Files", "The file is far larger than any real game."),
        Cause.DAMAGED: translate("Files", "The file is damaged."),
        Cause.BAD_MOVE: translate("Files", "Move {number}, {move}, is against the rules."),
    }[error.cause]
    return text.format(
        number=len(error.valid_prefix.moves) + 1 if error.valid_prefix else 0, move=error.move
    )


def report_bad_file(
    screen: QWidget, path: Path, error: BadRecord, go_on: Callable[[Record], object]
) -> None:
    """Name the cause, and offer the moves that are intact."""
    intact = error.valid_prefix
    try:
        if intact:
            intact.replay()
    except BadRecord as earlier:
        intact = earlier.valid_prefix
    lines = [
        Label(_cause(error), "lead", wraps=True),
        Label(f"{isolated(path.name)}\n{_detail(error)}".strip(), "quiet", wraps=True),
    ]
    if intact and intact.moves:
        text = translate(
            "Files",
            "The first %n move(s) are intact: you can go on from there.",
            None,
            len(intact.moves),
        )
        lines.insert(1, Label(text, "lead", wraps=True))
    title = translate("Files", "This game cannot be opened")
    if intact and intact.moves:
        title = translate("Files", "Part of this game is lost")
    sheet = Sheet(screen, title, *lines)
    sheet.add_button(translate("Files", "Close"))
    if intact and intact.moves:
        sheet.add_button(translate("Files", "Go on from there"), lambda: go_on(intact), "primary")
    sheet.open()


def offer_continuation(
    screen: QWidget, go_on: Callable[[], object], open_copy: Callable[[], object]
) -> None:
    text = translate(
        "Files", "You have played on since this copy was saved. The copy itself never changes."
    )
    sheet = Sheet(
        screen, translate("Files", "This game has gone further"), Label(text, "lead", wraps=True)
    )
    sheet.add_button(translate("Files", "Open the copy"), open_copy)
    sheet.add_button(translate("Files", "Continue the game"), go_on, "primary").open()


def report_in_use(screen: QWidget) -> None:
    text = translate("Files", "Another Tablée window is playing it. Close that one first.")
    show_message(screen, translate("Files", "This game is open elsewhere"), text)
