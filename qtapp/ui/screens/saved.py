"""The player's saved games: the list of those to continue, and the screen of them all."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QWidget

from qtapp.core.fields import optional, whole_rows
from qtapp.core.record import BadRecord, Cause, Record, load
from qtapp.games import GAMES
from qtapp.play.library import GameFile, saved_at, saved_games
from qtapp.play.storage import HeldFile, InUse, set_aside
from qtapp.play.tickets import is_ticket, tickets
from qtapp.ui.felt.boxes import column, rescale, row
from qtapp.ui.felt.names import Names
from qtapp.ui.felt.pages import Page, Scroller, card, entry
from qtapp.ui.felt.widgets import Button, Label
from qtapp.ui.screens.files import ask_to_open, say_in_use
from qtapp.ui.screens.sheet import Sheet, notice
from qtapp.ui.screens.shelf import cover_of, presentation_of

translate = QCoreApplication.translate

_A_PAGE = 20


class Summary(NamedTuple):
    """What a list says of a game."""

    title: str
    players: str
    details: str


def _summary(path: Path, record: Record) -> Summary:
    setup, extras = record.setup, record.extras
    presentation, names = presentation_of(setup.game), Names(setup.players)
    scores = next(iter(whole_rows([extras.get("scores")])), [])
    players = list(names)
    if optional(extras, "finished", False) and len(scores) == len(names):
        players = [
            f"{name} {presentation.score(score)}" for name, score in zip(names, scores, strict=True)
        ]
    when = QDateTime.fromSecsSinceEpoch(int(saved_at(path)))
    details = [QLocale().toString(when, translate("Saved", "d MMM yyyy, HH:mm"))]
    details.append(translate("Saved", "%n move(s)", None, len(record.moves)))
    if setup.guests:
        details.append(translate("Saved", "network"))
    if optional(extras, "given_up", False):
        details.append(translate("Saved", "given up"))
    if optional(extras, "helped", False):
        details.append(translate("Saved", "with help"))
    return Summary(presentation.cover().title, ", ".join(players), " · ".join(details))


class GameList(Scroller):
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
        self._unread: list[Path] = []
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def reload(self) -> None:
        self.paths, self.damaged, self._unread = [], [], []
        self._rows = column(gap=10)
        self.refill(column(self._rows, None))
        self._unread = saved_games(finished=self._finished)
        if not self._finished:
            self._read_tickets()
        self._read_page()
        self.changed.emit()

    def _read_tickets(self) -> None:
        for path, ticket in tickets():
            if ticket.game in GAMES:
                where = translate("Saved", "Your seat at a table on the network")
                self._add(path, Summary(cover_of(ticket.game).title, ticket.players, where))

    def _scrolled(self, value: int) -> None:
        if value == self.verticalScrollBar().maximum():
            self._read_page()

    def _read_page(self) -> None:
        wanted = len(self.paths) + _A_PAGE
        while self._unread and len(self.paths) < wanted:
            path = self._unread.pop(0)
            try:
                self._add(path, _summary(path, load(path, GAMES)))
            except BadRecord as error:
                if error.cause is Cause.NEWER:
                    self._add(
                        path, Summary(path.stem, translate("Saved", "From a newer Tablée"), "")
                    )
                elif error.cause is not Cause.UNREADABLE and (aside := set_aside(path)):
                    self.damaged.append(aside)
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
        sheet.offer(translate("Saved", "Delete"), partial(self._delete, path))
        sheet.offer(translate("Saved", "Keep it"), kind="primary").lay_down()

    def _delete(self, path: Path) -> None:
        try:
            with (HeldFile if is_ticket(path) else GameFile)(path) as file:
                file.delete()
        except InUse:
            say_in_use(self.window())
        except OSError as error:
            text = translate("Saved", "Its folder may be read-only.")
            notice(self.window(), translate("Saved", "The game was not deleted"), text, str(error))
        self.reload()


def tell_of_damage(screen: QWidget, paths: list[Path]) -> None:
    if paths:
        title = translate("Saved", "%n saved game(s) could not be read", None, len(paths))
        text = translate(
            "Saved",
            "Nothing was deleted. Opening the file may rescue its first moves.",
        )
        notice(screen, title, text, "\n".join(map(str, paths[:3])))


class SavedScreen(Page):
    """Unfinished games on the left, and finished ones on the right."""

    def __init__(self, chosen: Callable[[Path], object], back: Callable[[], object]) -> None:
        self.unfinished = GameList(translate("Saved", "Continue"), finished=False)
        self.finished = GameList(translate("Saved", "Open"), finished=True)
        cards = row(gap=18)
        for title, games in (
            (translate("Saved", "In progress"), self.unfinished),
            (translate("Saved", "Finished"), self.finished),
        ):
            none = Label(translate("Saved", "None yet."), "lead")
            cards.addWidget(card(title, none, games), 1)
            games.chosen.connect(chosen)
            games.changed.connect(lambda games=games, none=none: none.setHidden(bool(games.paths)))
            games.reload()
        opener = Button(translate("Saved", "Open a file…"), lambda: ask_to_open(self, chosen))
        super().__init__(translate("Saved", "Saved games"), cards, back, None, opener)
