"""The deep sweep: depth-first with bounds, remembering every state that it has met.

A large rack allows far too many states to list, but one of the first tried is usually the best.
"""

import math
from functools import lru_cache

from qtapp.core.limit import Limit
from qtapp.games.rummikub.solver.states import FUTURE, JOKERS, LEFT, TAG, following, row_of
from qtapp.games.rummikub.solver.steps import RUN_BITS, pack_runs
from qtapp.games.rummikub.solver.stock import Row, Stock
from qtapp.games.rummikub.tiles import COLOURS, HIGHEST

IMPOSSIBLE = 1000
_END = HIGHEST + 1
_ANY_RUNS = sum(pack_runs(0, 0, 3) << colour * RUN_BITS for colour in COLOURS)

_Node = tuple[int, int, int]
"""The number, the state, and the points still wanted."""


class Unfinished(Exception):  # noqa: N818
    """A sweep has used up its patience."""


@lru_cache(maxsize=1024)
def _handicaps(floors: tuple[int, ...]) -> list[int]:
    """What to add to a state, by its two joker fields, so that the most hopeful sorts first.

    That is the least left in all, and then the most jokers still free.
    """
    return [
        (floors[min(jokers, len(floors) - 1)] << LEFT) + (7 - jokers + promised << TAG)
        for promised in range(8)
        for jokers in range(8)
    ]


class DeepSweep:
    """The thrifty search: it spends a joker only where other tiles need one.

    It counts the jokers that it did not spend as placed, which is nearly always possible.
    """

    thrifty = True

    def __init__(self, stock: Stock, limit: Limit) -> None:
        self.stock = stock
        self._limit = limit
        self._patience = math.inf
        self._tiles = [sum(row[number] for row in stock.counts) for number in range(_END)]
        worth = [number * count for number, count in enumerate(self._tiles)]
        self._points_from = [sum(worth[number:]) for number in range(_END)]
        self._floors = [[0] * (stock.jokers + 1) for _ in range(_END + 1)]
        self._at_least: dict[_Node, int] = {}
        self._solved: dict[_Node, tuple[int, int, _Node]] = {}

    def run(self, most_left: int, points: int = 0, patience: float = math.inf) -> list[Row] | None:
        """Find the best rows, if they leave over no more than `most_left` tiles.

        After `patience` states it raises `Unfinished`, and another run goes on from there.
        """
        self._patience = patience
        self._find_floors(most_left)
        node = (1, self.stock.jokers << JOKERS, points)
        if self._least_left(node, most_left + 1) > most_left:
            return None
        rows = []
        while node[0] < _END:
            _, way, node = self._solved[node]
            rows.append(row_of(way))
        return rows

    def _find_floors(self, most_left: int) -> None:
        """Solve each tail of the numbers as if every run that it might want were open.

        No real state does better, so these are lower bounds. They keep a tile that cannot be
        placed at 13 from sending the search through every way of placing 1 to 12.
        """
        for number in range(HIGHEST, 1, -1):
            floor = 0
            for jokers in range(self.stock.jokers, -1, -1):
                floor = max(floor, self._floors[number + 1][jokers])
                if floor <= most_left:
                    self._floors[number][jokers] = floor
                    node = (number, _ANY_RUNS | jokers << JOKERS, 0)
                    floor = self._least_left(node, most_left + 1)
                self._floors[number][jokers] = floor

    def _left_at_end(self, jokers: int, points: int) -> int:
        return 0

    def _least_left(self, node: _Node, bound: int) -> int:
        """The fewest tiles left from here on. From `bound` up, it is only a lower bound."""
        number, state, points = node
        jokers = state >> JOKERS
        if number == _END:
            return self._left_at_end(jokers, points)
        if solved := self._solved.get(node):
            return solved[0]
        if points > self._points_from[number] + HIGHEST * jokers:
            return IMPOSSIBLE
        floor = max(self._at_least.get(node, 0), self._floors[number][jokers])
        if floor >= bound:
            return floor

        best, floors, known = IMPOSSIBLE, self._floors[number + 1], self._at_least
        for way in self._ways_on(number, state):
            hope, kept = way >> LEFT, way >> JOKERS & 7
            if hope >= bound:
                best = min(best, hope)
                break
            left = hope - floors[kept]
            wanted = points and max(
                0, points - number * (self._tiles[number] - left + jokers - kept)
            )
            after = (number + 1, way & FUTURE, wanted)
            if (total := left + known.get(after, 0)) < bound:
                total = left + self._least_left(after, bound - left)
            if total < best:
                best = total
            if total < bound:
                bound, solved = total, (total, way, after)
                if total <= floor:
                    break
        if solved:
            self._solved[node] = solved
        known[node] = best
        return best

    def _ways_on(self, number: int, state: int) -> list[int]:
        """The states that follow, the most hopeful first, each with the least that it can leave."""
        self._patience -= 1
        if self._patience < 0:
            raise Unfinished
        ways = following([state], self.stock.outlooks[number - 1], self.thrifty)
        self._limit.spend(len(ways) + 10)
        handicaps = _handicaps(tuple(self._floors[number + 1]))
        return sorted([way + handicaps[way >> JOKERS & 63] for way in ways])


class StrictSweep(DeepSweep):
    """The search that places every joker itself and can be asked for points. It is slower."""

    thrifty = False

    def _find_floors(self, most_left: int) -> None:
        """Take those of the thrifty sweep, which asks less and so never leaves more."""
        thrifty = DeepSweep(self.stock, self._limit)
        thrifty._find_floors(most_left)
        self._floors = thrifty._floors

    def _left_at_end(self, jokers: int, points: int) -> int:
        return IMPOSSIBLE if points or jokers > self.stock.optional_jokers else jokers
