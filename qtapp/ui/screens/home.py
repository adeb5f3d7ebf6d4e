"""The home screen: one box cover for each game."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.core.game import AnyGame
from qtapp.games import GAMES
from qtapp.text.language import translate
from qtapp.ui.board.cover import Cover
from qtapp.ui.registry import cover_of, presentation_of, teaching_of
from qtapp.ui.screens.parts.game_list import GameList
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.sheet import Sheet

_FAN_DEGREES = 9


def _has_wire(game: AnyGame) -> bool:
    return game.wire() is not None


def _has_page(game: AnyGame) -> bool:
    return presentation_of(game).page_look() is not None


def _has_lessons(game: AnyGame) -> bool:
    return bool(teaching_of(game).lessons())


def _has_solver(game: AnyGame) -> bool:
    return teaching_of(game).position_entry is not None


class _PieceFan(QWidget):
    """A few pieces of a game, spread as in a hand."""

    def __init__(self, cover: Cover) -> None:
        super().__init__()
        self._cover = cover
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, _event: QPaintEvent) -> None:
        art, faces = self._cover.art, self._cover.faces
        width = min(self.width() / (len(faces) + 0.5), self.height() / (art.height + 0.5))
        radius = width * 6.3
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(
                self.width() / 2, (self.height() - width * (art.height + 0.2)) / 2 + radius
            )
            painter.rotate(-_FAN_DEGREES * (len(faces) - 1) / 2)
            for face in faces:
                art.paint_resting(
                    painter, QRectF(-width / 2, -radius, width, width * art.height), face
                )
                painter.rotate(_FAN_DEGREES)


class HomeScreen(QWidget):
    """The games come first, on the screen and in the Tab order."""

    play_requested = Signal(object)
    host_requested = Signal(object)
    phones_requested = Signal(object)
    lessons_requested = Signal(object)
    solver_requested = Signal(object)
    """Each of these carries a game."""
    join_requested = Signal()
    puzzles_requested = Signal()
    sprints_requested = Signal()
    class_requested = Signal()
    progress_requested = Signal()
    saved_games_requested = Signal()
    settings_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.covers: dict[str, Button] = {}
        for name in GAMES:
            cover = cover_of(name)
            box = self.covers[name] = Button("", partial(self._choose, name), "cover")
            box.setAccessibleName(cover.title)
            box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
            face = column(
                _PieceFan(cover),
                Label(cover.title, "title").centred(),
                Label(cover.tagline, "tagline", wraps=True).centred(),
                Label(cover.players, "quiet").centred(),
                gap=8,
                margin=20,
            )
            box.setLayout(face)
        heading = column(
            Label("Tablée", "hero").centred(),
            Label(translate("Home", "What shall we play?"), "lead").centred(),
            gap=0,
        )
        self.unfinished = GameList(translate("Home", "Continue"), finished=False)
        aside = Panel("aside")
        aside.setLayout(column(self.unfinished))
        self.unfinished.changed.connect(lambda: aside.setVisible(bool(self.unfinished.paths)))
        covers = row(None, *self.covers.values(), aside, None, gap=26)
        for widget in (*self.covers.values(), aside):
            covers.setStretchFactor(widget, 100)
        first = [
            self._for_a_game(
                translate("Home", "Play with phones"), self.phones_requested, _has_page
            ),
            self._for_a_game(translate("Home", "Host a table"), self.host_requested, _has_wire),
            Button(translate("Home", "Join a table"), self.join_requested.emit),
            self._for_a_game(translate("Home", "Lessons"), self.lessons_requested, _has_lessons),
            Button(translate("Home", "Puzzles"), self.puzzles_requested.emit),
            Button(translate("Home", "Sprints"), self.sprints_requested.emit),
        ]
        for button in first[1:3]:
            button.setToolTip(translate("Home", "Play with a computer each, on your home network"))
        second = [
            self._for_a_game(
                translate("Home", "Solve my table"), self.solver_requested, _has_solver, "plain"
            ),
            Button(translate("Home", "Progress"), self.progress_requested.emit, "plain"),
            Button(translate("Home", "Class"), self.class_requested.emit, "plain"),
            Button(translate("Home", "Saved games"), self.saved_games_requested.emit, "plain"),
            Button(translate("Home", "Settings"), self.settings_requested.emit, "plain"),
            Button(translate("Home", "About"), self._show_about, "plain"),
        ]
        more = column(row(None, *first, None), row(None, *second, None, gap=4), gap=8)
        page = column(None, heading, covers, more, None, gap=22, margin=16)
        page.setStretchFactor(covers, 100)
        self.setLayout(page)
        self.unfinished.reload()
        stops = [*self.covers.values(), *self.unfinished.findChildren(Button), *first, *second]
        self.setFocusProxy(stops[0])
        for one, other in pairwise(stops):
            self.setTabOrder(one, other)

    def _for_a_game(
        self, text: str, signal: SignalInstance, offers: Callable[[AnyGame], bool], kind: str = ""
    ) -> Button:
        """A button that asks which game is meant, of those that offer the feature."""

        def ask() -> None:
            sheet = Sheet(self, text, Label(translate("Home", "For which game?"), "lead"))
            sheet.add_button(translate("Page", "Back"))
            for game in filter(offers, GAMES.values()):
                sheet.add_button(cover_of(game.name).title, partial(signal.emit, game))
            sheet.open()
            sheet.buttons[1].setFocus()

        return Button(text, ask, kind)

    def _choose(self, name: str) -> None:
        self.play_requested.emit(GAMES[name])

    def _show_about(self) -> None:
        # It loads the libraries whose versions it lists.
        from qtapp.ui.screens.parts.about_sheet import show_about  # noqa: PLC0415

        show_about(self)
