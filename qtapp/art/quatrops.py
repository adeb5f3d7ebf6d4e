"""The cards, as vectors."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtapp.art.painting import (
    draw_svg,
    draw_text,
    fill,
    inset,
    part,
    stroke,
    text_width,
    vertical_gradient,
)
from qtapp.art.piece_art import PieceArt
from qtapp.games.quatrops.cards import FACE_DOWN, Sign, Step
from qtapp.storage.settings import SETTINGS
from qtapp.text.numbers import operation_sign

# The colours of the real cards: the top and the bottom of the face, and the ink.
_COLOURS = {
    None: ("#626976", "#3f444e", "#ffffff"),
    Sign.PLUS: ("#2c9c55", "#1b7a3d", "#ffffff"),
    Sign.MINUS: ("#2f7be0", "#1b58b0", "#ffffff"),
    Sign.TIMES: ("#ffd453", "#f0b01c", "#2a2108"),
    Sign.DIVIDE: ("#de473c", "#b52a25", "#ffffff"),
}
_NUMBER = ("#e9ebef", "#bfc4cd", "#22252d")


class CardArt(PieceArt):
    """A card. Its face is a number or a `Step`; a `Sign` or None is the back of a pile's card."""

    height = 1.4
    corner = 0.11

    def paint(self, painter: QPainter, rect: QRectF, face: int | Step | Sign | None) -> None:
        face = None if face == FACE_DOWN else face
        unit, inner = rect.width(), inset(rect, rect.width() * 0.055)
        sign = face.operation.sign if isinstance(face, Step) else face
        top, bottom, ink = _NUMBER if isinstance(sign, int) else _COLOURS[sign]
        fill(painter, rect, unit * self.corner, "#fffef8")
        fill(painter, inner, unit * 0.07, vertical_gradient(inner, top, bottom))
        size = unit * (1.15 if SETTINGS.current.large_pieces else 1)
        if isinstance(face, int):
            draw_text(
                painter, inner, str(face), size * min(0.58, 1.4 / len(str(face))), ink, bold=True
            )
        elif not isinstance(face, Step):
            stroke(painter, inset(inner, unit * 0.07), unit * 0.04, "#70ffffff", unit * 0.015)
            draw_svg(painter, part(inner, 0.22, 0, 0.56, 1), "signs", ink)
        elif face.value is None:
            self._paint_open_joker(painter, inner, operation_sign(face.operation.sign), ink)
        else:
            text = f"{operation_sign(face.operation.sign)}{face.value}"
            draw_text(painter, inner, text, size * 0.5, ink, bold=True)
            if face.operation.is_joker:
                draw_svg(painter, part(inner, 0.36, 0.07, 0.28, 0.2), "star", ink)

    @staticmethod
    def _paint_open_joker(painter: QPainter, rect: QRectF, sign: str, ink: str) -> None:
        size = rect.width() * 0.56
        share = text_width(sign, size, bold=True) / rect.width()
        left = (1 - share - 0.46) / 2
        draw_text(painter, part(rect, left, 0, share + 0.01, 1), sign, size, ink, bold=True)
        draw_svg(painter, part(rect, left + share + 0.02, 0, 0.44, 1), "star", ink)
        draw_text(painter, part(rect, 0, 0.74, 1, 0.2), "1 … 6", size * 0.32, ink, bold=True)
