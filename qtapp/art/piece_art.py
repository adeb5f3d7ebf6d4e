"""Turns a game's vector art into pixmaps, once for each face, size and pixel ratio."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from qtapp.art.painting import draw_text, fill, inset, make_pixmap, shadow, stroke
from qtapp.art.theme import THEME
from qtapp.core.display import Mark

_MARGIN = 0.16
"""Room around a piece for its shadow and its ring, as a share of its width."""
_SMALLEST_BADGE = 12


class Badge(NamedTuple):
    """A player's sign, on their colour."""

    sign: str
    colour: str


class PieceArt(ABC):
    """How a game's pieces look. Both figures are shares of a piece's width."""

    height: float
    corner: float

    @abstractmethod
    def paint(self, painter: QPainter, rect: QRectF, face: Any) -> None: ...

    def paint_resting(self, painter: QPainter, rect: QRectF, face: object) -> None:
        shadow(painter, rect, rect.width() * self.corner, min(6, rect.width() * 0.06))
        self.paint(painter, rect, face)

    def pixmap(
        self,
        face: object,
        width: int,
        ratio: float,
        mark: Mark = Mark.NONE,
        badge: Badge | None = None,
    ) -> QPixmap:
        """The piece, centred in a pixmap that has an even number of device pixels each way."""
        key = f"{type(self).__name__} {face!r} {width} {ratio} {mark.value} {badge}"
        pixmap = QPixmap()
        if QPixmapCache.find(key, pixmap):
            return pixmap
        rect = QRectF(0, 0, width, round(width * self.height))
        dot = max(_SMALLEST_BADGE, min(width * 0.38, 2 * _SMALLEST_BADGE))
        padded = (
            inset(rect, -max(width * _MARGIN, dot * 0.6 if badge else 0) - 2).size() * ratio / 2
        )
        size = QSizeF(padded.toSize()) * 2 / ratio
        corner = (size - rect.size()) * ratio / 2
        rect.moveTopLeft(QPointF(round(corner.width()), round(corner.height())) / ratio)

        def paint(painter: QPainter) -> None:
            self.paint_resting(painter, rect, face)
            if mark is not Mark.NONE:
                ring = max(3, min(width * 0.08, 6))
                colour = badge.colour if badge and mark is Mark.NEWS else getattr(THEME, mark.value)
                stroke(painter, inset(rect, ring / 4), width * self.corner, colour, ring)
            if badge:
                spot = QRectF(rect.center().x() - dot / 2, rect.top() - dot * 0.6, dot, dot)
                fill(painter, spot, dot / 2, badge.colour)
                draw_text(painter, spot, badge.sign, dot * 0.78, THEME.on_accent, bold=True)

        pixmap = make_pixmap(size, ratio, paint)
        QPixmapCache.insert(key, pixmap)
        return pixmap
