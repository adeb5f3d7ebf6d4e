"""Who sits in a seat, and how fast the computer players are."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import filterfalse
from unicodedata import combining, normalize

HUMAN = "human"
"""A person at this screen."""
GUEST = "guest"
"""A person at another screen."""
ADAPTIVE = "adaptive"
"""A computer player that takes its strength from the people at its table, between games."""
CHAMELEON, ROBOT = "chameleon", "robot"
"""The portraits of the adaptive player, and of one that is no character."""
CHARACTERS = ("chick", "tortoise", "frog", "bear", "peacock", "squirrel", "fox", "owl", "dragon")
FACES = ("bunches", "cap", "curls", "long-hair", "fringe", "beard", "bun", "moustache")
"""The portraits from which a person chooses."""
PORTRAITS = (*CHARACTERS, CHAMELEON, ROBOT, *FACES)
LONGEST_NAME = 24
_JOINER = "\u200d"
"""Some emoji are made with it."""


class Pace(StrEnum):
    """How quickly the computer's moves are played out."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def factor(self) -> float:
        """How long a step takes, beside one at the normal pace."""
        return {Pace.SLOW: 1.8, Pace.NORMAL: 1.0, Pace.FAST: 0.4, Pace.INSTANT: 0.0}[self]


@dataclass(frozen=True)
class Player:
    """Who sits in a seat. With no name, the window gives one in the player's language."""

    level: str = HUMAN
    name: str = ""
    in_head: bool = False
    """The board leaves the arithmetic to this player."""
    portrait: str = ""
    """For a computer player, it also says which character it is."""
    rating: int = 0
    """A computer player's, unless it is just its `level`. The level is then the nearest."""
    person: str = ""
    """The id under which the household keeps their record, if it does."""

    @property
    def is_adaptive(self) -> bool:
        return self.is_computer and self.portrait == CHAMELEON

    @property
    def picture(self) -> str:
        """The portrait to show, if any."""
        if self.is_computer:
            return self.portrait if self.portrait in (*CHARACTERS, CHAMELEON) else ROBOT
        return self.portrait if self.portrait in FACES else ""

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN

    @property
    def is_guest(self) -> bool:
        return self.level == GUEST

    @property
    def is_computer(self) -> bool:
        return self.level not in (HUMAN, GUEST)


def plain_name(text: str) -> str:
    r"""A name on one line, without the characters that are commands rather than letters.

    >>> plain_name(" Zoé\n\x1b<b> ")
    'Zoé <b>'
    """
    words = ("".join(c for c in word if c.isprintable() or c == _JOINER) for word in text.split())
    return " ".join(filter(None, words))


def name_key(name: str) -> str:
    """What a name is when letter case and accents do not count.

    >>> name_key("LÉA") == name_key("Lea")
    True
    """
    return "".join(filterfalse(combining, normalize("NFKD", name))).casefold()
