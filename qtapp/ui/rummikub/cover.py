"""What the home screen shows of Rummikub."""

from qtapp.art.rummikub import TileArt
from qtapp.core.players import CHARACTERS
from qtapp.games.rummikub.tiles import JOKER, Colour, Face
from qtapp.text.language import translate
from qtapp.ui.board.cover import Cover


def cover() -> Cover:
    return Cover(
        translate("Rummikub", "Rummikub"),
        translate("Rummikub", "Make runs and groups, and be first to empty your rack."),
        TileArt(),
        (Face(Colour.BLACK, 7), Face(Colour.RED, 7), JOKER, Face(Colour.BLUE, 7)),
        CHARACTERS,
        has_puzzles=True,
    )
