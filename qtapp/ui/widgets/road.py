"""A winding road of round stops, such as a game's characters or the steps of the path."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.painting import draw_text, inset, stroke
from qtapp.art.portraits import Badge
from qtapp.art.theme import THEME
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.layouts import scale_of, text_scale_of
from qtapp.ui.widgets.style import TOUCH_SIZE

_LIT_SIZE = 1.45
"""How much larger the lit stop is."""


class Stop(NamedTuple):
    """`note` is written beside its name. A screen reader hears `description` instead."""

    name: str
    badge: Badge
    note: str
    description: str
    is_done: bool


class _StopButton(Button):
    def __init__(self, stop: Stop, road: QWidget) -> None:
        super().__init__("", None, "bare", road)
        self.badge = stop.badge
        self.compact().setAccessibleName(stop.name)
        self.setAccessibleDescription(stop.description)
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def paintEvent(self, _event: QPaintEvent) -> None:
        rect, width = QRectF(self.rect()), 3 * scale_of(self)
        is_pointed_at = self.hasFocus() or self.underMouse()
        badge = self.badge
        if self.isChecked():
            badge = badge._replace(colour=badge.colour or THEME.accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            badge.paint(painter, inset(rect, width))
            if is_pointed_at or self.isChecked():
                colour = THEME.focus if is_pointed_at else THEME.emphasis
                stroke(painter, inset(rect, width / 2), rect.width() / 2, colour, width)


class Road(QWidget):
    """Any stop can be lit, by a click or the arrow keys. `walker` stands beside the lit one."""

    lit_changed = Signal(int)

    def __init__(self, stops: Sequence[Stop], lit: int, walker: Badge | None = None) -> None:
        super().__init__()
        self._stops, self.lit, self._walker = stops, lit, walker
        self.buttons = [_StopButton(each, self) for each in stops]
        self.buttons[lit].setChecked(True)
        for at, button in enumerate(self.buttons):
            button.toggled.connect(partial(self._light, at))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(TOUCH_SIZE * len(self._stops), round(4 * self._line + 150 * scale_of(self)))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (one, other) in enumerate(pairwise(map(self._disc, range(len(self._stops))))):
                self._paint_way(painter, one.center(), other.center(), self._stops[at].is_done)
            for at in range(len(self._stops)):
                self._paint_words(painter, at)
            if self._walker:
                disc = self._disc(self.lit)
                spot = QRectF(QPointF(), disc.size() * 0.55)
                spot.moveCenter(
                    disc.center() + QPointF(0, disc.height() * (self.lit % 2 - 0.5) * 1.6)
                )
                self._walker.paint(painter, spot)

    @property
    def _line(self) -> float:
        """The height of a line of text."""
        return 26 * text_scale_of(self)

    @property
    def _pitch(self) -> float:
        return self.width() / (len(self._stops) + 0.5)

    def _light(self, at: int, is_lit: bool) -> None:
        if is_lit:
            self.lit = at
            self._place()
            self.lit_changed.emit(at)

    def _place(self) -> None:
        for at, button in enumerate(self.buttons):
            button.setGeometry(self._disc(at).toRect())
        self.update()

    def _disc(self, at: int) -> QRectF:
        """The stops are low and high in turn. The road climbs as far as the height allows."""
        room = self.height() - 4 * self._line
        side = max(TOUCH_SIZE + 1, min(self._pitch * 0.8, room / 2.1))
        swing = min(side * 0.95, room - side * _LIT_SIZE)
        climb = min(room - swing - side * _LIT_SIZE, 2.5 * side) * (
            at / (len(self._stops) - 1) - 0.5
        )
        disc = QRectF(QPointF(), QSizeF(side, side) * (_LIT_SIZE if at == self.lit else 1))
        middle = self.height() / 2 - climb + swing * (0.5 - at % 2)
        disc.moveCenter(QPointF((at + 0.75) * self._pitch, middle))
        return disc

    def _paint_way(self, painter: QPainter, start: QPointF, end: QPointF, is_done: bool) -> None:
        way, bend = QPainterPath(start), QPointF((end.x() - start.x()) / 2, 0)
        way.cubicTo(start + bend, end - bend, end)
        pen = QPen(QColor(THEME.accent if is_done else THEME.line), 11 * scale_of(self))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        if not is_done:
            pen.setDashPattern([0.01, 1.8])
        painter.strokePath(way, pen)

    def _paint_words(self, painter: QPainter, at: int) -> None:
        """Above a high stop and below a low one, where no neighbour is in the way."""
        stop, disc, line = self._stops[at], self._disc(at), self._line
        top = disc.top() - line * (2 if stop.note else 1) if at % 2 else disc.bottom()
        reach = min(self._pitch * 0.97, disc.center().x(), self.width() - disc.center().x())
        words = QRectF(disc.center().x() - reach, top, 2 * reach, line)
        draw_text(painter, words, stop.name, line * 0.78, THEME.text, bold=True)
        draw_text(painter, words.translated(0, line), stop.note, line * 0.72, THEME.emphasis)
