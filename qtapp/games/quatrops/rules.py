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
from qtapp.games.quatrops.cards import DECK_SIZE, NUMBERS

FULL_HAND = 5
CIRCUITS_BEFORE_NEW_NUMBER = 10
CIRCUITS_BEFORE_END = 30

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


OPTIONS: tuple[Option, ...] = (
    Deck("numbers"),
    Whole("rounds", 1, 20),
    Flag("negatives"),
    PerSeat("hand", 1, FULL_HAND),
)


@dataclass(frozen=True)
class Rules:
    """The options of one match. `hand` has one value for all seats, or one for each."""

    numbers: tuple[int, ...] = DECKS["1-26"]
    rounds: int = 1
    negatives: bool = False
    hand: tuple[int, ...] = (FULL_HAND,)

    def hand_of(self, seat: int) -> int:
        return self.hand[seat % len(self.hand)]


def read_rules(given: Mapping[str, object], players: int | None = None) -> Rules:
    rules = Rules(**read_options(OPTIONS, given))
    if players is not None and len(rules.hand) not in (1, players):
        raise BadInput(f"hand gives {len(rules.hand)} values for {players} seats")
    return rules
