"""The broad sweep: carry every state from one number to the next, all at once.

In a usual position the table's tiles allow only a handful of states at each number, and this is
several times as fast as the deep sweep with its bounds. A state is one integer and a step is an
addition, so that each stage is a single list comprehension over a table of steps.
"""

from collections.abc import Callable
from functools import cache

from qtapp.core.limit import Limit
from qtapp.games.rummikub.solver.steps import (
    RUN_BITS,
    RUN_MASK,
    SPARE_BITS,
    Outlook,
    group_steps,
    run_steps,
)
from qtapp.games.rummikub.solver.stock import Row, Stock

_MOST_STATES = 150
"""With more at one number, the deep sweep is the faster."""

# Where each field of a state begins. The open runs are at 0.
_FREE = 36
"""Jokers not yet spent or promised."""
_PROMISED = 39
_SPARE = 42
_LAID = 58
_GROUP_JOKERS = 70
_PARENT = 73
_LEFT = 93
"""Tiles left over. As the highest field, it is what states are sorted by."""

_FUTURE = (1 << _PROMISED) - 1
_FOR_GROUPS = 0xFFFF << _SPARE | 7 << _FREE
_CARRIED = _FUTURE | 0xFF << _LEFT


class TooBroad(Exception):  # noqa: N818
    """There are too many states to carry them all."""


class _Steps(dict[int, list[int]]):
    """What can be added to a state, by the fields that matter. Worked out on first use."""

    def __init__(self, work_out: Callable[[int], list[int]]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> list[int]:
        steps = self[key] = self._work_out(key)
        return steps


@cache
def _for_colour(colour: int, outlook: Outlook) -> tuple[int, _Steps]:
    shift, spares, laid = colour * RUN_BITS, _SPARE + colour * SPARE_BITS, _LAID + 3 * colour

    def work_out(key: int) -> list[int]:
        runs = key >> shift & RUN_MASK
        return [
            (after - runs << shift)
            - (owed << _FREE)
            + (owed - spent << _PROMISED)
            + (spare << spares)
            + (count << laid)
            for owed, spent, after, spare, count in run_steps(runs, outlook, key >> _FREE, True)
        ]

    return RUN_MASK << shift | 7 << _FREE, _Steps(work_out)


_GROUPS = _Steps(
    lambda key: [
        (step.left << _LEFT) + (step.jokers << _GROUP_JOKERS) - (step.jokers << _FREE)
        for step in group_steps(key >> _SPARE, key >> _FREE & 7, True)
    ]
)


def broad_sweep(stock: Stock, most_left: int, limit: Limit) -> list[Row] | None:
    """The best rows, if they leave no more than `most_left`. Jokers are spent thriftily."""
    too_many = most_left + 1 << _LEFT
    states = [stock.jokers << _FREE]
    history = []
    for outlooks in stock.outlooks:
        for mask, steps in map(_for_colour, (0, 1, 2, 3), outlooks):
            states = [state + step for state in states for step in steps[state & mask]]
        limit.spend(len(states))
        states = [
            state + step + ((state >> _PROMISED & 7) << _FREE)
            for state in states
            for step in _GROUPS[state & _FOR_GROUPS]
        ]
        states.sort(reverse=True)
        best = list({state & _FUTURE: state for state in states if state < too_many}.values())
        if not best:
            return None
        if len(best) > _MOST_STATES:
            raise TooBroad
        history.append(best)
        states = [state & _CARRIED | place << _PARENT for place, state in enumerate(best)]
    place = min(
        range(len(best)), key=lambda place: (best[place] >> _LEFT, -(best[place] & _FUTURE))
    )
    return _rows(history, place)


def _rows(history: list[list[int]], place: int) -> list[Row]:
    rows = []
    for states in reversed(history):
        state = states[place]
        laid = state >> _LAID
        groups = group_steps(state >> _SPARE & 0xFFFF, state >> _GROUP_JOKERS & 7, True)[-1]
        rows.append(Row((laid & 7, laid >> 3 & 7, laid >> 6 & 7, laid >> 9 & 7), groups))
        place = (state & (1 << _LEFT) - 1) >> _PARENT
    return rows[::-1]
