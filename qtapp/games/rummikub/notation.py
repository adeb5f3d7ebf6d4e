"""Tiles as text: `R4 R5 R6, K9 B9 J`, and the ways in which people type it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from qtapp.core.errors import BadInput, Reason, quoted
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.tiles import (
    BOXES,
    COLOURS,
    JOKER,
    NUMBERS,
    Face,
    Faces,
    Table,
    Tile,
    Tiles,
)

_LETTERS = dict(zip("KRBY", COLOURS, strict=True))
_BETWEEN_SETS = re.compile(r"[,;|\r\n]")
_TILES = re.compile(
    r"""\s* (?: J (?![0-9]) | (?P<colour>[KRBY]) \s* (?P<first>[0-9]{1,2})
                (?: \s* [-−–] \s* (?P=colour)? \s* (?P<last>[0-9]{1,2}) )? (?![-−–0-9]) )
        (?= [\sKRBYJ] | $ )""",
    re.VERBOSE | re.IGNORECASE,
)


def read_tiles(text: str) -> Faces:
    """Read loose tiles, such as a rack.

    >>> write_tiles(read_tiles("r3-5, k 12;j"))
    'R3 R4 R5 K12 J'
    """
    return tuple(face for part in read_sets(text) for face in part)


def read_sets(text: str) -> tuple[Faces, ...]:
    """Read the sets of a table, legal or not.

    >>> write_sets(read_sets("R4R5R6 | k9 b9 j;"))
    'R4 R5 R6, K9 B9 J'
    """
    plain = unicodedata.normalize("NFKC", text).replace("\ufeff", "")
    return tuple(_read_set(part.strip()) for part in _BETWEEN_SETS.split(plain) if part.strip())


def _read_set(text: str) -> Faces:
    found: list[Face] = []
    position = 0
    while position < len(text):
        match = _TILES.match(text, position)
        if match is None:
            raise _unknown(text[position:].split()[0])
        position = match.end()
        if match["colour"] is None:
            found.append(JOKER)
            continue
        first, last = int(match["first"]), int(match["last"] or match["first"])
        if first not in NUMBERS or last not in NUMBERS:
            raise _unknown(match[0].strip())
        if last < first:
            message = f"the run {quoted(match[0].strip())} must go upward, as in R3-7"
            raise BadInput(message, Reason("unknown", {"word": match[0].strip()}))
        colour = _LETTERS[match["colour"].upper()]
        found += [Face(colour, number) for number in range(first, last + 1)]
    return tuple(found)


def _unknown(word: str) -> BadInput:
    message = f"unknown tile {quoted(word)}; a tile is K, R, B or Y with 1 to 13, or J"
    return BadInput(message, Reason("unknown", {"word": word}))


def read_position(table: str, rack: str, box: int) -> tuple[Table, Tiles]:
    """Read a table and a rack that could come out of the box, and give each tile an id."""
    sets, held = read_sets(table), read_tiles(rack)
    stock = Counter(BOXES[box].faces())
    for face, count in Counter(face for part in (*sets, held) for face in part).items():
        if count > stock[face]:
            what = "jokers" if face.is_joker else f"copies of {face}"
            reason = Reason("too-many", {"tiles": str(face), "count": count, "most": stock[face]})
            raise BadInput(f"{count} {what}, but the {box} box holds {stock[face]}", reason)
    for part in sets:
        if not is_set(part):
            reason = Reason("bad-set", {"tiles": write_tiles(part)})
            raise BadInput(f"the table holds an illegal set: {write_tiles(part)}", reason)
    ids = iter(range(box))
    *laid, own = (tuple(Tile(face, next(ids)) for face in part) for part in (*sets, held))
    return tuple(laid), own


def write_tiles(tiles: Iterable[Face | Tile]) -> str:
    return " ".join(str(tile.face if isinstance(tile, Tile) else tile) for tile in tiles)


def write_sets(sets: Iterable[Sequence[Face | Tile]]) -> str:
    return ", ".join(map(write_tiles, sets))
