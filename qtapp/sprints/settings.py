"""What a sprint is made from, and the short code that names one."""

import binascii
from base64 import b32decode, b32encode
from dataclasses import dataclass
from itertools import combinations
from math import prod
from random import SystemRandom

from qtapp.core.errors import BadInput, Reason, quoted
from qtapp.core.options import Whole
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.notation import plain

UP_TO, LARGEST, COUNTS = range(2, 11), range(10, 1001), range(1, 51)
CODED_SEEDS = range(1000)
"""Those that fit in a code."""

_CHOICES = tuple(each for size in range(1, 5) for each in combinations(Sign, size))
_CODE_FIELDS = (CODED_SEEDS, range(len(_CHOICES)), UP_TO, LARGEST, COUNTS)
_CODE_BYTES = 5
_MIXER = 0x9E3779B97F
"""Multiplying by it spreads the codes out, so that a mistyped one is nearly always refused."""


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

    def __post_init__(self) -> None:
        if self.operations not in _CHOICES:
            raise BadInput("a sprint needs at least one of + - x :", Reason("no-operations"))
        for name, value, allowed in (
            ("up-to", self.up_to, UP_TO),
            ("largest", self.largest, LARGEST),
            ("count", self.count, COUNTS),
        ):
            Whole(name, allowed[0], allowed[-1]).read(value)

    @property
    def code(self) -> str:
        """Eight letters and digits. It is empty if the seed is too large for one."""
        if self.seed not in CODED_SEEDS:
            return ""
        values = self.seed, _CHOICES.index(self.operations), self.up_to, self.largest, self.count
        number = 0
        for value, allowed in zip(values, _CODE_FIELDS, strict=True):
            number = number * len(allowed) + allowed.index(value)
        text = b32encode((number * _MIXER % 256**_CODE_BYTES).to_bytes(_CODE_BYTES)).decode()
        return f"{text[:4]}-{text[4:]}"


def new_seed() -> int:
    return SystemRandom().choice(CODED_SEEDS)


def read_code(text: str) -> Sprint:
    """In either case, with any spacing, and with 0 and 1 for O and I. Raises `BadInput`."""
    refusal = BadInput(f"{quoted(text)} is not a sprint's code", Reason("not-a-code"))
    letters = "".join(filter(str.isalnum, text)).encode(errors="replace")
    try:
        data = b32decode(letters, casefold=True, map01=b"I")
    except binascii.Error:
        raise refusal from None
    number = int.from_bytes(data) * pow(_MIXER, -1, 256**_CODE_BYTES) % 256**_CODE_BYTES
    if len(data) != _CODE_BYTES or number >= prod(map(len, _CODE_FIELDS)):
        raise refusal
    values = []
    for allowed in reversed(_CODE_FIELDS):
        number, at = divmod(number, len(allowed))
        values.append(allowed[at])
    count, largest, up_to, choice, seed = values
    return Sprint(seed, _CHOICES[choice], up_to, largest, count)


def read_operations(text: str) -> tuple[Sign, ...]:
    """The signs, in any order and spelling.

    >>> "".join(read_operations("×, +"))
    '+x'
    """
    signs = set("".join(plain(text).split()))
    if not signs or signs - set(Sign):
        raise BadInput(f"operations are some of + - x :, not {quoted(text)}")
    return tuple(sign for sign in Sign if sign in signs)
