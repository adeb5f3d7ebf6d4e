"""What a sprint is made from, and the short code that names one."""

import binascii
from base64 import b32decode, b32encode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import prod
from random import SystemRandom
from textwrap import wrap
from typing import NamedTuple

from qtapp.core.errors import BadInput, Reason, quoted
from qtapp.core.options import Whole, list_items
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.notation import plain

UP_TO, LARGEST, COUNTS = range(2, 11), range(10, 1001), range(1, 51)
TABLES = range(2, 13)
CODED_SEEDS = range(1000)
"""Those that fit in a code."""

_CHOICES = tuple(each for size in range(1, 5) for each in combinations(Sign, size))


class _CodeForm(NamedTuple):
    """Multiplying by `mixer` spreads the codes out, so that a mistyped one is refused."""

    size: int
    """In bytes."""
    mixer: int
    values: range
    """Those of `up_to`, or of a number with a bit for each table."""

    @property
    def fields(self) -> tuple[range, ...]:
        return CODED_SEEDS, range(len(_CHOICES)), self.values, LARGEST, COUNTS


_WITH_UP_TO = _CodeForm(5, 0x9E3779B97F, UP_TO)
_WITH_TABLES = _CodeForm(7, 0x9E3779B97F4A7D, range(1, 2 ** len(TABLES)))


@dataclass(frozen=True)
class Sprint:
    """The same values give the same problems. Making one raises `BadInput`."""

    seed: int = 0
    operations: tuple[Sign, ...] = tuple(Sign)
    up_to: int = 6
    """The largest value on an Operation card."""
    largest: int = 100
    """No card, target or step goes past it."""
    count: int = 10
    tables: tuple[int, ...] = ()
    """The very values of the Operation cards, in order. They take the place of `up_to`."""

    def __post_init__(self) -> None:
        if self.operations not in _CHOICES:
            raise BadInput("a sprint needs at least one of + - x :", Reason("no-operations"))
        for name, value, allowed in (
            ("up-to", self.up_to, UP_TO),
            ("largest", self.largest, LARGEST),
            ("count", self.count, COUNTS),
            *(("each of tables", each, TABLES) for each in self.tables),
        ):
            Whole(name, allowed[0], allowed[-1]).read(value)

    @property
    def code(self) -> str:
        """Eight letters and digits, or twelve with tables. Empty if the seed is too large."""
        if self.seed not in CODED_SEEDS:
            return ""
        form = _WITH_TABLES if self.tables else _WITH_UP_TO
        cards = sum(1 << TABLES.index(each) for each in self.tables) or self.up_to
        values = self.seed, _CHOICES.index(self.operations), cards, self.largest, self.count
        number = 0
        for value, allowed in zip(values, form.fields, strict=True):
            number = number * len(allowed) + allowed.index(value)
        data = (number * form.mixer % 256**form.size).to_bytes(form.size)
        return "-".join(wrap(b32encode(data).decode().rstrip("="), 4))


def usual_largest(tables: Sequence[int]) -> int:
    return max(Sprint.largest, TABLES[-1] * max(tables, default=0))


def read_tables(text: str) -> tuple[int, ...]:
    """In any order, and parted in any way.

    >>> read_tables("10, 2;5")
    (2, 5, 10)
    """
    each = Whole("each of tables", TABLES[0], TABLES[-1])
    return tuple(sorted({each.read(item) for item in list_items(text) or [text]}))


def new_seed() -> int:
    return SystemRandom().choice(CODED_SEEDS)


def read_code(text: str) -> Sprint:
    """In either case, with any spacing, and with 0 and 1 for O and I. Raises `BadInput`."""
    refusal = BadInput(f"{quoted(text)} is not a sprint's code", Reason("not-a-code"))
    letters = "".join(filter(str.isalnum, text)).encode(errors="replace")
    try:
        data = b32decode(letters + b"=" * (-len(letters) % 8), casefold=True, map01=b"I")
    except binascii.Error:
        raise refusal from None
    form = _WITH_TABLES if len(data) == _WITH_TABLES.size else _WITH_UP_TO
    number = int.from_bytes(data) * pow(form.mixer, -1, 256**form.size) % 256**form.size
    if len(data) != form.size or number >= prod(map(len, form.fields)):
        raise refusal
    values = []
    for allowed in reversed(form.fields):
        number, at = divmod(number, len(allowed))
        values.append(allowed[at])
    count, largest, cards, choice, seed = values
    if form is _WITH_UP_TO:
        return Sprint(seed, _CHOICES[choice], cards, largest, count)
    tables = tuple(each for at, each in enumerate(TABLES) if cards >> at & 1)
    return Sprint(seed, _CHOICES[choice], largest=largest, count=count, tables=tables)


def read_operations(text: str) -> tuple[Sign, ...]:
    """The signs, in any order and spelling.

    >>> "".join(read_operations("×, +"))
    '+x'
    """
    signs = set("".join(plain(text).split()))
    if not signs or signs - set(Sign):
        raise BadInput(f"operations are some of + - x :, not {quoted(text)}")
    return tuple(sign for sign in Sign if sign in signs)
