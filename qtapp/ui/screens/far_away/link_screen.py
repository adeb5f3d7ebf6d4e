"""The screen that says what a server is, and takes its link."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from qtapp.core.errors import BadInput
from qtapp.net.address import ServerLink
from qtapp.storage.tickets import Ticket
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.text.server import server_words
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts.tasks import seat_task, task_button
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column
from qtapp.ui.widgets.page import Page, card

_MOST_SEATS = 4
"""The older ones are among the saved games."""


class LinkScreen(Page):
    """It takes a household's link, a seat's or a nudge, and lists the seats already opened."""

    link_given = Signal(object)
    ticket_chosen = Signal(Path)

    def __init__(self, seats: Mapping[Path, Ticket]) -> None:
        about = translate(
            "Server",
            "To play between houses, one relative sets up Tablée’s server once, on a small "
            "computer that stays on. They then send you a link, and nobody else installs anything.",
        )
        self.link = QLineEdit(placeholderText="https://…/#…", maxLength=1000)
        self.link.setAccessibleName(
            title := translate("Server", "Paste the link that you were sent")
        )
        self.problem = Label("", "warning", wraps=True)
        games = [self._game(*each) for each in list(seats.items())[:_MOST_SEATS]]
        lead = (
            card(server_words()["my-games"], *games) if games else Label(about, "lead", wraps=True)
        )
        body = column(lead, card(title, self.link, self.problem), None, gap=18)
        button = Button(translate("Sprints", "Open"), self._open, "start")
        super().__init__(translate("Server", "Far away"), body, None, button)
        self.link.returnPressed.connect(self._open)
        self.setFocusProxy(self.link)

    def _game(self, path: Path, ticket: Ticket) -> Button:
        task = seat_task(ticket.game, isolated(ticket.players), path)
        title = cover_of(ticket.game).title
        return task_button(title, task.detail, task.badge, lambda: self.ticket_chosen.emit(path))

    def _open(self) -> None:
        try:
            link = ServerLink.read(self.link.text())
        except BadInput:
            self.problem.setText(translate("Server", "That is not a whole link. It has a # in it."))
        else:
            self.problem.setText(translate("Network", "Connecting…"))
            self.link_given.emit(link)
