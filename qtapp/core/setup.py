"""What is chosen before a match begins: the game, who plays it, and how."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from random import SystemRandom
from typing import Any

from qtapp.core.codec import CODEC
from qtapp.core.errors import BadInput, in_field, quoted
from qtapp.core.game import AnyGame, wire_of
from qtapp.core.match import SECRET_SEEDS, SEEDS, AnyMatch, Match
from qtapp.core.opponents import at_rating, character_of, read_player
from qtapp.core.players import GUEST, HUMAN, PORTRAITS, Pace, Player

_LONGEST_STORED_NAME = 100


@dataclass(frozen=True)
class _SeatJson:
    level: str
    name: str = ""
    in_head: bool = False
    portrait: str = ""
    rating: int = 0
    person: str = ""


@dataclass(frozen=True)
class _SetupJson:
    """A table as format 1, the settings and protocol 1 write it."""

    seats: tuple[_SeatJson, ...]
    rules: dict[str, Any]
    pace: str = Pace.NORMAL.value
    open_hands: bool = False
    hints: bool = True
    says_no_play: bool = False


def _player_of(game: AnyGame, seat: _SeatJson) -> Player:
    """The level may be any word that the command line takes for a seat."""
    read = read_player(game, seat.level)
    portrait = read.portrait or seat.portrait
    known = portrait if portrait in PORTRAITS else ""
    person = "" if read.is_computer else seat.person[:_LONGEST_STORED_NAME]
    return Player(read.level, seat.name, seat.in_head, known, read.rating or seat.rating, person)


@dataclass(frozen=True)
class Setup:
    """A table that can be played: making one raises `BadInput` otherwise."""

    game: AnyGame
    players: tuple[Player, ...]
    options: Mapping[str, object] = field(default_factory=dict)
    pace: Pace = Pace.NORMAL
    open_hands: bool = False
    hints: bool = True
    says_no_play: bool = False

    def __post_init__(self) -> None:
        for player in self.players:
            if read_player(self.game, player.level).level != player.level:
                raise BadInput(f"{quoted(player.level)} is no level", in_field("seats"))
            if player.rating:
                at_rating(self.game, player, player.rating)
            if len(player.name) > _LONGEST_STORED_NAME:
                raise BadInput(
                    f"a name is longer than {_LONGEST_STORED_NAME} characters", in_field("seats")
                )
        if self.guests:
            wire_of(self.game)
        self.game.rules(self.options, len(self.players))

    @classmethod
    def from_json(cls, game: AnyGame, data: Mapping[str, object]) -> "Setup":
        read: _SetupJson = CODEC.read(data, _SetupJson)
        players = tuple(_player_of(game, seat) for seat in read.seats)
        if (pace := read.pace.strip().lower()) not in tuple(Pace):
            message = f"pace must be one of {', '.join(Pace)}, not {quoted(read.pace)}"
            raise BadInput(message, in_field("pace"))
        return cls(
            game, players, read.rules, Pace(pace), read.open_hands, read.hints, read.says_no_play
        )

    def to_json(self) -> dict[str, Any]:
        seats = tuple(_SeatJson(**vars(player)) for player in self.players)
        unused = set(self.game.later_options) - self.later_options
        return asdict(
            _SetupJson(
                seats,
                {key: value for key, value in self.options.items() if key not in unused},
                self.pace.value,
                self.open_hands,
                self.hints,
                self.says_no_play,
            )
        )

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    @property
    def guests(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_guest]

    @property
    def rules(self) -> Any:
        return self.game.rules(self.options, len(self.players))

    @property
    def later_options(self) -> set[str]:
        """Those of the game's later options that this table uses."""
        rules, usual = self.rules, self.game.rules({}, len(self.players))
        return {x for x in self.game.later_options if getattr(rules, x) != getattr(usual, x)}

    @property
    def format(self) -> int:
        """That of a file which holds this table.

        Earlier releases misread later options, and take a character off the scale for its level.
        """
        is_off_scale = any(character_of(self.game, x) and not x.rating for x in self.players)
        return 2 if self.later_options or is_off_scale else 1

    def without_ids(self) -> "Setup":
        """As other computers get it. A person's id means something in one household alone."""
        return replace(self, players=tuple(replace(each, person="") for each in self.players))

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


def is_suited(game: AnyGame, key: str, value: object, players: int) -> bool:
    """Whether so many players can have an option at that value."""
    try:
        game.rules({key: value}, players)
    except BadInput:
        return False
    return True
