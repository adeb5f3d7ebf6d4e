"""Rule options: their ranges, and how a typed or stored value is read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from qtapp.core.errors import BadInput, quoted

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


class Option(Protocol):
    """One setting of a game's rules."""

    @property
    def key(self) -> str: ...

    def read(self, value: object) -> object:
        """Return the value in its proper type, from text or JSON, or raise `BadInput`."""


def whole_number(value: object) -> int | None:
    """Read an integer from text or JSON; None for anything else.

    >>> whole_number(" 12 "), whole_number(12.0), whole_number(True), whole_number("1.5")
    (12, 12, None, None)
    """
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,18}\s*", value):
        return int(value)
    return None


def list_items(value: object) -> list[object]:
    """Split a JSON list, or text parted by commas, semicolons or spaces, into its items."""
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, str):
        return [item for item in re.split(r"[\s,;]+", value) if item]
    return [value]


def refusal(key: str, expected: str, value: object) -> BadInput:
    return BadInput(f"{key} must be {expected}, not {quoted(value)}")


@dataclass(frozen=True)
class Whole:
    """A whole number in a range."""

    key: str
    low: int
    high: int

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            raise refusal(self.key, f"a whole number from {self.low} to {self.high}", value)
        return number


@dataclass(frozen=True)
class WholeOrOff:
    """A whole number in a range, or 0 for off. `usual` is its value when simply turned on."""

    key: str
    low: int
    high: int
    usual: int

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not (number == 0 or self.low <= number <= self.high):
            raise refusal(self.key, f"from {self.low} to {self.high}, or 0 for off", value)
        return number


@dataclass(frozen=True)
class PerSeat:
    """One whole number for all seats, or one for each."""

    key: str
    low: int
    high: int

    def read(self, value: object) -> tuple[int, ...]:
        each = Whole(self.key, self.low, self.high)
        return tuple(each.read(item) for item in list_items(value) or [value])


@dataclass(frozen=True)
class Flag:
    """True or false."""

    key: str

    def read(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word not in _YES + _NO:
            raise refusal(self.key, "true or false", value)
        return word in _YES


@dataclass(frozen=True)
class Choice:
    """One of a few values."""

    key: str
    values: tuple[int | str, ...]

    def read(self, value: object) -> int | str:
        for known in self.values:
            if known in (whole_number(value), str(value).strip().lower()):
                return known
        raise refusal(self.key, "one of " + ", ".join(map(str, self.values)), value)


def read_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Read the options that were given, as keyword arguments for a game's rules."""
    known = {option.key: option for option in options}
    for key in given:
        if key not in known:
            raise BadInput(f"unknown rule {quoted(key)}; the rules are {', '.join(known)}")
    return {key: known[key].read(value) for key, value in given.items()}
