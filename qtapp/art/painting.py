"""Drawing functions over `QPainter`: rounded rectangles, shadows, text and SVG."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QGradient,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer

from qtapp.art.theme import font
from qtapp.storage.resources import resource_path

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def make_pixmap(size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    """Paint once into a pixmap that is sharp at the given pixel ratio."""
    pixmap = QPixmap((size * ratio).toSize().expandedTo(QSizeF(1, 1).toSize()))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return pixmap


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def part(rect: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """A part of a rectangle, given in fractions of it."""
    w, h = rect.width(), rect.height()
    return QRectF(rect.x() + left * w, rect.y() + top * h, width * w, height * h)


def vertical_gradient(rect: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return gradient


def fill(painter: QPainter, rect: QRectF, radius: float, paint: str | QGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint))
    painter.drawRoundedRect(rect, radius, radius)


def stroke(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    colour: str,
    width: float,
    *,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)


def shadow(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    for step in range(4):
        spread = depth * step / 4
        fill(painter, inset(rect, -spread).translated(0, depth * 0.6), radius + spread, "#16000000")


def text_width(text: str, pixels: float, *, bold: bool = False) -> float:
    return QFontMetricsF(font(pixels, bold=bold)).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    pixels: float,
    colour: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Write one line. If it is too wide, it shrinks by up to a quarter, and then is elided."""
    fit = rect.width() / max(1.0, text_width(text, pixels, bold=bold))
    face = font(pixels if fit >= 1 else int(pixels * max(0.75, fit * 0.98)), bold=bold)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, shown)


@cache
def _vector(name: str, colour: str) -> QSvgRenderer:
    source = resource_path(f"art/{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    renderer = QSvgRenderer(source)
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def draw_svg(painter: QPainter, rect: QRectF, name: str, colour: str = "#000") -> None:
    """Draw one of the vector pictures, centred in a rectangle."""
    _vector(name, colour).render(painter, rect)
