"""The house rule `jokers=locked`: a set that holds a joker stays whole until a rack tile frees it.

Twin tiles are alike to this rule, so it speaks of faces.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from qtapp.games.rummikub.rules import Rules
from qtapp.games.rummikub.sets import fits_a_group, is_in_order
from qtapp.games.rummikub.tiles import JOKER, Face, Faces


class Swapped(NamedTuple):
    """A locked set after some of its jokers were swapped, and the rack tiles that this took."""

    tiles: Faces
    swaps: Faces

    @property
    def is_free(self) -> bool:
        return JOKER not in self.tiles


def locked_sets(sets: Iterable[Faces], rules: Rules) -> tuple[Faces, ...]:
    return tuple(each for each in sets if JOKER in each) if rules.locks_jokers else ()


def swappings(locked: Faces, rack: Faces) -> Iterator[Swapped]:
    """Every choice of swaps that leaves the set legal as it lies. The last is to make none.

    A set of jokers has thousands, so they are made one at a time.
    """
    numbered = sorted(set(rack) - {JOKER})

    def from_place(place: int, tiles: Faces, swaps: Faces) -> Iterator[Swapped]:
        if place == len(tiles):
            yield Swapped(tiles, swaps)
            return
        for face in _related(numbered, min(tiles)) if tiles[place] == JOKER else ():
            if is_in_order(after := (*tiles[:place], face, *tiles[place + 1 :])):
                yield from from_place(place + 1, after, (*swaps, face))
        yield from from_place(place + 1, tiles, swaps)

    return from_place(0, locked, ())


def _related(numbered: Sequence[Face], other: Face) -> Iterable[Face]:
    """Those that could share a set with the other tile."""
    if other.is_joker:
        return numbered
    return (x for x in numbered if x.colour == other.colour or x.number == other.number)


def is_only_a_group(tiles: Faces) -> bool:
    """Then its order means nothing. With one numbered tile or none, it is a run as well."""
    return fits_a_group(tiles) and len(tiles) - tiles.count(JOKER) > 1


def places_within(part: Faces, tiles: Faces) -> Iterator[range]:
    """Each stretch of a set where `part` lies whole. In a group, that is all of it."""
    if is_only_a_group(tiles):
        if Counter(part) <= Counter(tiles):
            yield range(len(tiles))
        return
    for start in range(len(tiles) - len(part) + 1):
        if tiles[start : start + len(part)] == part:
            yield range(start, start + len(part))


def first_broken(locked: Sequence[Faces], played: Faces, after: Sequence[Faces]) -> Faces | None:
    """The first locked set that no choice of swaps frees or finds whole; None if there is none."""

    def can_keep(sets: Sequence[Faces], spare: Counter[object], taken: set[object]) -> bool:
        if not sets:
            return True
        for swapped in swappings(sets[0], tuple(face for face in played if spare[face])):
            homes: list[set[object]] = (
                [set()]
                if swapped.is_free
                else [
                    {(index, place) for place in places}
                    for index, tiles in enumerate(after)
                    for places in places_within(swapped.tiles, tiles)
                ]
            )
            left = spare - Counter(swapped.swaps)
            if any(can_keep(sets[1:], left, taken | x) for x in homes if taken.isdisjoint(x)):
                return True
        return False

    for count, tiles in enumerate(locked, 1):
        if not can_keep(locked[:count], Counter(played), set()):
            return tiles
    return None
