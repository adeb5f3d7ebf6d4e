"""The scene's items. All are pixmaps: painting in Python stalls while a bot holds the GIL."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from qtapp.art.painting import make_pixmap
from qtapp.art.piece_art import Badge, PieceArt
from qtapp.core.display import Mark


class Pose(NamedTuple):
    """Where a piece is, by its centre, and how it is held."""

    x: float
    y: float
    width: float
    angle: float = 0
    opacity: float = 1

    @classmethod
    def of(cls, rect: QRectF, ratio: float = 1) -> "Pose":
        """At rest in a cell, on whole device pixels so that it is sharp."""
        centre = (rect.center() * ratio).toPoint()
        return cls(centre.x() / ratio, centre.y() / ratio, round(rect.width()))

    def toward(self, other: "Pose", progress: float) -> "Pose":
        return Pose(*(a + (b - a) * progress for a, b in zip(self, other, strict=True)))


class PieceItem(QGraphicsPixmapItem):
    """A tile or a card. It is drawn for the width at which it will come to rest."""

    def __init__(self, art: PieceArt, parent: QGraphicsItem | None) -> None:
        super().__init__(parent)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.pose = Pose(0, 0, 1)
        self._art = art
        self._look: tuple[object, int, float, Mark, Badge | None] = (None, 1, 0, Mark.NONE, None)

    def set_face(
        self,
        face: object,
        width: float,
        ratio: float,
        mark: Mark = Mark.NONE,
        badge: Badge | None = None,
    ) -> None:
        look = (face, max(1, round(width)), ratio, mark, badge)
        if look != self._look:
            self._look = look
            pixmap = self._art.pixmap(*look)
            size = pixmap.deviceIndependentSize()
            self.setPixmap(pixmap)
            self.setOffset(-size.width() / 2, -size.height() / 2)
            self.set_pose(self.pose)

    def set_pose(self, pose: Pose) -> None:
        self.pose = pose
        self.setPos(pose.x, pose.y)
        self.setScale(pose.width / self._look[1])
        self.setRotation(pose.angle)
        self.setOpacity(pose.opacity)

    def move_to_layer(self, layer: QGraphicsItem, height: int) -> None:
        self.setParentItem(layer)
        self.setZValue(height)

    def face_rect(self) -> QRectF:
        rect = QRectF(0, 0, self.pose.width, self.pose.width * self._art.height)
        rect.moveCenter(QPointF(self.pose.x, self.pose.y))
        return rect


class SceneryItem(QGraphicsPixmapItem):
    """Something that stays still: a rack, a pile, a caption."""

    _drawn: object = None

    def draw(
        self,
        rect: QRectF,
        ratio: float,
        paint: Callable[[QPainter], None],
        cache_key: object = None,
    ) -> None:
        """Paint it in the scene's coordinates, unless it already shows these `cache_key` there."""
        drawn, self._drawn = self._drawn, (QRectF(rect), ratio, cache_key)
        if cache_key is not None and drawn == self._drawn:
            return
        corner = QPointF((rect.topLeft() * ratio).toPoint()) / ratio

        def shifted(painter: QPainter) -> None:
            painter.translate(-corner)
            paint(painter)

        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setPixmap(make_pixmap(rect.size(), ratio, shifted))
        self.setPos(corner)
