"""What the home screen shows of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from qtapp.art.piece_art import PieceArt


class Cover(NamedTuple):
    """`faces` are those of a few pieces, for `art` to paint.

    The last three fields say what the game offers, so that the home screen need not load it.
    """

    title: str
    tagline: str
    art: PieceArt
    faces: Sequence[object]
    circuit: Sequence[str] = ()
    """Its characters, weakest first."""
    has_puzzles: bool = False
    has_sprints: bool = False
