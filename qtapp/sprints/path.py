"""The path of levels, and the stars that a sprint earns."""

from collections.abc import Mapping
from dataclasses import replace

from qtapp.sprints.settings import Sprint, read_operations


def key_of(sprint: Sprint) -> str:
    """Its operations, `up_to` and `largest`, as a file names a level."""
    return f"{''.join(sprint.operations)}/{sprint.up_to}/{sprint.largest}"


def sprint_of(key: str, seed: int = 0, count: int = Sprint.count) -> Sprint:
    signs, up_to, largest = key.split("/")
    return Sprint(seed, read_operations(signs), int(up_to), int(largest), count)


_KEYS = "+/6/20 -/6/20 +-/6/20 +-/10/100 x/5/100 :/5/100 +-x/5/50 +-x:/6/60 +-x:/10/100"
LEVELS = {key: sprint_of(key) for key in _KEYS.split()}
"""In order, each by the key under which its stars are kept."""
STAR_SHARES = (0.5, 0.7, 0.9)
"""The share of the points that earns each star."""
STARS_TO_PASS = 2


def level_of(sprint: Sprint) -> str | None:
    """The level that has its settings, if any."""
    return next((key for key, each in LEVELS.items() if each == replace(sprint, seed=0)), None)


def stars(points: int, most: int) -> int:
    return sum(1 for share in STAR_SHARES if points / most >= share)


def next_step(earned: Mapping[str, int], first: int = 0) -> int:
    """The place in `LEVELS` after the furthest that is passed, and none before `first`."""
    passed = (at + 1 for at, key in enumerate(LEVELS) if earned.get(key, 0) >= STARS_TO_PASS)
    return min(max([first, *passed]), len(LEVELS) - 1)
