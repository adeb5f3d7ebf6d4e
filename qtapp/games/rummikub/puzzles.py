"""Racks that can be played whole, graded by how many sets must be taken in hand to do it.

The solver is asked only yes or no, so a seed's puzzle never depends on how it packs.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from qtapp.core.chance import Chance
from qtapp.core.coach import Grade
from qtapp.core.limit import Limit
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.solver.openings import without
from qtapp.games.rummikub.solver.packing import pack
from qtapp.games.rummikub.tiles import BOXES, COLOURS, HIGHEST, JOKER, Face, Faces


class _Recipe(NamedTuple):
    sets: int
    rack: int
    numbers: int
    """How many different numbers are used. Sets that are close can trade tiles."""
    needed: range
    """The fewest sets that any solution uses."""


_RECIPES = {
    Grade.EASY: _Recipe(4, 3, 9, range(1, 3)),
    Grade.MEDIUM: _Recipe(6, 3, 8, range(3, 4)),
    Grade.HARD: _Recipe(8, 4, 8, range(5, 9)),
}
_RACKS_A_TABLE = 12


def try_puzzle(grade: Grade, chance: Chance, limit: Limit) -> tuple[Sequence[Faces], Faces] | None:
    """A table, and a rack that cannot be played by only adding to its sets."""
    recipe = _RECIPES[grade]
    lowest = 1 + chance.fork("lowest").below(HIGHEST - recipe.numbers + 1)
    numbers = range(lowest, lowest + recipe.numbers)
    stock = tuple(face for face in BOXES[106].faces() if face.number in numbers)
    table: list[Faces] = []
    for tiles in chance.fork("sets").shuffled(_sets_of(numbers)):
        if len(table) < recipe.sets and not without(tiles, stock):
            table.append(tiles)
            stock = without(stock, tiles)
    if grade is not Grade.EASY and chance.fork("joker").below(3) == 0:
        table[0] = (table[0][0], JOKER, *table[0][2:])
    for number in range(_RACKS_A_TABLE):
        rack = chance.fork("rack", number).shuffled(sorted(stock))[: recipe.rack]
        if _is_playable(table, rack, limit) and not only_adds(table, rack):
            is_too_easy = _is_done_with(recipe.needed.start - 1, table, rack, limit)
            if not is_too_easy and _is_done_with(recipe.needed[-1], table, rack, limit):
                return table, rack
    return None


def _sets_of(numbers: range) -> Iterator[Faces]:
    for number in numbers:
        for size in (3, 4):
            for colours in combinations(COLOURS, size):
                yield tuple(Face(colour, number) for colour in colours)
        for colour in COLOURS:
            for end in range(number + 3, min(number + 5, numbers.stop) + 1):
                yield tuple(Face(colour, each) for each in range(number, end))


def _is_playable(sets: Sequence[Faces], rack: Faces, limit: Limit) -> bool:
    return pack(sum(sets, rack), (), limit) is not None


def _is_done_with(count: int, table: Sequence[Faces], rack: Faces, limit: Limit) -> bool:
    choices = combinations(table, min(count, len(table)))
    return any(_is_playable(sets, rack, limit) for sets in choices)


def only_adds(table: Sequence[Faces], rack: Faces) -> bool:
    """Whether the rack can go with no set taken apart."""
    if not rack or is_set(rack):
        return True
    return any(
        only_adds([*table[:at], (*tiles, face), *table[at + 1 :]], without(rack, [face]))
        for at, tiles in enumerate(table)
        for face in rack
        if is_set((*tiles, face))
    )
