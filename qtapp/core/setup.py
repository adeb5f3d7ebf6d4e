"""What is chosen before a match begins: the game, who plays it, and how."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from qtapp.core.errors import BadInput, quoted
from qtapp.core.game import AnyGame
from qtapp.core.match import AnyMatch, Match

HUMAN = "human"
LONGEST_NAME = 24
_SEEDS = 10**9


class Pace(StrEnum):
    """How quickly the computer's moves are played out."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


@dataclass(frozen=True)
class Player:
    """Who sits in a seat. With no name, the window gives one in the player's language."""

    level: str = HUMAN
    name: str = ""
    in_head: bool = False
    """The board leaves the arithmetic to this player."""

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN


@dataclass(frozen=True)
class Setup:
    """A table that can be played: making one raises `BadInput` otherwise."""

    game: AnyGame
    players: tuple[Player, ...]
    options: Mapping[str, object] = field(default_factory=dict)
    pace: Pace = Pace.NORMAL
    open_hands: bool = False

    def __post_init__(self) -> None:
        seats = (HUMAN, *self.game.levels)
        for player in self.players:
            if player.level not in seats:
                raise BadInput(f"unknown seat {quoted(player.level)}; use {', '.join(seats)}")
        self.game.rules(self.options, len(self.players))

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    def new_match(self, seed: int | None = None) -> AnyMatch:
        rules = self.game.rules(self.options, len(self.players))
        seed = secrets.randbelow(_SEEDS) if seed is None else seed
        return Match(self.game, rules, len(self.players), seed)
