"""The data of a round: its moves, what they did, the whole state, and one seat's view of it."""

from dataclasses import dataclass

from qtapp.core.chance import Chance
from qtapp.core.standing import Outcome
from qtapp.games.quatrops.cards import Card, Cards, Draw, Operation, Steps
from qtapp.games.quatrops.rules import Rules


@dataclass(frozen=True)
class Play:
    """Lay a card, with the calculation that takes it to the number on the table."""

    card: Card
    steps: Steps


@dataclass(frozen=True)
class Pass:
    """Play nothing."""


@dataclass(frozen=True)
class NewDraw:
    """Turn four new operations after a pass. The same player then moves again."""


Move = Play | Pass | NewDraw


@dataclass(frozen=True)
class Dealt:
    """The round began, and the lot fell on `seat`."""

    seat: int


@dataclass(frozen=True)
class Played:
    """A card reached `target`. `skipped` is the seat that misses its turn for it."""

    seat: int
    card: Card
    steps: Steps
    target: int
    skipped: int | None = None


@dataclass(frozen=True)
class Passed:
    """A seat passed. After many passes, a `new_number` is turned."""

    seat: int
    new_number: int | None = None


@dataclass(frozen=True)
class Redrew:
    """A seat asked for a new draw."""

    seat: int


Event = Dealt | Played | Passed | Redrew


@dataclass(frozen=True)
class State:
    """A round, hidden cards included. The first cards of the piles are face up: the draw."""

    rules: Rules
    hands: tuple[Cards, ...]
    stock: Cards
    top: Card
    under: Cards
    piles: tuple[tuple[Operation, ...], ...]
    turn: int
    last: Event
    chance: Chance
    shuffles: int = 0
    passes: int = 0
    outcome: Outcome | None = None

    @property
    def draw(self) -> Draw:
        return tuple(card for pile in self.piles for card in pile[: self.rules.cards_a_pile])


@dataclass(frozen=True)
class View:
    """What one seat may know. `revealed` holds every hand once the round is over."""

    rules: Rules
    seat: int | None
    hand: Cards
    counts: tuple[int, ...]
    stock: int
    top: Card
    draw: Draw
    may_redraw: bool
    turn: int
    last: Event
    outcome: Outcome | None
    revealed: tuple[Cards, ...]
