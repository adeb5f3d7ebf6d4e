"""Every kind of piece of a game, as buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from qtapp.art.piece_art import PieceArt
from qtapp.ui.board.teaching import Token
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.layouts import set_spacing


class _PieceButton(Button):
    """The keyboard types instead, so Tab passes these by."""

    def __init__(self, art: PieceArt, token: Token, action: Callable[[], object]) -> None:
        super().__init__("", action, "piece")
        self._art, self._face = art, token.face
        self.setAccessibleName(token.name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width = min(self.width() - 4, (self.height() - 4) / self._art.height)
        rect = QRectF(0, 0, width, width * self._art.height)
        rect.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._art.paint(painter, rect, self._face)


def piece_palette(
    art: PieceArt, rows: Sequence[Sequence[Token]], chosen: Callable[[Token], object]
) -> QGridLayout:
    palette = QGridLayout()
    set_spacing(palette, 1)
    for line, tokens in enumerate(rows):
        for place, token in enumerate(tokens):
            palette.addWidget(_PieceButton(art, token, partial(chosen, token)), line, place)
    return palette
