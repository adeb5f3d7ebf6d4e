"""One game on the home screen: its button, and what is waiting in it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.text.language import translate
from qtapp.ui.board.cover import Cover
from qtapp.ui.screens.parts.tasks import Task, task_button
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row, scale_of
from qtapp.ui.widgets.panel import Panel

_FAN_DEGREES = 9
_LONGEST_NAMES = 18


class _PieceFan(QWidget):
    """A few pieces of a game, spread as in a hand."""

    def __init__(self, cover: Cover) -> None:
        super().__init__()
        self._cover = cover
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, 64) * scale_of(self)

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


class GameCard(Panel):
    """It has room for `rows` tasks, so that the buttons of all cards are in line."""

    def __init__(
        self, cover: Cover, tasks: Sequence[Task], rows: int, begin: Callable[[Task], object]
    ) -> None:
        super().__init__("card")
        self.setAccessibleName(cover.title)
        self.play_button = Button(translate("Home", "Play"), None, "play")
        self.play_button.setAccessibleName(f"{self.play_button.text()}: {cover.title}")
        self.play_button.setAccessibleDescription(cover.tagline)
        more = translate("Home", "More {game}").format(game=cover.title)
        self.more_button = Button(f"{more} ›", None, "plain")
        self.more_button.setAccessibleName(more)
        self._title = cover.title
        waiting = [task_button(x.title, x.detail, x.badge, partial(begin, x)) for x in tasks]
        gaps = [Panel("row") for _ in range(rows - len(tasks))]
        head = row(_PieceFan(cover), Label(cover.title, "title"), gap=16, margin=6)
        lines = column(head, self.play_button, *waiting, *gaps, self.more_button, gap=7, margin=14)
        lines.setStretch(0, 1)
        self.setLayout(lines)

    def offer_to_continue(self, others: str) -> None:
        """`others` names the other players."""
        text = translate("Home", "Continue with {names}").format(names=others)
        if not others or len(others) > _LONGEST_NAMES:
            text = translate("Home", "Continue the game")
        verb = translate("Saved", "Continue")
        self.play_button.setText(text.replace("&", "&&"))
        self.play_button.setAccessibleName(f"{verb}: {self._title}")
        self.play_button.setAccessibleDescription(others)
