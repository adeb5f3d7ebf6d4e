"""The deep sweep: depth-first with bounds, remembering every state that it has met.

A large rack allows far too many states to list, but one of the first tried is usually the best.
"""

import math
from functools import cache

from qtapp.core.limit import Limit
from qtapp.games.rummikub.solver.steps import (
    RUN_BITS,
    RUN_MASK,
    SPARE_BITS,
    GroupStep,
    Outlook,
    group_steps,
    pack_runs,
    run_steps,
)
from qtapp.games.rummikub.solver.stock import Row, Stock
from qtapp.games.rummikub.tiles import COLOURS, HIGHEST

IMPOSSIBLE = 1000
_END = HIGHEST + 1
_ANY_RUNS = sum(pack_runs(0, 0, 3) << colour * RUN_BITS for colour in COLOURS)

_State = tuple[int, int, int, int]
"""The number, the open runs, the jokers left, and the points still wanted."""
_Way = tuple[int, int, int, _State, tuple[int, ...], GroupStep]
"""The least that it can leave in all, its jokers, what it leaves here, and where it leads."""


class Unfinished(Exception):  # noqa: N818
    """A sweep has used up its patience."""


@cache
def _placed_steps(
    colour: int, runs: int, outlook: Outlook, jokers: int, thrifty: bool
) -> list[tuple[int, ...]]:
    """A colour's steps, shifted to its place so that those of the four colours can be added."""
    return [
        (owed, spent, after << colour * RUN_BITS, spare << colour * SPARE_BITS, laid)
        for owed, spent, after, spare, laid in run_steps(runs, outlook, jokers, thrifty)
    ]


class DeepSweep:
    """The thrifty search: it spends a joker only where other tiles need one.

    It counts the jokers that it did not spend as placed, which is nearly always possible.
    """

    thrifty = True

    def __init__(self, stock: Stock, limit: Limit) -> None:
        self.stock = stock
        self._limit = limit
        self._floors = [[0] * (stock.jokers + 1) for _ in range(_END + 1)]
        self._patience = math.inf
        worth = [number * sum(row[number] for row in stock.counts) for number in range(_END)]
        self._points_from = [sum(worth[number:]) for number in range(_END)]
        self._at_least: dict[_State, int] = {}
        self._solved: dict[_State, tuple[int, Row, _State]] = {}

    def run(self, most_left: int, points: int = 0, patience: float = math.inf) -> list[Row] | None:
        """Find the best rows, if they leave over no more than `most_left` tiles.

        After `patience` states it raises `Unfinished`, and another run goes on from there.
        """
        self._patience = patience
        self._find_floors(most_left)
        state = (1, 0, self.stock.jokers, points)
        if self._least_left(state, most_left + 1) > most_left:
            return None
        rows = []
        while state[0] < _END:
            _, row, state = self._solved[state]
            rows.append(row)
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
                    floor = self._least_left((number, _ANY_RUNS, jokers, 0), most_left + 1)
                self._floors[number][jokers] = floor

    def _left_at_end(self, jokers: int, points: int) -> int:
        return 0

    def _least_left(self, state: _State, bound: int) -> int:
        """The fewest tiles left from here on. From `bound` up, it is only a lower bound."""
        number, _, jokers, points = state
        if number == _END:
            return self._left_at_end(jokers, points)
        if points > self._points_from[number] + HIGHEST * jokers:
            return IMPOSSIBLE
        if solved := self._solved.get(state):
            return solved[0]
        floor = max(self._at_least.get(state, 0), self._floors[number][jokers])
        if floor >= bound:
            return floor

        self._patience -= 1
        if self._patience < 0:
            raise Unfinished
        ways, best = self._ways_on(state, bound)
        for hope, _, left, after, laid, groups in ways:
            if hope >= bound:
                best = min(best, hope)
                break
            total = left + self._least_left(after, bound - left)
            best = min(best, total)
            if total < bound:
                bound, solved = total, (total, Row(laid, groups), after)
                if total <= floor:
                    break
        if solved:
            self._solved[state] = solved
        self._at_least[state] = best
        return best

    def _ways_on(self, state: _State, bound: int) -> tuple[list[_Way], int]:
        """The ways to use this number's tiles, best first, and the least hope of the hopeless.

        This is the solver's hot loop, which is why the four colours are spelled out.
        """
        number, runs, jokers, points = state
        thrifty, floors = self.thrifty, self._floors[number + 1]
        blacks, reds, blues, yellows = (
            _placed_steps(colour, runs >> colour * RUN_BITS & RUN_MASK, outlook, jokers, thrifty)
            for colour, outlook in enumerate(self.stock.outlooks[number - 1])
        )
        lows = [
            (k[0] + r[0], k[1] + r[1], k[2] + r[2], k[3] + r[3], k[4], r[4])
            for k in blacks
            for r in reds
            if k[0] + r[0] <= jokers
        ]
        ways: list[_Way] = []
        hopeless = IMPOSSIBLE
        for b in blues:
            for y in yellows:
                free = jokers - b[0] - y[0]
                for owed, spent, after, spare, black, red in lows:
                    if owed > free:
                        continue
                    for groups in group_steps(spare + b[3] + y[3], free - owed, thrifty):
                        kept = jokers - spent - b[1] - y[1] - groups[0]
                        hope = groups[1] + floors[kept]
                        if hope >= bound:
                            hopeless = hope if hope < hopeless else hopeless
                            continue
                        laid = (black, red, b[4], y[4])
                        wanted = points and max(
                            0, points - number * (sum(laid) + sum(groups[3]) + groups[0])
                        )
                        following = (number + 1, after + b[2] + y[2], kept, wanted)
                        cost = owed - free + groups[0]
                        ways.append((hope, cost, groups[1], following, laid, groups))
        self._limit.spend(len(ways) + 10)
        ways.sort()
        return ways, hopeless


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
