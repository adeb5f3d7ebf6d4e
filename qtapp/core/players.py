"""Who sits in a seat, and how fast the computer players are."""

from dataclasses import dataclass
from enum import StrEnum

HUMAN = "human"
LONGEST_NAME = 24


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
