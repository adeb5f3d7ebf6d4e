"""Paints one player of the header: who they are, their clock, and their hand from behind."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtapp.art.painting import LEFT, draw_text, fill, inset, stroke, text_width
from qtapp.art.piece_art import PieceArt
from qtapp.art.portraits import paint_portrait
from qtapp.art.theme import SEAT_COLOURS, THEME
from qtapp.text.language import translate

_NARROW = 200
_FULL_CIRCLE, _TWELVE_O_CLOCK = 360 * 16, 90 * 16
_RUNNING_LOW = 1 / 3


class PlayerRow(NamedTuple):
    """One player. `key` is their seat, and `text` their name."""

    key: int
    text: str
    status: str
    pieces: int
    is_in_turn: bool
    is_hurried: bool
    initial: str
    picture: str
    time_left: float | None
    """As a share of the whole turn."""
    score: str
    is_mine: bool
    has_few: bool


def paint_card(painter: QPainter, rect: QRectF, player: PlayerRow, art: PieceArt, s: float) -> None:
    """`s` is the scale of the window."""
    radius, usual = 16 * s, THEME.control if player.is_in_turn else THEME.idle
    fill(painter, rect, radius, THEME.alarm if player.is_hurried else usual)
    if player.is_in_turn or player.has_few:
        stroke(painter, rect, radius, THEME.emphasis if player.is_in_turn else THEME.fault, 2.5 * s)
    inside = inset(rect, 5 * s)
    side = inside.height() - (24 if rect.width() < _NARROW * s else 6) * s
    avatar = QRectF(inside.left(), inside.top(), side, side)
    left = avatar.right() + 6 * s
    strip = QRectF(inside.left() + 4 * s, inside.bottom() - 22 * s, inside.width() - 6 * s, 22 * s)
    if avatar.bottom() > strip.top():
        avatar.translate(0, 3 * s)
        strip.setLeft(left)
    _paint_avatar(painter, avatar, player, s)
    name = QRectF(left, inside.top(), inside.right() - 4 * s - left, 25 * s)
    status = name.translated(0, 22 * s)
    if player.score:
        width = text_width(player.score, 17 * s, bold=True) + 6 * s
        spot = QRectF(name.right() - width, name.top(), width, name.height())
        draw_text(painter, spot, player.score, 17 * s, THEME.emphasis, bold=True)
        name.setRight(spot.left())
    draw_text(painter, name, player.text, 19 * s, THEME.text, bold=True, align=LEFT)
    ink = THEME.text if player.is_hurried else THEME.emphasis if player.is_in_turn else THEME.quiet
    draw_text(painter, status, player.status, 16 * s, ink, bold=player.is_hurried, align=LEFT)
    _paint_hand(painter, strip, player, art, s)


def _paint_avatar(painter: QPainter, rect: QRectF, player: PlayerRow, s: float) -> None:
    disc = inset(rect, rect.width() * (0.03 if player.time_left is None else 0.16))
    paint_portrait(painter, disc, player.picture, SEAT_COLOURS[player.key], player.initial)
    if player.time_left is None:
        return
    colour, width = THEME.good, rect.width() * 0.08
    if player.is_hurried:
        colour, width = THEME.text, rect.width() * 0.13
    elif player.time_left <= _RUNNING_LOW:
        colour, width = THEME.mine, rect.width() * 0.105
    ring = inset(rect, rect.width() * 0.07)
    stroke(painter, ring, ring.width() / 2, THEME.line, 1.5 * s)
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(ring, _TWELVE_O_CLOCK, round(_FULL_CIRCLE * player.time_left))


def _paint_hand(
    painter: QPainter, strip: QRectF, player: PlayerRow, art: PieceArt, s: float
) -> None:
    """The backs of the pieces, or for one's own seat a label; and how many there are."""
    count = QRectF(strip.right() - 32 * s, strip.top(), 32 * s, strip.height())
    if player.has_few:
        fill(painter, count, count.height() / 2, THEME.fault)
    ink = "white" if player.has_few else THEME.text
    draw_text(painter, count, str(player.pieces), 21 * s, ink, bold=True)
    room = strip.adjusted(0, 0, -count.width() - 3 * s, 0)
    if player.is_mine:
        text = translate("Header", "that’s you")
        room.setWidth(min(room.width(), text_width(text, 15 * s, bold=True) + 18 * s))
        fill(painter, room, room.height() / 2, SEAT_COLOURS[player.key])
        draw_text(painter, room, text, 15 * s, THEME.on_accent, bold=True)
    elif player.pieces:
        width = round(room.height() * 0.88 / art.height)
        pitch = min(width + s, (room.width() - width) / max(1, player.pieces - 1))
        back = art.pixmap(None, width, painter.device().devicePixelRatioF())
        size = back.deviceIndependentSize()
        corner = QPointF(
            room.left() + (width - size.width()) / 2, room.center().y() - size.height() / 2
        )
        for place in range(player.pieces):
            painter.drawPixmap(corner + QPointF(place * pitch, 0), back)
