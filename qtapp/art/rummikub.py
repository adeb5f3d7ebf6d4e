"""The tiles, as vectors."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtapp.art.painting import draw_svg, draw_text, fill, part, vertical_gradient
from qtapp.art.piece_art import PieceArt
from qtapp.games.rummikub.tiles import Colour, Face, Faces, JokerAs
from qtapp.storage.settings import SETTINGS

# Colour is never the only sign: each has its shape.
_INKS = {
    Colour.BLACK: ("#22252d", "square"),
    Colour.RED: ("#d42f3a", "heart"),
    Colour.BLUE: ("#1766cf", "circle"),
    Colour.YELLOW: ("#b87200", "triangle"),
}
_MATERIALS = {
    "ivory": ("#fffef8", "#f1e8d0", "#c9ba96"),
    "white": ("#ffffff", "#f4f5f7", "#b4bac4"),
    "wood": ("#fbe9c6", "#f0d3a0", "#a9793f"),
    "frost": ("#f6fcff", "#d8ecf7", "#8fb3c9"),
}
"""The top and the bottom of a tile's face, and its edge."""
_JOKER_TINT = ("#f6ecff", "#dcc6f5")
_UNDECIDED_INK = "#6b3fa0"


class TileArt(PieceArt):
    """A tile of the set that the player has chosen. A face of None is its back."""

    height = 1.4
    corner = 0.14

    def paint(self, painter: QPainter, rect: QRectF, face: Face | JokerAs | None) -> None:
        radius, top = rect.width() * self.corner, part(rect, 0, 0, 1, 0.955)
        light, dark, edge = _MATERIALS[SETTINGS.current.tiles]
        fill(painter, rect, radius, edge)
        if isinstance(face, JokerAs):
            light, dark = _JOKER_TINT
        fill(painter, top, radius, vertical_gradient(top, light, dark))
        if face is None:
            draw_svg(painter, part(top, 0.22, 0, 0.56, 1), "emblem", edge)
        elif isinstance(face, JokerAs):
            _paint_joker_as(painter, top, face.faces)
        elif face.is_joker:
            draw_svg(painter, part(top, 0.08, 0.06, 0.84, 0.88), "joker")
        else:
            ink, shape = _INKS[face.colour]
            _paint_number(painter, top, face.number, ink)
            below = 0.69 if SETTINGS.current.large_pieces else 0.65
            draw_svg(painter, part(top, 0.35, below, 0.3, 0.24), shape, ink)


def _paint_number(painter: QPainter, top: QRectF, number: int, ink: str) -> None:
    usual, large = (0.72, 0.95) if number < 10 else (0.68, 0.73)
    size = top.width() * (large if SETTINGS.current.large_pieces else usual)
    draw_text(painter, part(top, 0.03, 0.04, 0.94, 0.6), str(number), size, ink, bold=True)


def _paint_joker_as(painter: QPainter, top: QRectF, faces: Faces) -> None:
    """The number above a small joker, and beside that the shape of each colour that it may be."""
    inks = [_INKS[face.colour] for face in faces]
    ink = inks[0][0] if len(inks) == 1 else _UNDECIDED_INK
    _paint_number(painter, top.translated(0, -0.04 * top.height()), faces[0].number, ink)
    draw_svg(painter, part(top, 0.05, 0.54, 0.6, 0.44), "joker")
    for place, (colour, shape) in enumerate(inks):
        below = 0.76 + 0.42 * ((place + 0.5) / len(inks) - 0.5)
        side = min(0.2, 0.38 / len(inks))
        draw_svg(painter, part(top, 0.66, below - side / 2, 0.28, side), shape, colour)
