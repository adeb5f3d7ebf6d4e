"""The dialogs of "Back up everything" and "Restore"."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from qtapp.core.errors import BadInput, Reason
from qtapp.storage.archive import SUFFIX, look_into, make_archive, restore_archive
from qtapp.storage.settings import SETTINGS
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.text.numbers import short_date
from qtapp.text.records import why_unusable
from qtapp.ui.screens.parts.file_dialogs import ask_for_file, ask_to_write
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet, show_message


def _kind() -> str:
    return translate("Backup", "Tablée backups")


def ask_to_back_up(screen: QWidget) -> None:
    done, title = (
        translate("Backup", "Everything is backed up"),
        translate("Backup", "Back up everything"),
    )
    name = f"Tablée {date.today()}.{SUFFIX}"
    ask_to_write(screen, name, {_kind(): make_archive}, done, title=title, can_open=False)


def ask_to_restore(screen: QWidget, confirmed: Callable[[Path], object]) -> None:
    chosen = partial(confirm_restoring, screen, confirmed)
    ask_for_file(screen, translate("Backup", "Restore"), f"{_kind()} (*.{SUFFIX})", chosen)


def confirm_restoring(screen: QWidget, confirmed: Callable[[Path], object], path: Path) -> None:
    try:
        day, people, classes, games = look_into(path)
    except (BadInput, OSError) as error:
        _report_failure(screen, path, error)
        return
    held = translate("Backup", "People: {people}. Classes: {classes}. Saved games: {games}.")
    text = translate(
        "Backup",
        "The people, records, classes and settings on this computer go, and those of the backup "
        "take their place. The saved games here stay.",
    )
    sheet = Sheet(
        screen,
        translate("Backup", "Restore the backup of {day}?").format(day=short_date(day)),
        Label(held.format(people=people, classes=classes, games=games), "strong", wraps=True),
        Label(text, "lead", wraps=True),
    )
    sheet.add_button(translate("Backup", "Back up first…"), partial(ask_to_back_up, screen))
    sheet.add_button(translate("Backup", "Restore"), partial(confirmed, path))
    sheet.add_button(translate("Progress", "Cancel"), kind="primary").open()


def restore(window: QWidget, path: Path, go_home: Callable[[], object]) -> None:
    try:
        restore_archive(path)
    except (BadInput, OSError) as error:
        go_home()
        _report_failure(window, path, error)
    else:
        go_home()
        SETTINGS.reload()
        text = translate(
            "Backup", "The records, classes, settings and games of the backup are here."
        )
        show_message(window, translate("Backup", "The backup is restored"), text)


def _report_failure(screen: QWidget, path: Path, error: BadInput | OSError) -> None:
    text = translate("Backup", "The file is damaged, or is no backup made by Tablée.")
    if isinstance(error, OSError):
        is_unread = error.filename == str(path)
        text = (
            translate("Files", "The file is not there, or cannot be read.")
            if is_unread
            else why_unusable(error)
        )
    elif error.reason == Reason("newer"):
        text = translate("Files", "It was saved by a newer Tablée. Update this one to open it.")
    elif error.reason == Reason("too-large"):
        text = translate("Backup", "It holds more than the limit of 2 GB.")
    show_message(
        screen, translate("Backup", "The backup was not restored"), text, isolated(path.name)
    )
