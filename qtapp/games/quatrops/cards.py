"""Number cards and Operation cards."""

from enum import StrEnum
from typing import NamedTuple

VALUES = range(1, 7)
NUMBERS = range(100)
"""What a Number card may show."""
ANY_NUMBERS, ANY_VALUES = range(1001), range(1, 13)
"""What the Number cards and the Operation cards of a sprint may show."""
FACE_DOWN = "face-down"
"""Stands for the number of a card that another player is trying on the line."""
DECK_SIZE = 26


class Sign(StrEnum):
    """The four piles, in the order in which a draw lies."""

    PLUS = "+"
    MINUS = "-"
    TIMES = "x"
    DIVIDE = ":"


class Card(NamedTuple):
    """A Number card. Its id tells it from a twin, and says nothing of its number."""

    number: int
    id: int


class Operation(NamedTuple):
    """An Operation card. A joker has no value of its own."""

    sign: Sign
    value: int | None

    @property
    def is_joker(self) -> bool:
        return self.value is None

    def __str__(self) -> str:
        return f"{self.sign}{'J' if self.is_joker else self.value}"


class Step(NamedTuple):
    """An operation as it is used: with its own value, or the one chosen for a joker."""

    operation: Operation
    value: int | None

    @classmethod
    def of(cls, operation: Operation) -> "Step":
        return cls(operation, operation.value)

    def __str__(self) -> str:
        has_choice = self.operation.is_joker and self.value is not None
        return f"{self.operation}{self.value if has_choice else ''}"


Cards = tuple[Card, ...]
Draw = tuple[Operation, ...]
Steps = tuple[Step, ...]


def pile(sign: Sign) -> tuple[Operation, ...]:
    return tuple(Operation(sign, value) for value in (*VALUES, None))
