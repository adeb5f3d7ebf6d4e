"""Chooses each tile's face. The rules settle a doubt, and never change a tile that is clear."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, product
from math import prod
from typing import NamedTuple

from qtapp.core.photo import SeenPiece, Spot
from qtapp.games.rummikub.photo.rows import rows_of
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.tiles import BOXES, COLOURS, HIGHEST, JOKER, NUMBERS, Face

_CLEAR, _LIKELY, _POSSIBLE = 0.9, 0.03, 0.003
_SURELY_THERE = 0.6
_MOST_GUESSES, _MOST_READINGS = 4, 2000
_STOCK = Counter(BOXES[max(BOXES)].faces())


class Sighting(NamedTuple):
    """A tile, and the chances of what it shows. `numbers` has 1 to 13 and then the joker."""

    spot: Spot
    presence: float
    numbers: list[float]
    colours: list[float]


class _Tile:
    """`chances` has the likeliest face first."""

    def __init__(self, seen: Sighting) -> None:
        chances = {
            Face(colour, number): seen.colours[colour] * seen.numbers[number - 1]
            for colour in COLOURS
            for number in NUMBERS
        } | {JOKER: seen.numbers[HIGHEST]}
        self.chances = dict(sorted(chances.items(), key=lambda each: -each[1]))
        self.face = next(iter(self.chances))
        self.is_clear = self.is_sure = self.chances[self.face] >= _CLEAR
        likely = self.faces_over(_LIKELY)[:_MOST_GUESSES]
        self.guesses = [self.face] if self.is_clear or not likely else likely

    def faces_over(self, chance: float) -> list[Face]:
        return [face for face, own in self.chances.items() if own >= chance]


def settle(sightings: Sequence[Sighting]) -> tuple[SeenPiece, ...]:
    tiles = list(map(_Tile, sightings))
    for row in rows_of([each.spot for each in sightings]):
        _settle_row([tiles[at] for at in row])
    _keep_to_the_box(tiles)
    return tuple(
        SeenPiece(seen.spot, tile.face, tile.is_sure and seen.presence >= _SURELY_THERE)
        for seen, tile in zip(sightings, tiles, strict=True)
    )


def _settle_row(row: list[_Tile]) -> None:
    """A face that the rules have chosen over a likelier one stays doubtful."""
    readings = islice(product(*(each.guesses for each in row)), _MOST_READINGS)
    if legal := list(filter(is_set, readings)):
        best = max(legal, key=lambda own: prod(x.chances[y] for x, y in zip(row, own, strict=True)))
        for at, (tile, face) in enumerate(zip(row, best, strict=True)):
            tile.is_sure = face == tile.face and all(each[at] == face for each in legal)
            tile.face = face
        return
    faces = [each.face for each in row]
    for at, tile in enumerate(row):
        if any(is_set([*faces[:at], x, *faces[at + 1 :]]) for x in tile.faces_over(_POSSIBLE)):
            tile.is_sure = False


def _keep_to_the_box(tiles: list[_Tile]) -> None:
    """Of too many copies, the least likely takes its next guess, or else is only marked."""
    counts = Counter(each.face for each in tiles)
    extra = counts - _STOCK
    for tile in sorted(tiles, key=lambda each: each.chances[each.face]):
        if extra[tile.face] > 0:
            extra[tile.face] -= 1
            tile.is_sure = False
            tile.face = next((x for x in tile.guesses if counts[x] < _STOCK[x]), tile.face)
            counts[tile.face] += 1
