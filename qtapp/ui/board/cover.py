"""What the home screen shows of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from qtapp.ui.scene.piece_art import PieceArt


class Cover(NamedTuple):
    """`faces` are those of a few pieces, for `art` to paint."""

    title: str
    tagline: str
    players: str
    art: PieceArt
    faces: Sequence[object]
