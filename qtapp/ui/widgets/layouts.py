"""Rows and columns whose gaps grow with the window, and rectangles for widgets set by hand."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

Item = QWidget | QLayout | None
"""None is a stretch."""
_SMALLEST_TEXT = 16


def set_spacing(layout: QLayout, gap: int, margin: int = 0) -> None:
    """Set a layout's lengths, as they are at scale 1."""
    layout.setProperty("lengths", (gap, margin))
    _apply(layout, 1)


def row(*items: Item, gap: int = 12, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 12, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def evenly(*items: Item, gap: int = 18) -> QBoxLayout:
    """A row whose items share its width equally."""
    line = row(*items, gap=gap)
    for at in range(len(items)):
        line.setStretch(at, 1)
    return line


def rescale(widget: QWidget) -> None:
    """Bring every layout in a widget to the scale of its window."""
    for layout in widget.findChildren(QLayout):
        if layout.property("lengths"):
            _apply(layout, scale_of(widget))


def scale_of(widget: QWidget) -> float:
    """How much larger than designed the main window draws."""
    return _main_property(widget, "scale")


def text_scale_of(widget: QWidget, most: float = 2) -> float:
    """The same for text, which the player can enlarge. It is at `most` so many times the scale."""
    return scale_of(widget) * min(most, _main_property(widget, "text_factor"))


def is_text_enlarged(widget: QWidget) -> bool:
    return text_scale_of(widget) > scale_of(widget)


def shrink_text(widget: QWidget, text: str, *, wraps: bool = False) -> None:
    """Give a widget whose size is set by hand the largest text that fits, up to its usual one."""
    if widget.styleSheet().startswith("font-size"):
        widget.setStyleSheet("")
    font, room = QFont(widget.font()), widget.contentsRect()
    room.setWidth(room.width() - (0 if wraps else 10))
    flags, usual = Qt.TextFlag.TextWordWrap if wraps else 0, font.pixelSize()
    while font.pixelSize() > _SMALLEST_TEXT * scale_of(widget):
        needed = QFontMetrics(font).boundingRect(room, flags, text)
        if needed.width() <= room.width() and needed.height() <= room.height() + 2:
            break
        font.setPixelSize(font.pixelSize() - 1)
    if font.pixelSize() != usual:
        widget.setStyleSheet(f"font-size: {font.pixelSize()}px")


def _main_property(widget: QWidget, name: str) -> float:
    while parent := widget.window().parentWidget():
        widget = parent
    return float(widget.window().property(name) or 1)


def _apply(layout: QLayout, scale: float) -> None:
    gap, margin = (round(length * scale) for length in layout.property("lengths"))
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margin: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    set_spacing(box, gap, margin)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def split(rect: QRectF, shares: Sequence[float], gap: float, *, down: bool = False) -> list[QRectF]:
    """Cut a rectangle into a row of parts, or a column, with gaps between them."""
    if down:
        turned = split(QRectF(rect.y(), rect.x(), rect.height(), rect.width()), shares, gap)
        return [QRectF(each.y(), each.x(), each.height(), each.width()) for each in turned]
    unit = (rect.width() - gap * (len(shares) - 1)) / sum(shares)
    lefts = (rect.x() + unit * sum(shares[:index]) + gap * index for index in range(len(shares)))
    return [
        QRectF(left, rect.y(), unit * share, rect.height())
        for left, share in zip(lefts, shares, strict=True)
    ]


def set_geometries(widgets: Sequence[QWidget], rects: Sequence[QRectF]) -> None:
    for widget, rect in zip(widgets, rects, strict=True):
        widget.setGeometry(rect.toRect())
