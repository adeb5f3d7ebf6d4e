"""A scrolling list of saved games, each with a button to open it and one to delete it."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QWidget

from qtapp.core.record import Cause, Record
from qtapp.games import GAMES
from qtapp.learning.people import People
from qtapp.storage.files import FileInUse, LockedFile
from qtapp.storage.record_store import StoredRecords
from qtapp.storage.saved_games import GameFile, load_or_set_aside, saved_at, saved_game_names
from qtapp.storage.tickets import is_ticket, tickets
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.ui.registry import cover_of, text_of
from qtapp.ui.screens.parts.file_dialogs import report_in_use
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, rescale, row
from qtapp.ui.widgets.page import entry
from qtapp.ui.widgets.scroll_area import ScrollArea
from qtapp.ui.widgets.sheet import Sheet, show_message

_PAGE_SIZE = 20


class Summary(NamedTuple):
    """What a list says of a game."""

    title: str
    players: str
    details: str


def _summary(path: Path, record: Record, people: People) -> Summary:
    setup, extras = people.refreshed(record.setup), record.extras
    text, scores = text_of(setup.game), extras.scores
    names = text.names(setup.players)
    players = list(names)
    if extras.finished and len(scores) == len(names):
        players = [f"{name} {text.score(score)}" for name, score in zip(names, scores, strict=True)]
    when = QDateTime.fromSecsSinceEpoch(int(saved_at(path)))
    details = [QLocale().toString(when, translate("Saved", "d MMM yyyy, HH:mm"))]
    details.append(translate("Saved", "%n move(s)", None, len(record.moves)))
    if setup.guests:
        details.append(translate("Saved", "network"))
    if extras.given_up:
        details.append(translate("Saved", "given up"))
    if extras.helped:
        details.append(translate("Saved", "with help"))
    return Summary(cover_of(setup.game.name).title, ", ".join(players), " · ".join(details))


class GameList(ScrollArea):
    """Reads files a page at a time, so that it opens at once however many there are."""

    chosen = Signal(object)
    """Carries the path."""
    changed = Signal()

    def __init__(self, action: str, *, finished: bool) -> None:
        super().__init__(QWidget())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._action, self._finished = action, finished
        self.paths: list[Path] = []
        self.damaged: list[Path] = []
        """Where the damaged files that it met have been put."""
        self._unread: list[str] = []
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def reload(self) -> None:
        self.paths, self.damaged, self._unread = [], [], []
        self._rows = column(gap=10)
        self.set_content(column(self._rows, None))
        self._unread = saved_game_names(finished=self._finished)
        if not self._finished:
            self._read_tickets()
        self._read_page()
        self.changed.emit()

    def _read_tickets(self) -> None:
        for path, ticket in tickets():
            if ticket.game in GAMES:
                where = translate("Saved", "Your seat at a table on the network")
                self._add(
                    path, Summary(cover_of(ticket.game).title, isolated(ticket.players), where)
                )

    def _scrolled(self, value: int) -> None:
        if value == self.verticalScrollBar().maximum():
            self._read_page()

    def _read_page(self) -> None:
        wanted = len(self.paths) + _PAGE_SIZE
        people = StoredRecords().people() if self._unread else People()
        while self._unread and len(self.paths) < wanted:
            path = Path(self._unread.pop(0))
            found = load_or_set_aside(path, self.damaged)
            if isinstance(found, Record):
                self._add(path, _summary(path, found, people))
            elif found is Cause.NEWER:
                newer = translate("Saved", "From a newer Tablée")
                self._add(path, Summary(isolated(path.stem), newer, ""))
        rescale(self)

    def _add(self, path: Path, summary: Summary) -> None:
        self.paths.append(path)
        title, players, details = summary
        button = entry(title, self._action, players, details, partial(self.chosen.emit, path))
        delete = Button(
            translate("Saved", "Delete this game"), partial(self._confirm, path, summary), "square"
        )
        line = row(button, delete.as_icon("remove"), gap=6)
        line.setStretch(0, 1)
        self._rows.addLayout(line)

    def _confirm(self, path: Path, summary: Summary) -> None:
        lines = (Label(text, "lead", wraps=True) for text in summary if text)
        sheet = Sheet(self.window(), translate("Saved", "Delete this game for good?"), *lines)
        sheet.add_button(translate("Saved", "Delete"), partial(self._delete, path))
        sheet.add_button(translate("Saved", "Keep it"), kind="primary").open()

    def _delete(self, path: Path) -> None:
        try:
            with (LockedFile if is_ticket(path) else GameFile)(path) as file:
                file.delete()
        except FileInUse:
            report_in_use(self.window())
        except OSError:
            text = translate("Saved", "Its folder may be read-only.")
            show_message(self.window(), translate("Saved", "The game was not deleted"), text)
        self.reload()


def report_damaged_files(screen: QWidget, paths: list[Path]) -> None:
    if paths:
        title = translate("Saved", "%n saved game(s) could not be read", None, len(paths))
        text = translate(
            "Saved",
            "Nothing was deleted. Opening the file may rescue its first moves.",
        )
        show_message(screen, title, text, "\n".join(isolated(str(path)) for path in paths[:3]))
