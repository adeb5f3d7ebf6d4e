"""The path of levels, and the stars that a sprint earns."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from qtapp.games.quatrops.cards import Sign
from qtapp.sprints.settings import Sprint, read_operations, read_tables


def key_of(sprint: Sprint) -> str:
    """Its operations, `up_to`, `largest` and any tables, as a file names a level."""
    tables = [",".join(map(str, sprint.tables))] if sprint.tables else []
    return "/".join(("".join(sprint.operations), str(sprint.up_to), str(sprint.largest), *tables))


def sprint_of(key: str, seed: int = 0, count: int = Sprint.count) -> Sprint:
    signs, up_to, largest, *rest = key.split("/")
    tables = read_tables(rest[0]) if rest else ()
    return Sprint(seed, read_operations(signs), int(up_to), int(largest), count, tables)


_KEYS = "+/6/20 -/6/20 +-/6/20 +-/10/100 x/5/100 :/5/100 +-x/5/50 +-x:/6/60 +-x:/10/100"
LEVELS = {key: sprint_of(key) for key in _KEYS.split()}
"""In order, each by the key under which its stars are kept."""
STAR_SHARES = (0.5, 0.7, 0.9)
"""The share of the points that earns each star."""
STARS_TO_PASS = 2
_FIRST_STEPS = {6: 0, 7: 2, 8: 4, 9: 6, 10: 7, 11: 8}
AGES = tuple(_FIRST_STEPS)
"""Those that are offered. The last stands for anybody older too."""


def begins_in_head(age: int) -> bool:
    """Whether a new player of this age gives the result of each step themselves."""
    return age < AGES[-1]


def level_of(sprint: Sprint) -> str | None:
    """The level that has its settings, if any."""
    return next((key for key, each in LEVELS.items() if each == replace(sprint, seed=0)), None)


def stars(points: int, most: int) -> int:
    return sum(1 for share in STAR_SHARES if points / most >= share)


def next_step(earned: Mapping[str, int], first: int = 0) -> int:
    """The place in `LEVELS` after the furthest that is passed, and none before `first`."""
    passed = (at + 1 for at, key in enumerate(LEVELS) if earned.get(key, 0) >= STARS_TO_PASS)
    return min(max([first, *passed]), len(LEVELS) - 1)


def step_after(level: str) -> str | None:
    """None after the last, and for a level that is not on the path."""
    return dict(pairwise(LEVELS)).get(level)


def first_step(age: int | None) -> int:
    """The place in `LEVELS` at which a child of that age begins."""
    return 0 if age is None else _FIRST_STEPS[max(AGES[0], min(age, AGES[-1]))]


def is_before_multiplying(step: int) -> bool:
    return set(list(LEVELS.values())[step].operations) <= {Sign.PLUS, Sign.MINUS}


def only_adds_and_subtracts(age: int | None, step: int) -> bool:
    """Whether this is a child whose path has not reached multiplying."""
    return age is not None and is_before_multiplying(step)
