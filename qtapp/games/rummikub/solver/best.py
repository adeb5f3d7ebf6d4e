"""The play of the most tiles, under any rules."""

import heapq
from dataclasses import dataclass

from qtapp.core.limit import Limit
from qtapp.games.rummikub.rules import Rules
from qtapp.games.rummikub.solver.openings import (
    best_opening,
    opening_points,
    sets_within,
    without,
)
from qtapp.games.rummikub.solver.packing import pack
from qtapp.games.rummikub.tiles import Faces, Table, faces, tiles_on


@dataclass(frozen=True)
class Solution:
    """The rack tiles to play, and one way to make sets of them and of the whole table."""

    played: Faces
    sets: tuple[Faces, ...]


def solve(
    table: Table, rack: Faces, rules: Rules, limit: Limit, *, opened: bool
) -> Solution | None:
    """Find the play of the most tiles; None if there is no play."""
    if opened:
        return _most(faces(tiles_on(table)), (), rack, limit)
    if rules.play_on:
        return _open_and_play_on(faces(tiles_on(table)), rack, rules, limit)
    sets = best_opening(rack, rules, limit)
    return Solution(sum(sets, ()), (*map(faces, table), *sets)) if sets else None


def _most(table: Faces, forced: Faces, rack: Faces, limit: Limit) -> Solution | None:
    """The best play that includes the `forced` tiles of the rack."""
    sets = pack(table + forced, without(rack, forced), limit, at_least=0 if forced else 1)
    return Solution(without(sum(sets, ()), table), tuple(sets)) if sets else None


def _open_and_play_on(table: Faces, rack: Faces, rules: Rules, limit: Limit) -> Solution | None:
    """The best play whose tiles could make an opening by themselves.

    If the best play holds no opening, then no part of it does, and the answer must use a tile
    that it leaves. So each such tile is forced in turn, and the best plays are looked at first.
    """
    if opening_points(rack, rules, limit) < rules.opening:
        return None
    useful = {face for each in sets_within(rack) for face in each}
    tried: set[Faces] = set()
    queue: list[tuple[int, int, Faces, Solution]] = []

    def consider(forced: Faces) -> None:
        if forced not in tried:
            tried.add(forced)
            if found := _most(table, forced, rack, limit):
                heapq.heappush(queue, (-len(found.played), -len(forced), forced, found))

    consider(())
    while queue:
        _, _, forced, found = heapq.heappop(queue)
        if opening_points(found.played, rules, limit) >= rules.opening:
            return found
        for face in sorted(useful.intersection(without(rack, found.played))):
            more = found.played.count(face) + 1 - forced.count(face)
            consider(tuple(sorted(forced + (face,) * more)))
    return None
