"""The ways to use the tiles of one number: in each colour's runs, and in groups.

The answers depend on a few small counts only, so they are worked out once and kept.
Counts are packed into integers, which makes the sweep's keys cheap to add and to hash.
"""

from functools import cache
from typing import NamedTuple

from qtapp.games.rummikub.sets import LARGEST_GROUP, SHORTEST
from qtapp.games.rummikub.tiles import COLOURS, HIGHEST

RUN_BITS = 9
RUN_MASK = (1 << RUN_BITS) - 1
_SPARE_BITS = 4
_LAST_START = HIGHEST - SHORTEST + 1


def pack_runs(ones: int, twos: int, complete: int) -> int:
    """Pack how many runs of a colour are open with one tile, two, and three or more."""
    return ones | twos << 3 | complete << 6


class Outlook(NamedTuple):
    """What the sweep sees of one colour at one number."""

    colour: int
    number: int
    required: int
    here: int
    after_one: int
    after_two: int


class RunStep(NamedTuple):
    """One way to carry the runs of a colour over a number."""

    owed: int
    """Jokers spent here, and those that the unfinished runs are sure to need."""
    jokers: int
    runs: int
    """The open runs afterwards, shifted to the colour's place."""
    spare: int
    """The tiles left for groups, and how many of them must be used, shifted likewise."""
    laid: int


@cache
def run_steps(runs: int, outlook: Outlook, jokers: int, thrifty: bool) -> tuple[RunStep, ...]:
    """List the steps worth trying, cheapest in jokers first.

    A joker only ever stands in a run for a tile that has run out: otherwise the two can swap.
    A `thrifty` sweep also leaves out every joker that the other tiles can do without. So it
    lengthens a complete run with a joker only to reach a real tile, and starts a run with one
    only at 11, where there is no room for it at the other end.
    """
    colour, number, required, here, after_one, after_two = outlook
    ones, twos, complete = runs & 7, runs >> 3 & 7, runs >> 6
    unfinished = ones + twos
    if not thrifty:
        most = here + jokers
    elif number == _LAST_START:
        most = max(unfinished, here, after_one)
    else:
        most = max(unfinished, here, min(after_one, unfinished + complete))
    if number > _LAST_START:
        most = min(most, unfinished + complete)

    steps = []
    for laid in range(most, unfinished - 1, -1):
        # Lengthening a complete run is never worse than starting another.
        lengthened = min(complete, laid - unfinished)
        started = laid - unfinished - lengthened
        spent = max(0, laid - here)
        owed = spent + max(0, started + ones - after_one) + max(0, started - after_two)
        if owed > jokers:
            continue
        # Complete runs that nothing can lengthen are forgotten, so that more states coincide.
        reach = max(after_one, after_two) if thrifty else after_one + jokers
        kept = min(twos + lengthened, max(0, reach - started - ones))
        after = pack_runs(started, ones, kept) << colour * RUN_BITS
        spare = (max(0, here - laid) << 2 | max(0, required - laid)) << colour * _SPARE_BITS
        steps.append(RunStep(owed, spent, after, spare, laid))
    return tuple(sorted(steps, key=lambda step: step.owed))


class GroupStep(NamedTuple):
    """One way to make groups of the tiles that the runs left."""

    jokers: int
    left: int
    groups: int
    used: tuple[int, ...]
    """How many tiles of each colour go into the groups."""


@cache
def group_steps(spare: int, jokers: int, thrifty: bool) -> tuple[GroupStep, ...]:
    """List the best step for each count of jokers; if `thrifty`, only where a joker helps."""
    codes = [spare >> colour * _SPARE_BITS & 15 for colour in COLOURS]
    held, required = [code >> 2 for code in codes], [code & 3 for code in codes]
    steps: list[GroupStep] = []
    for spent in range(jokers + 1):
        step = _fullest_groups(held, required, spent)
        if step and not (thrifty and steps and steps[-1].left <= step.left):
            steps.append(step)
    return tuple(steps)


def _fullest_groups(held: list[int], required: list[int], jokers: int) -> GroupStep | None:
    for groups in range((sum(held) + jokers) // SHORTEST, max(required) - 1, -1):
        used = [min(count, groups) for count in held]
        for colour in COLOURS:
            excess = sum(used) + jokers - LARGEST_GROUP * groups
            used[colour] -= max(0, min(excess, used[colour] - required[colour]))
        if SHORTEST * groups <= sum(used) + jokers <= LARGEST_GROUP * groups:
            return GroupStep(jokers, sum(held) - sum(used), groups, tuple(used))
    return None
