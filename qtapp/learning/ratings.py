"""A person's rating in a game, from their results, and the opponent that makes an even match.

`openskill` weighs each result, on Elo's scale. It knows little of a newcomer, so their steps are
long, and find any strength within ten games.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from qtapp.core.opponents import FIRST_RATING, at_rating
from qtapp.core.setup import Setup
from qtapp.learning.progress import Result

LONGEST_STEP, LONGEST_HELPED_STEP = 150, 30
_STEP_FOR_AN_UPSET = 400
"""A step is at most this times the chance of the other outcome, even for a newcomer."""
_FIRST_DOUBT = 1200
_LUCK = 123
"""OpenSkill's beta, at which 100 points more win 64% of duels."""
_DRIFT = 25
"""The doubt that each game adds, so that a rating follows a child who learns."""
_LOWEST_RATING, _WIDEST_GAP = 200, 4000


def win_chance(rating: float, opponents: Iterable[int]) -> float:
    """That of coming first among them all.

    >>> [round(win_chance(1000 + gap, [1000]), 2) for gap in (100, 200)]
    [0.64, 0.76]
    """
    gaps = (max(-_WIDEST_GAP, min(other - rating, _WIDEST_GAP)) for other in opponents)
    return 1 / (1 + math.fsum(10 ** (gap / 400) for gap in gaps))


class Rating(NamedTuple):
    """`doubt` is OpenSkill's sigma: how far off the value may be."""

    value: int = FIRST_RATING
    doubt: int = _FIRST_DOUBT

    def after(self, result: Result) -> "Rating":
        """A win never lowers it, and a loss never raises it. A helped game counts a fifth."""
        # The home screen reads ratings, and should not wait for what changes them.
        from openskill.models import PlackettLuce  # noqa: PLC0415

        model = PlackettLuce(beta=_LUCK, tau=_DRIFT)
        seats = [self, *(Rating(each, 1) for each in result.opponents)]
        # Only the player's own place is known: among the first, or behind one of the others.
        first = range(result.winners) if result.won else range(1, 2)
        ranks: list[float] = [0 if seat in first else 1 for seat in range(len(seats))]
        (new,), *_ = model.rate([[model.rating(*each)] for each in seats], ranks)
        chance = win_chance(self.value, result.opponents)
        down, up = (min(LONGEST_STEP, _STEP_FOR_AN_UPSET * x) for x in (chance, 1 - chance))
        lowest = 0 if result.won and not result.is_tie else -down
        step = max(lowest, min(new.mu - self.value, up if result.won else 0))
        step *= LONGEST_HELPED_STEP / LONGEST_STEP if result.helped else 1
        doubt = self.doubt if result.helped else round(new.sigma)
        return Rating(max(_LOWEST_RATING, self.value + round(step)), doubt)


def adapted(setup: Setup, ratings: Mapping[str, int]) -> Setup:
    """The table, with its adaptive players as strong as its people are on average.

    `ratings` are those in this game, by person.
    """
    game, people = setup.game, [each for each in setup.players if not each.is_computer]
    if not (game.scale and people):
        return setup
    even = game.scale.nearest(
        sum(ratings.get(x.person, FIRST_RATING) for x in people) / len(people)
    )
    players = (at_rating(game, each, even) if each.is_adaptive else each for each in setup.players)
    return replace(setup, players=tuple(players))
