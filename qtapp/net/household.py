"""What a server tells the holder of its household's link, in the language that was asked for."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Member:
    """A person, or a computer player. `id` is then its word for a seat. `note` has its ratings."""

    id: str
    name: str
    portrait: str
    note: str = ""


@dataclass(frozen=True)
class RuleSet:
    """`changes` says how it differs from the usual rules."""

    name: str
    changes: str
    rules: dict[str, Any]


@dataclass(frozen=True)
class GameOffer:
    """What a new table of one game can have."""

    game: str
    title: str
    most_players: int
    computers: tuple[Member, ...]
    rule_sets: tuple[RuleSet, ...]


@dataclass(frozen=True)
class SeatLink:
    """`seat` is None for the link that only watches. `qr` has a line of 0 and 1 for each row."""

    seat: int | None
    name: str
    person: str
    link: str
    qr: tuple[str, ...] = ()


@dataclass(frozen=True)
class TableSummary:
    """`awaited` has the people whose turn it is, and `state` says so in words."""

    id: str
    game: str
    moves: int
    finished: bool
    title: str
    state: str
    awaited: tuple[str, ...]
    seats: tuple[SeatLink, ...]
    detail: str = ""
    """How far it has gone, and when it was last played."""


@dataclass(frozen=True)
class Household:
    """The tables come with the latest played first, and the finished ones last."""

    people: tuple[Member, ...]
    games: tuple[GameOffer, ...]
    tables: tuple[TableSummary, ...]
