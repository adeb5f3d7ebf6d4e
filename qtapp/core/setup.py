"""What is chosen before a match begins: the game, who plays it, and how."""

import dataclasses
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from random import SystemRandom
from typing import Any

from qtapp.core.errors import BadInput, quoted
from qtapp.core.fields import expect, field
from qtapp.core.game import AnyGame
from qtapp.core.match import SECRET_SEEDS, SEEDS, AnyMatch, Match
from qtapp.core.options import Choice
from qtapp.core.players import GUEST, HUMAN, Pace, Player

_LONGEST_STORED_NAME = 100


@dataclass(frozen=True)
class Setup:
    """A table that can be played: making one raises `BadInput` otherwise."""

    game: AnyGame
    players: tuple[Player, ...]
    options: Mapping[str, object] = dataclasses.field(default_factory=dict)
    pace: Pace = Pace.NORMAL
    open_hands: bool = False
    hints: bool = True

    def __post_init__(self) -> None:
        seats = (HUMAN, GUEST, *self.game.levels)
        for player in self.players:
            if player.level not in seats:
                raise BadInput(f"unknown seat {quoted(player.level)}; use {', '.join(seats)}")
            if len(player.name) > _LONGEST_STORED_NAME:
                raise BadInput(f"a name is longer than {_LONGEST_STORED_NAME} characters")
        self.game.rules(self.options, len(self.players))

    @classmethod
    def from_json(cls, game: AnyGame, data: Mapping[str, object]) -> "Setup":
        seats = [expect(seat, dict, "a seat") for seat in field(data, "seats", list)]
        players = tuple(
            Player(
                field(seat, "level", str),
                field(seat, "name", str, ""),
                field(seat, "in_head", bool, False),
            )
            for seat in seats
        )
        pace = Choice("pace", tuple(Pace)).read(field(data, "pace", str, Pace.NORMAL.value))
        open_hands = field(data, "open_hands", bool, False)
        return cls(
            game,
            players,
            field(data, "rules", dict),
            Pace(str(pace)),
            open_hands,
            field(data, "hints", bool, True),
        )

    def to_json(self) -> dict[str, object]:
        return {
            "seats": [asdict(player) for player in self.players],
            "rules": dict(self.options),
            "pace": self.pace.value,
            "open_hands": self.open_hands,
            "hints": self.hints,
        }

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    @property
    def guests(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_guest]

    @property
    def rules(self) -> Any:
        return self.game.rules(self.options, len(self.players))

    def around_one_screen(self) -> "Setup":
        """The same table, with its guests as people here."""
        players = (replace(each, level=HUMAN) if each.is_guest else each for each in self.players)
        return replace(self, players=tuple(players))

    def seen_from(self, own: int) -> "Setup":
        """The same table from a guest's screen, where every other person is the one far away."""
        players = (
            each if each.is_computer else replace(each, level=HUMAN if seat == own else GUEST)
            for seat, each in enumerate(self.players)
        )
        return replace(self, players=tuple(players))

    def new_match(self, seed: int | None = None) -> AnyMatch:
        if seed is None:
            seed = SystemRandom().randrange(SECRET_SEEDS if self.guests else SEEDS)
        return Match(self.game, self.rules, len(self.players), seed)
