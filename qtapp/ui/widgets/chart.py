"""A small line chart. Qt's own charts are not offered under the LGPL."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.painting import LEFT, draw_svg, draw_text, fill, text_width
from qtapp.art.theme import THEME
from qtapp.ui.widgets.layouts import text_scale_of

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Series(NamedTuple):
    """A line, with one value for each step."""

    name: str
    colour: str
    values: Sequence[float]


class Chart(QWidget):
    """Lines that begin at zero. Colour is never their only sign: each has its dashes."""

    picked = Signal(int)
    """Carries the step that was clicked."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.series: Sequence[Series] = ()
        self.top, self.top_label = 1.0, ""
        self.bottom_label = "0"
        self.ends = ("", "")
        """What is written under the first step and the last."""
        self.cursor_at: int | None = None
        self.marks: dict[int, bool] = {}
        """Steps with a dot, or where it says True a star."""

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 120) * text_scale_of(self, 1.5)

    def paintEvent(self, _event: QPaintEvent) -> None:
        plot, s = self._plot(), text_scale_of(self, 1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(THEME.line), 1))
            painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
            painter.drawLine(QLineF(plot.topLeft(), plot.topRight()))
            self._paint_words(painter, plot, s)
            if self.cursor_at is not None:
                x = self._x(self.cursor_at)
                fill(
                    painter, QRectF(x - 2 * s, plot.top(), 4 * s, plot.height()), 2 * s, THEME.text
                )
            for number, series in enumerate(self.series):
                # Each is a little higher than the last, or equal lines would hide one another.
                lift = number * 1.5 * s
                unit = (plot.height() - (len(self.series) - 1) * 1.5 * s) / self.top
                points = [
                    QPointF(self._x(step), plot.bottom() - lift - unit * value)
                    for step, value in enumerate(series.values)
                ]
                painter.setPen(_pen(series, number, s))
                painter.drawPolyline(QPolygonF(points))
                fill(painter, _square(points[-1], 8 * s), 4 * s, series.colour)
            for step, is_star in self.marks.items():
                centre = QPointF(self._x(step), plot.bottom() + 9 * s)
                if is_star:
                    draw_svg(painter, _square(centre, 19 * s), "star", THEME.warning)
                else:
                    fill(painter, _square(centre, 8 * s), 4 * s, THEME.emphasis)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot, last = self._plot(), self._last_step
        self.picked.emit(
            max(0, min(last, round((event.position().x() - plot.x()) / plot.width() * last)))
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @property
    def _last_step(self) -> int:
        return max((len(series.values) for series in self.series), default=1) - 1

    def _plot(self) -> QRectF:
        s = text_scale_of(self, 1.5)
        left = text_width(max(self.top_label, self.bottom_label, key=len), 14 * s) + 10 * s
        return QRectF(self.rect()).adjusted(left, 24 * s, -10 * s, -20 * s)

    def _x(self, step: int) -> float:
        plot = self._plot()
        return plot.left() + plot.width() * step / max(1, self._last_step)

    def _paint_words(self, painter: QPainter, plot: QRectF, s: float) -> None:
        for y, text in ((plot.top(), self.top_label), (plot.bottom(), self.bottom_label)):
            draw_text(
                painter,
                QRectF(0, y - 9 * s, plot.left() - 6 * s, 18 * s),
                text,
                14 * s,
                THEME.quiet,
                align=_RIGHT,
            )
        below = QRectF(plot.left(), plot.bottom() + 2 * s, plot.width(), 18 * s)
        for text, align in zip(self.ends, (LEFT, _RIGHT), strict=True):
            draw_text(painter, below, text, 14 * s, THEME.quiet, align=align)
        key = QRectF(plot.left(), 0, plot.width(), 20 * s)
        draw_text(painter, key, self.accessibleName(), 15 * s, THEME.quiet, align=LEFT)
        left = key.left() + text_width(self.accessibleName(), 15 * s) + 16 * s
        room = (key.right() - left) / max(1, len(self.series))
        for number, series in enumerate(self.series):
            if series.name:
                width = min(room - 36 * s, text_width(series.name, 15 * s) + 2)
                painter.setPen(_pen(series, number, s))
                painter.drawLine(QLineF(left, key.center().y(), left + 22 * s, key.center().y()))
                name = QRectF(left + 27 * s, 0, width, key.height())
                draw_text(painter, name, series.name, 15 * s, THEME.text, align=LEFT)
                left = name.right() + 9 * s


def _pen(series: Series, number: int, s: float) -> QPen:
    return QPen(QColor(series.colour), 2.5 * s, _DASHES[number % len(_DASHES)])


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
