"""The sheet that asks which piece lies at a spot of a photo."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from qtapp.art.piece_art import PieceArt
from qtapp.core.photo import Photo, Spot
from qtapp.text.language import translate
from qtapp.ui.board.teaching import Token
from qtapp.ui.screens.parts.piece_palette import piece_palette
from qtapp.ui.screens.photos.photo_view import PhotoView
from qtapp.ui.widgets.layouts import scale_of
from qtapp.ui.widgets.sheet import Sheet

_CLOSE_UP_HEIGHT = 180


def ask_which_piece(
    screen: QWidget,
    photo: Photo,
    point: complex,
    art: PieceArt,
    palette: Sequence[Sequence[Token]],
    answered: Callable[[Spot, object | None], object],
) -> None:
    """`answered` gets a face, or None if no piece is there."""

    def choose(token: Token) -> None:
        sheet.accept()
        answered(spot, token.face)

    piece = photo.piece_at(point)
    spot = piece.spot if piece else photo.spot_at(point)
    close_up = PhotoView(photo, art, spot)
    close_up.setFixedHeight(round(_CLOSE_UP_HEIGHT * scale_of(screen)))
    title = (
        translate("Photo", "Which tile is this?")
        if piece
        else translate("Photo", "Add a tile here?")
    )
    sheet = Sheet(screen, title, close_up, piece_palette(art, palette, choose), kind="wide")
    if piece or spot in photo.possible:
        sheet.add_button(translate("Photo", "It is no tile"), lambda: answered(spot, None))
    sheet.add_button(translate("Progress", "Cancel"))
    if piece:
        name = next(x.name for tokens in palette for x in tokens if x.face == piece.face)
        text = translate("Photo", "It is right: {tile}").format(tile=name)
        sheet.add_button(text, lambda: answered(spot, piece.face), "primary")
    sheet.open()
