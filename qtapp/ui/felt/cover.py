"""The lid of a game's box: all that the home screen needs, with none of the rules behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from qtapp.ui.felt.art import Art


class Cover(NamedTuple):
    """Each `qtapp.ui.GAME.cover` module has a `cover()` that gives one, in the present language."""

    title: str
    tagline: str
    players: str
    art: Art
    faces: Sequence[object]
