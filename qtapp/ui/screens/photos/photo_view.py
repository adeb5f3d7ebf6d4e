"""A photo, with each piece that was read drawn over its place."""

import cmath
from statistics import median

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.painting import draw_text, fill
from qtapp.art.piece_art import PieceArt
from qtapp.core.photo import Photo, SeenPiece, Spot

_SURE, _DOUBTFUL = "#35d07f", "#ff2d87"
_ROOM_AROUND = 2.2
"""In the lengths of the longest piece."""
_READABLE_WIDTH, _MAGNIFIER_RADIUS = 44, 130


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


class PhotoView(QWidget):
    """It shows the part that has pieces. With a `close_up`, it shows that spot, upright and bare.

    What was read covers the lower half of a piece, so that its own number stays in sight. Small
    pieces are magnified around the pointer.
    """

    pressed = Signal(object)
    """Carries a point of the photo."""

    def __init__(self, photo: Photo, art: PieceArt, close_up: Spot | None = None) -> None:
        super().__init__()
        self._photo, self._art, self._close_up = photo, art, close_up
        self._image = QImage(
            photo.pixels, *photo.size, 3 * photo.size[0], QImage.Format.Format_RGB888
        )
        self.shows_all = False
        self._pointer: QPointF | None = None
        self.setMouseTracking(not close_up)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if not close_up:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def transform(self) -> QTransform:
        """From the photo's pixels to the widget's."""
        part, middle = self._part(), QRectF(self.rect()).center()
        scale = min(self.width() / part.width(), self.height() / part.height())
        turn = -cmath.phase(self._close_up.right) if self._close_up else 0
        moved = QTransform.fromTranslate(middle.x(), middle.y()).scale(scale, scale)
        return moved.rotateRadians(turn).translate(-part.center().x(), -part.center().y())

    def paintEvent(self, _event: QPaintEvent) -> None:
        transform = self.transform()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._paint(painter, transform)
            if (at := self._pointer) is not None and (larger := self._magnified(transform, at)):
                self._paint_magnifier(painter, larger, at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._close_up and self._magnified(self.transform(), event.position()):
            self._pointer = event.position()
            self.update()

    def leaveEvent(self, _event: QEvent) -> None:
        self._pointer = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._close_up:
            return
        at, transform = event.position(), self.transform()
        point, shown = transform.inverted()[0].map(at), self._magnified(transform, at) or transform
        labelled = [x for x in self._painted if self._label_rect(shown, x.spot).contains(at)]
        if labelled:
            self.pressed.emit(labelled[-1].spot.centre)
        elif QRectF(self._image.rect()).contains(point):
            self.pressed.emit(complex(point.x(), point.y()))

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """The first click has opened a sheet."""

    def _part(self) -> QRectF:
        whole = QRectF(self._image.rect())
        spots = [self._close_up] if self._close_up else [x.spot for x in self._photo.pieces]
        if self.shows_all or not spots:
            return whole
        room = 2 * max(abs(each.up) for each in spots) * (0.7 if self._close_up else _ROOM_AROUND)
        part = QPolygonF([_point(each.centre) for each in spots]).boundingRect()
        part.adjust(-room, -room, room, room)
        if self._close_up:
            return part
        # It takes the widget's shape, and stays on the photo.
        size = QSizeF(self.size()).scaled(
            part.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding
        )
        shown = QRectF(QPointF(), size.boundedTo(whole.size()))
        shown.moveCenter(part.center())
        shown.moveLeft(max(0, min(shown.left(), whole.width() - shown.width())))
        shown.moveTop(max(0, min(shown.top(), whole.height() - shown.height())))
        return shown

    def _paint(self, painter: QPainter, transform: QTransform) -> None:
        painter.setTransform(transform)
        painter.drawImage(0, 0, self._image)
        painter.resetTransform()
        if self._close_up:
            _outline(painter, transform, self._close_up, _SURE, 3)
            return
        for piece in self._painted:
            self._paint_piece(painter, transform, piece)
        for spot in self._photo.possible:
            _outline(painter, transform, spot, _DOUBTFUL, 4)
            _question_mark(painter, transform.map(_point(spot.centre - spot.up)))

    @property
    def _painted(self) -> list[SeenPiece]:
        """The doubtful ones lie on top."""
        return sorted(self._photo.pieces, key=lambda each: not each.is_sure)

    def _magnified(self, transform: QTransform, at: QPointF) -> QTransform | None:
        """It leaves that point of the widget in place. None if the pieces are large enough."""
        widths = [2 * abs(each.spot.right) * transform.m11() for each in self._photo.pieces]
        if not widths or 1.3 * median(widths) > _READABLE_WIDTH:
            return None
        factor = _READABLE_WIDTH / median(widths)
        around = QTransform.fromTranslate(at.x(), at.y()).scale(factor, factor)
        return transform * around.translate(-at.x(), -at.y())

    def _paint_magnifier(self, painter: QPainter, transform: QTransform, at: QPointF) -> None:
        lens = QPainterPath()
        lens.addEllipse(at, _MAGNIFIER_RADIUS, _MAGNIFIER_RADIUS)
        painter.setClipPath(lens)
        painter.fillPath(lens, Qt.GlobalColor.black)
        self._paint(painter, transform)
        painter.setClipping(False)
        painter.strokePath(lens, QPen(Qt.GlobalColor.white, 3))

    def _label_rect(self, transform: QTransform, spot: Spot) -> QRectF:
        width = max(14, 1.25 * abs(spot.right) * transform.m11())
        rect = QRectF(QPointF(), QSizeF(width, width * self._art.height))
        rect.moveCenter(transform.map(_point(spot.centre - 0.75 * spot.up)))
        return rect

    def _paint_piece(self, painter: QPainter, transform: QTransform, piece: SeenPiece) -> None:
        spot, rect = piece.spot, self._label_rect(transform, piece.spot)
        _outline(painter, transform, spot, *((_SURE, 1.5) if piece.is_sure else (_DOUBTFUL, 4)))
        self._art.paint_resting(painter, rect, piece.face)
        if not piece.is_sure:
            _question_mark(painter, rect.bottomRight())


def _question_mark(painter: QPainter, centre: QPointF) -> None:
    mark = QRectF(0, 0, 20, 20)
    mark.moveCenter(centre)
    fill(painter, mark, 10, _DOUBTFUL)
    draw_text(painter, mark, "?", 16, "#ffffff", bold=True)


def _outline(
    painter: QPainter, transform: QTransform, spot: Spot, colour: str, width: float
) -> None:
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(transform.map(QPolygonF(list(map(_point, spot.corners)))))
