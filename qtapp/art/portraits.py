"""A player's portrait on a disc, or their initial where they have none."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QImage, QPainter

from qtapp.art.painting import draw_svg, draw_text, fill, inset, make_pixmap
from qtapp.art.theme import THEME

_DISC, _GREY = "#d9ecf0", "#9aa7a4"
_ICON = QRectF(0, 0, 128, 128)


def paint_portrait(
    painter: QPainter, rect: QRectF, picture: str, colour: str = _DISC, initial: str = ""
) -> None:
    """`colour` is that of the rim, and of the whole disc behind an initial."""
    side = rect.width()
    fill(painter, rect, side / 2, colour)
    if picture:
        fill(painter, inset(rect, side * 0.09), side / 2, _DISC)
        draw_svg(painter, inset(rect, side * 0.1), f"portraits/{picture}")
    else:
        draw_text(
            painter,
            rect,
            initial,
            side * (0.55 if len(initial) < 3 else 0.36),
            THEME.on_accent,
            bold=True,
        )


def portrait_icon(picture: str, colour: str = _DISC, initial: str = "") -> QIcon:
    pixmap = make_pixmap(
        _ICON.size(), 1, lambda painter: paint_portrait(painter, _ICON, picture, colour, initial)
    )
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Disabled)
    return icon


def paint_grey_portrait(painter: QPainter, rect: QRectF, picture: str) -> None:
    """That of a character who is not beaten yet."""
    ratio = painter.device().devicePixelRatioF()
    whole = QRectF(QPointF(), rect.size())
    coloured = make_pixmap(rect.size(), ratio, lambda each: paint_portrait(each, whole, picture))
    grey = coloured.toImage().convertToFormat(QImage.Format.Format_Grayscale8)

    def paint(masked: QPainter) -> None:
        fill(masked, inset(whole, 1), whole.width() / 2, "#c0000000")
        masked.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        masked.drawImage(whole, grey)

    painter.drawPixmap(rect.topLeft(), make_pixmap(rect.size(), ratio, paint))


class Badge(NamedTuple):
    """What a disc shows: a portrait, or else a sign on a colour. Without a colour, it is grey."""

    picture: str = ""
    sign: str = ""
    colour: str = _DISC

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.picture and not self.colour:
            paint_grey_portrait(painter, rect, self.picture)
        else:
            paint_portrait(painter, rect, self.picture, self.colour or _GREY, self.sign)
