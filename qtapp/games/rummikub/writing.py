"""Moves as the lines of a saved game."""

import re

from qtapp.core.errors import BadInput, quoted
from qtapp.games.rummikub.identity import identify
from qtapp.games.rummikub.notation import read_sets
from qtapp.games.rummikub.state import Draw, Move, Pass, Play, Timeout, View
from qtapp.games.rummikub.tiles import Face, Tile, faces, tiles_on

_PLAIN: dict[str, Move] = {"draw": Draw(), "pass": Pass(), "timeout": Timeout()}
_COPY = re.compile(r"#([1-4])")


def _copies(view: View, face: Face) -> list[Tile]:
    return sorted(tile for tile in tiles_on(view.table) + view.rack if tile.face == face)


def write_move(view: View, move: Move) -> str:
    """`R7#2` is the second red 7 in sight. It is written only where a reader would guess wrong."""
    if not isinstance(move, Play):
        return next(word for word, plain in _PLAIN.items() if plain == move)
    guess = tiles_on(identify(list(map(faces, move.table)), view.table, view.rack))
    unclear = {
        tile.face
        for tile, guessed in zip(tiles_on(move.table), guess, strict=True)
        if tile != guessed
    }

    def name(tile: Tile) -> str:
        return (
            f"{tile.face}#{_copies(view, tile.face).index(tile) + 1}"
            if tile.face in unclear
            else str(tile.face)
        )

    return "play " + ", ".join(" ".join(map(name, tiles)) for tiles in move.table)


def read_move(view: View, text: str) -> Move:
    word, _, sets = text.strip().partition(" ")
    if word in _PLAIN and not sets:
        return _PLAIN[word]
    if word != "play":
        raise BadInput(f"unknown move {quoted(text)}")
    table = identify(read_sets(_COPY.sub("", sets)), view.table, view.rack)
    if "#" not in sets:
        return Play(table)
    names = sets.replace(",", " ").split()
    if len(names) != len(tiles_on(table)):
        raise BadInput("with #, each tile must be written by itself")
    marks = map(_COPY.search, names)

    def meant(guess: Tile) -> Tile:
        mark, copies = next(marks), _copies(view, guess.face)
        if mark and int(mark[1]) > len(copies):
            raise BadInput(f"there is no {guess.face}{mark[0]}")
        return copies[int(mark[1]) - 1] if mark else guess

    return Play(tuple(tuple(map(meant, tiles)) for tiles in table))
