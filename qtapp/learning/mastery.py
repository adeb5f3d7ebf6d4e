"""How well a child knows each sum, and when a hard one should come back."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from qtapp.core.facts import Fact

INTERVALS = (1, 3, 7, 16)
"""The days until a missed sum comes back, after each right answer. One more, and it is known."""
_RIGHT_TO_KNOW = 2
"""For a sum that was never missed."""
_PRODUCTS_TO_KNOW = 7
"""Of the nine from 2 to 10, for a table."""
_CARDS = range(1, 1001)
LONGEST_MS = 60_000
"""A longer time counts as this much: the child was away."""


class Answer(NamedTuple):
    """One try at a sum. Only a first try counts toward any figure."""

    fact: Fact
    given: int
    when: datetime
    ms: int
    is_first: bool = True


class Attempt(NamedTuple):
    """One problem of a sprint, solved or skipped."""

    when: datetime
    is_solved: bool
    seconds: int


class Tally(NamedTuple):
    """First tries: how many, how many were wrong, and the time that they took together."""

    asked: int = 0
    slips: int = 0
    ms: int = 0

    @classmethod
    def of(cls, answer: Answer) -> "Tally":
        return cls(1, 0 if answer.given == answer.fact.result else 1, min(answer.ms, LONGEST_MS))

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.asked + other.asked, self.slips + other.slips, self.ms + other.ms)


class Mastery(Enum):
    """How a sum stands, the worst first."""

    HARD = auto()
    LEARNING = auto()
    KNOWN = auto()


class Knowledge(NamedTuple):
    """A child's record of one sum."""

    tally: Tally = Tally()
    streak: int = 0
    """The right answers since the last slip, each given when the sum was due."""
    due: date | None = None
    """When it should come back; None unless it was missed and is not yet known."""

    def after(self, answer: Answer) -> "Knowledge":
        tally, day = self.tally.plus(Tally.of(answer)), answer.when.date()
        if answer.given != answer.fact.result:
            return Knowledge(tally, 0, day)
        if self.due is None or day < self.due:
            return self._replace(tally=tally)
        due = day + timedelta(INTERVALS[self.streak]) if self.streak < len(INTERVALS) else None
        return Knowledge(tally, self.streak + 1, due)

    @property
    def mastery(self) -> Mastery:
        if self.due:
            return Mastery.LEARNING if self.streak else Mastery.HARD
        return Mastery.KNOWN if self.tally.asked >= _RIGHT_TO_KNOW else Mastery.LEARNING


def most_missed(facts: Mapping[Fact, Knowledge]) -> list[Fact]:
    """Those that are not yet known, the most often missed first."""
    waiting = (fact for fact, each in facts.items() if each.due)
    return sorted(waiting, key=lambda fact: (-facts[fact].tally.slips, fact))


def due_facts(facts: Mapping[Fact, Knowledge], today: date) -> list[Fact]:
    """A sum with a number that no card of a sprint can show is left out."""
    return [
        fact
        for fact in most_missed(facts)
        if (facts[fact].due or today) <= today and fact.number in _CARDS and fact.result in _CARDS
    ]


def table_fact(sign: str, value: int, other: int) -> Fact:
    """One of the table of an Operation card. `other` is what it adds to, or what it leaves.

    >>> table_fact("+", 3, 5)[:3], table_fact(":", 3, 5)[:3]
    ((5, '+', 3), (15, ':', 3))
    """
    whole = other + value if sign in "+-" else other * value
    return Fact(other, sign, value, whole) if sign in "+x" else Fact(whole, sign, value, other)


def table_mastery(
    facts: Mapping[Fact, Knowledge], sign: str, value: int, other: int
) -> Mastery | None:
    """For a sum or a product, the worse of its two orders. None if it was never asked."""
    orders = {(value, other), (other, value)} if sign in "+x" else {(value, other)}
    found = (facts.get(table_fact(sign, *each)) for each in orders)
    return min((each.mastery for each in found if each), key=lambda each: each.value, default=None)


def known_tables(facts: Mapping[Fact, Knowledge]) -> list[int]:
    """The times tables of which most products are known, and none is hard."""
    rows = {x: [table_mastery(facts, "x", x, y) for y in range(2, 11)] for x in range(2, 13)}
    return [
        value
        for value, row in rows.items()
        if row.count(Mastery.KNOWN) >= _PRODUCTS_TO_KNOW and Mastery.HARD not in row
    ]
