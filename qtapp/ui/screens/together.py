"""The screen that offers the ways to play with other people."""

from functools import partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy

from qtapp.art.portraits import Badge
from qtapp.core.game import AnyGame
from qtapp.games import GAMES
from qtapp.text.language import translate
from qtapp.ui.registry import cover_of, presentation_of
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import FittedLabel
from qtapp.ui.widgets.layouts import column, row, set_spacing
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.portrait import Portrait


class TogetherScreen(Page):
    """Choosing another game asks for a new screen. A way that the game lacks is left out."""

    game_chosen = Signal(object)
    one_screen_requested = Signal()
    phones_requested = Signal()
    host_requested = Signal()
    join_requested = Signal()
    far_away_requested = Signal()

    def __init__(self, game: AnyGame) -> None:
        self._ways = QGridLayout()
        set_spacing(self._ways, 16)
        games = row(gap=6)
        super().__init__(translate("Home", "Play together"), self._ways, head=games)
        group = QButtonGroup(self)
        for name, each in GAMES.items():
            button = Button(cover_of(name).title, partial(self.game_chosen.emit, each), "toggle")
            button.setCheckable(True)
            button.setChecked(each is game)
            group.addButton(button)
            games.addWidget(button)
        self._offer(
            translate("Together", "Around this screen"),
            translate("Together", "Take turns at this computer."),
            "bun",
            self.one_screen_requested,
        )
        if presentation_of(game).page_look():
            self._offer(
                translate("Home", "Play with phones"),
                translate(
                    "Together", "The table is on this screen, and each hand on a phone or a tablet."
                ),
                "cap",
                self.phones_requested,
            )
        if game.wire():
            self._offer(
                translate("Home", "Host a table"),
                translate(
                    "Together",
                    "You play here. The others join from computers or phones in the house.",
                ),
                "curls",
                self.host_requested,
            )
        self._offer(
            translate("Home", "Join a table"),
            translate("Together", "Somebody in the house has opened one on their computer."),
            "beard",
            self.join_requested,
        )
        self._offer(
            translate("Server", "Far away"),
            translate("Server", "With somebody in another house, tonight or over a week."),
            "moustache",
            self.far_away_requested,
        )

    def _offer(self, title: str, detail: str, picture: str, signal: SignalInstance) -> None:
        button, count = Button("", signal.emit, "task"), self._ways.count()
        button.setAccessibleName(title)
        button.setAccessibleDescription(detail)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        words = column(gap=0)
        for text, kind, edge in (
            (title, "title", Qt.AlignmentFlag.AlignBottom),
            (detail, "lead", Qt.AlignmentFlag.AlignTop),
        ):
            words.addWidget(label := FittedLabel(text, kind), 1)
            label.setAlignment(edge)
        line = row(Portrait(Badge(picture), 96), words, gap=18, margin=10)
        line.setStretch(1, 1)
        button.setLayout(line)
        self._ways.addWidget(button, *divmod(count, 2))
        if not count:
            self.setFocusProxy(button)
