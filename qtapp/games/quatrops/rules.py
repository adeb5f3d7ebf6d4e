"""The rule options, and what a play brings."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from qtapp.core.errors import BadInput
from qtapp.core.options import (
    Flag,
    Option,
    PerSeat,
    Whole,
    list_items,
    read_options,
    refusal,
    whole_number,
)
from qtapp.games.quatrops.cards import DECK_SIZE, NUMBERS, Sign
from qtapp.games.quatrops.notation import plain

FULL_HAND = 5
CIRCUITS_BEFORE_NEW_NUMBER = 10
CIRCUITS_BEFORE_END = 30

ALL_SIGNS, PLUS_AND_MINUS = "+-x:", "+-"
DECKS = {"1-26": tuple(range(1, 27)), "1-13": tuple(range(1, 14)) * 2}


class Reward(Enum):
    """What a play brings, by the count of its operations."""

    TAKE_A_CARD = auto()
    NO_CARD = auto()
    NEXT_MISSES_TURN = auto()

    @classmethod
    def of(cls, operations: int) -> "Reward":
        return {3: cls.NO_CARD, 4: cls.NEXT_MISSES_TURN}.get(operations, cls.TAKE_A_CARD)


@dataclass(frozen=True)
class Deck:
    """The option that gives the values of the Number cards: a deck's name, or all 26."""

    key: str

    def read(self, value: object) -> tuple[int, ...]:
        name = "".join(str(value).split()).replace("−", "-").replace("–", "-")
        if name in DECKS:
            return DECKS[name]
        items = list_items(value.strip(" []") if isinstance(value, str) else value)
        numbers = [number for number in map(whole_number, items) if number is not None]
        if len(numbers) != len(items) or not set(numbers) <= set(NUMBERS):
            raise refusal(self.key, f"1-26, 1-13, or {DECK_SIZE} values from 0 to 99", value)
        if len(numbers) != DECK_SIZE:
            raise BadInput(f"{self.key} must list {DECK_SIZE} values, not {len(numbers)}")
        return tuple(numbers)


@dataclass(frozen=True)
class Operations:
    """The option that gives the piles in use, as their signs in any order and spelling."""

    key: str

    def read(self, value: object) -> str:
        signs = sorted("".join(plain(str(value)).split()))
        for known in (ALL_SIGNS, PLUS_AND_MINUS):
            if signs == sorted(known):
                return known
        raise refusal(self.key, f"{ALL_SIGNS} or {PLUS_AND_MINUS}", value)


OPTIONS: tuple[Option, ...] = (
    Deck("numbers"),
    Whole("rounds", 1, 20),
    Flag("negatives"),
    PerSeat("hand", 1, FULL_HAND),
    Operations("operations"),
)
LATER_OPTIONS = ("operations",)
BEFORE_MULTIPLYING = {"operations": PLUS_AND_MINUS, "numbers": "1-13"}
"""The options for a child who only adds and takes away."""


@dataclass(frozen=True)
class Rules:
    """The options of one match. `hand` has one value for all seats, or one for each."""

    numbers: tuple[int, ...] = DECKS["1-26"]
    rounds: int = 1
    negatives: bool = False
    hand: tuple[int, ...] = (FULL_HAND,)
    operations: str = ALL_SIGNS

    @property
    def cards_a_pile(self) -> int:
        """How many cards each pile gives to a draw."""
        return len(Sign) // len(self.operations)

    @property
    def drawn_signs(self) -> tuple[Sign, ...]:
        """Those of a draw, in its order."""
        return tuple(Sign(each) for each in self.operations for _ in range(self.cards_a_pile))

    def hand_of(self, seat: int) -> int:
        return self.hand[seat % len(self.hand)]


def read_rules(given: Mapping[str, object], players: int | None = None) -> Rules:
    rules = Rules(**read_options(OPTIONS, given))
    if players is not None and len(rules.hand) not in (1, players):
        raise BadInput(f"hand gives {len(rules.hand)} values for {players} seats")
    return rules
