"""Tiles as text: `R4 R5 R6, K9 B9 J`, and the ways in which people type it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from qtapp.core.errors import BadInput, Reason
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.spellings import read_words
from qtapp.games.rummikub.tiles import (
    BOXES,
    Face,
    Faces,
    Table,
    Tile,
    Tiles,
)

_BETWEEN_SETS = re.compile(r"[;|\r\n]")
_LONGEST_TEXT = 10_000


def read_tiles(text: str) -> Faces:
    """Read loose tiles, such as a rack.

    >>> write_tiles(read_tiles("r3-5, k 12;j"))
    'R3 R4 R5 K12 J'
    """
    return tuple(face for part in read_sets(text) for face in part)


def read_sets(text: str) -> tuple[Faces, ...]:
    """Read sets, legal or not. Every comma parts two of them.

    >>> write_sets(read_sets("R4R5R6 | k9 b9 j;"))
    'R4 R5 R6, K9 B9 J'
    """
    return tuple(part for parts in _between_commas(text) for part in parts)


def read_table(text: str) -> tuple[Faces, ...]:
    """Read sets as people type them: commas that part no whole set are between its tiles.

    >>> write_sets(read_table("R4,R5,R6; K9 B9 Y9, J"))
    'R4 R5 R6, K9 B9 Y9, J'
    """
    return tuple(
        each
        for parts in _between_commas(text)
        for each in (parts if any(map(is_set, parts)) else [sum(parts, ())])
        if each
    )


def _between_commas(text: str) -> list[list[Faces]]:
    """For each stretch between the other separators, the tiles between its commas."""
    if len("".join(text.split())) > _LONGEST_TEXT:
        raise BadInput(f"tiles are written in at most {_LONGEST_TEXT} characters")
    plain = unicodedata.normalize("NFKC", text).replace("\ufeff", "")
    return [
        [read_words(" ".join(words)) for part in each.split(",") if (words := part.split())]
        for each in _BETWEEN_SETS.split(plain)
    ]


def check_stock(tiles: Iterable[Face], box: int) -> None:
    """Raises `BadInput` unless they could all come out of the box."""
    stock = Counter(BOXES[box].faces())
    for face, count in Counter(tiles).items():
        if count > stock[face]:
            what = "jokers" if face.is_joker else f"copies of {face}"
            reason = Reason("too-many", {"tiles": str(face), "count": count, "most": stock[face]})
            raise BadInput(f"{count} {what}, but the {box} box holds {stock[face]}", reason)


def read_position(table: str, rack: str, box: int, *, loose: bool = False) -> tuple[Table, Tiles]:
    """Read a table and a rack that could come out of the box, and give each tile an id.

    The sets of a `loose` table need not be legal.
    """
    sets, held = read_table(table), read_tiles(rack)
    check_stock(sum(sets, held), box)
    for part in sets:
        if not (loose or is_set(part)):
            reason = Reason("bad-set", {"tiles": write_tiles(part)})
            raise BadInput(f"the table holds an illegal set: {write_tiles(part)}", reason)
    ids = iter(range(box))
    *laid, own = (tuple(Tile(face, next(ids)) for face in part) for part in (*sets, held))
    return tuple(laid), own


def write_tiles(tiles: Iterable[Face | Tile]) -> str:
    return " ".join(str(tile.face if isinstance(tile, Tile) else tile) for tile in tiles)


def write_sets(sets: Iterable[Sequence[Face | Tile]]) -> str:
    return ", ".join(map(write_tiles, sets))
