"""Draws what surrounds a group of pieces: its outline, its caption, and the grip that moves it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from qtapp.art.painting import draw_text, fill, inset, stroke, text_width
from qtapp.art.theme import THEME
from qtapp.core.display import Keys
from qtapp.text.wording import WordedOutline
from qtapp.ui.scene.items import SceneryItem
from qtapp.ui.scene.zone import Zone

_UNDER_PIECES, _ABOVE_PIECES = -1, 1.5
_SIGN_WIDTH = 0.72
"""Of a faulty group's sign, as a share of the empty cell in which it stands."""


class Outlines:
    """The outlines of one zone."""

    def __init__(self, zone: Zone, layer: QGraphicsItem) -> None:
        self._zone, self._layer = zone, layer
        self._items: dict[object, SceneryItem] = {}
        self._shown: Sequence[WordedOutline] = ()
        self._drawn_inputs: object = None

    def grip_at(self, point: QPointF) -> Keys:
        gripped = (
            each for each in self._shown if each.has_grip and self._grip(each).contains(point)
        )
        return next((each.keys for each in gripped if self._zone.area.contains(point)), ())

    def show(self, outlines: Sequence[WordedOutline], ratio: float) -> None:
        inputs = outlines, ratio, self._zone.grid, self._zone.area.getRect()
        if inputs == self._drawn_inputs:
            return
        self._shown, self._drawn_inputs = outlines, inputs
        before, self._items = self._items, {}
        frames = list(map(self._frame, outlines))
        captions = {
            at: self._caption(each, each.text) for at, each in enumerate(outlines) if each.text
        }
        taken = [*captions.items(), *enumerate(frames)]
        for at, (each, frame) in enumerate(zip(outlines, frames, strict=True)):
            text = each.text
            if text and any(other != at and rect.intersects(captions[at]) for other, rect in taken):
                text = "" if each.is_faulty else each.note
            flags = (
                each.is_faulty,
                each.has_grip,
                each.is_changed,
                each.is_pointed_at,
                each.is_locked,
            )
            look = (frame.getRect(), flags, text, each.note, ratio)
            if look in before:
                self._items[look] = before.pop(look)
            elif look not in self._items and (text or any(flags)):
                item = self._items[look] = SceneryItem(self._layer)
                item.setZValue(_ABOVE_PIECES if each.is_pointed_at else _UNDER_PIECES)
                item.draw(self._reach(each, text), ratio, partial(self._paint, each, text))
        for item in before.values():
            self._layer.scene().removeItem(item)

    def _frame(self, outline: WordedOutline) -> QRectF:
        first = self._zone.rect(outline.row, outline.column)
        last = self._zone.rect(outline.row, outline.column + len(outline.keys) - 1)
        return first.united(last)

    def _grip(self, outline: WordedOutline) -> QRectF:
        frame = self._frame(outline)
        gap = self._zone.pitch.height() - frame.height()
        return QRectF(frame.left(), frame.bottom(), frame.width(), min(gap, frame.height() * 0.3))

    def _text_size(self) -> float:
        return max(12.0, self._zone.rect(0, 0).width() * 0.29)

    def _caption(self, outline: WordedOutline, text: str) -> QRectF:
        frame, size, area = self._frame(outline), self._text_size(), self._zone.area
        rect = QRectF(0, 0, text_width(text, size) + size, size * 1.45)
        rect.moveCenter(QPointF(frame.center().x(), frame.bottom() + size * 1.05))
        if area.intersects(frame):
            if rect.bottom() > area.bottom() + size / 2:
                rect.moveBottom(frame.top() - size / 4)
            rect.moveLeft(max(area.left() - size, min(rect.left(), area.right() - rect.width())))
        return rect

    def _sign(self, outline: WordedOutline) -> QRectF:
        """Groups never touch, so the cell after one is empty, and so is the cell before it."""
        frame, width = self._frame(outline), self._zone.pitch.width() * _SIGN_WIDTH
        is_last = frame.right() + width > self._zone.area.right() and outline.column > 0
        left = frame.left() - width if is_last else frame.right()
        return QRectF(left, frame.top(), width, frame.height())

    def _reach(self, outline: WordedOutline, text: str) -> QRectF:
        frame, unit = self._frame(outline), self._zone.rect(0, 0).width()
        if outline.is_faulty or outline.is_locked:
            frame = inset(frame.united(self._sign(outline)), -unit * 0.3 - 6)
        reach = frame.united(self._grip(outline)).united(self._caption(outline, text))
        return inset(reach, -unit * 0.12 - 2)

    def _paint(self, outline: WordedOutline, text: str, painter: QPainter) -> None:
        frame, unit = self._frame(outline), self._zone.rect(0, 0).width()
        if outline.is_faulty:
            self._paint_fault(outline, painter)
        elif outline.is_changed:
            halo = inset(frame, -max(2.5, unit * 0.11))
            fill(painter, halo, unit * 0.22, THEME.hover)
            stroke(painter, halo, unit * 0.22, THEME.quiet, 1.2, dashed=True)
        if outline.is_locked and not outline.is_faulty:
            self._paint_padlock(outline, painter)
        if text:
            caption = self._caption(outline, text)
            fill(painter, caption, caption.height() / 2, THEME.bar)
            colour = THEME.warning if outline.is_faulty else THEME.text
            draw_text(painter, caption, text, self._text_size(), colour)
        elif outline.has_grip:
            bar = QRectF(0, 0, unit * 0.9, max(3.0, unit * 0.1))
            bar.moveCenter(self._grip(outline).center() + QPointF(0, unit * 0.02))
            fill(painter, bar, bar.height() / 2, THEME.line)

    def _paint_padlock(self, outline: WordedOutline, painter: QPainter) -> None:
        sign = self._sign(outline)
        width = sign.width() * 0.62
        body, shackle = QRectF(0, 0, width, width * 0.8), QRectF(0, 0, width * 0.6, width)
        body.moveCenter(sign.center() + QPointF(0, width * 0.2))
        shackle.moveCenter(QPointF(body.center().x(), body.top()))
        stroke(painter, shackle, width * 0.3, THEME.emphasis, width * 0.16)
        fill(painter, body, width * 0.15, THEME.emphasis)

    def _paint_fault(self, outline: WordedOutline, painter: QPainter) -> None:
        """A thick frame with a sign at its end. One that is pointed at is ringed again."""
        frame, sign = self._frame(outline), self._sign(outline)
        unit = self._zone.rect(0, 0).width()
        plate, radius = inset(frame.united(sign), -max(4.0, unit * 0.13)), unit * 0.26
        border = QPainterPath()
        border.addRoundedRect(plate, radius, radius)
        if outline.is_pointed_at:
            border.addRoundedRect(frame, radius / 2, radius / 2)
            ring = max(4.0, unit * 0.12)
            stroke(painter, inset(plate, -ring / 2), radius + ring / 2, THEME.emphasis, ring)
        painter.fillPath(border, QColor(THEME.fault))
        stroke(painter, plate, radius, "white", 1.2)
        draw_text(painter, sign, outline.note, unit * 0.8, "white", bold=True)
