"""Seeded shuffles that come out the same on every platform and Python version."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Chance:
    """A named stream of luck. It is a value, so an immutable state can carry it.

    Each use takes a fork of its own, so one more shuffle here never changes a deal there.
    Only `Random.random()` is called: Python promises no stable sequence for anything else.

    >>> Chance("7").fork("pool").shuffled("abcde")
    ('e', 'c', 'b', 'd', 'a')
    """

    name: str

    def fork(self, *labels: int | str) -> "Chance":
        return Chance("/".join([self.name, *map(str, labels)]))

    def source(self) -> Random:
        return Random(int.from_bytes(hashlib.sha256(self.name.encode()).digest()))

    def below(self, count: int) -> int:
        return int(self.source().random() * count)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        source, deck = self.source(), list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = int(source.random() * (last + 1))
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(deck)
