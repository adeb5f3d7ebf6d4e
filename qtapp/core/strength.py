"""A game's scale of ratings: the computer player at each strength, and its characters."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from qtapp.core.errors import BadInput, in_field
from qtapp.core.limit import Limit

AnyBot = Callable[[Any, Random, Limit], Any]


class Character(NamedTuple):
    """An opponent with a manner. `rating` is its strength with that manner."""

    rating: int
    bot: AnyBot
    word: str = ""
    """Another word for its seat, besides its portrait."""


@dataclass(frozen=True)
class Scale:
    """Elo's scale: 100 points more win 64% of duels, and 200 more win 76%."""

    dial: Callable[[float], AnyBot]
    """The game's players, by a position that makes them stronger as it grows."""
    knots: Sequence[tuple[int, float]]
    """Ratings and their measured positions, lowest first. Between two, positions go evenly."""
    levels: Mapping[str, int]
    characters: Mapping[str, Character]
    """By their portraits, weakest first. The last may be stronger than any rating of the scale."""

    @property
    def ratings(self) -> range:
        return range(self.knots[0][0], self.knots[-1][0] + 1)

    def check(self, rating: int) -> int:
        """Raises `BadInput`."""
        if rating not in self.ratings:
            message = f"a rating must be from {self.ratings[0]} to {self.ratings[-1]}, not {rating}"
            raise BadInput(message, in_field("seats"))
        return rating

    def nearest(self, rating: float) -> int:
        return max(self.ratings[0], min(round(rating), self.ratings[-1]))

    def level_near(self, rating: int) -> str:
        return min(self.levels, key=lambda level: abs(self.levels[level] - rating))

    def bot(self, rating: int) -> AnyBot:
        at = bisect_right(self.knots, self.check(rating), key=lambda knot: knot[0]) - 1
        low, position = self.knots[at]
        if rating > low:
            high, further = self.knots[at + 1]
            position += (further - position) * (rating - low) / (high - low)
        return self.dial(position)
