"""The contract that every game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from qtapp.core.chance import Chance
from qtapp.core.errors import BadInput
from qtapp.core.layout import Layout
from qtapp.core.limit import Limit
from qtapp.core.options import Option
from qtapp.core.questions import Question
from qtapp.core.standing import Outcome

if TYPE_CHECKING:
    from qtapp.core.coach import Coach
    from qtapp.core.wire import Wire


class Rules(Protocol):
    """A game's options, read. It has one attribute for each of them."""

    @property
    def rounds(self) -> int: ...


class Event(Protocol):
    """What just happened, as far as everyone at the table can tell."""

    @property
    def seat(self) -> int: ...


class State(Protocol):
    """All there is to know of one round, hidden pieces included. Immutable."""

    @property
    def turn(self) -> int: ...

    @property
    def last(self) -> Event: ...

    @property
    def outcome(self) -> Outcome | None: ...


class View(State, Protocol):
    """What one seat may know of a round. A view with no seat holds only what is public."""

    @property
    def seat(self) -> int | None: ...

    @property
    def counts(self) -> tuple[int, ...]:
        """How many pieces each seat holds."""


R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
M = TypeVar("M")

Bot = Callable[[V, Random, Limit], M]
"""A computer player. It returns a legal move even when its limit falls."""


class Game(ABC, Generic[R, S, V, M]):
    """The rules of one round of a game, over its own rules, state, view and move types."""

    name: str
    players: range
    options: Sequence[Option]
    levels: Mapping[str, Bot[V, M]]
    """The computer players, weakest first."""
    yardsticks: Mapping[str, Bot[V, M]] = {}
    """Simple strategies that only the arena seats, to measure the levels by."""
    solve: Question
    check: Question

    def rules(self, given: Mapping[str, object], players: int) -> R:
        """Read the options for a table of this size, or raise `BadInput`."""
        if players not in self.players:
            raise BadInput(
                f"{self.name} is for {self.players[0]} to {self.players[-1]} players, not {players}"
            )
        return self._rules(given, players)

    @abstractmethod
    def _rules(self, given: Mapping[str, object], players: int) -> R: ...

    @abstractmethod
    def deal(self, rules: R, players: int, chance: Chance) -> S: ...

    @abstractmethod
    def apply(self, state: S, move: M) -> S:
        """Make a move for the seat in turn, or raise `IllegalMove`."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    @abstractmethod
    def idle_move(self, view: V) -> M:
        """The move that plays nothing, and is always legal."""

    @abstractmethod
    def advise(self, view: V, limit: Limit) -> M:
        """The move for a hint: the play that lays the most, or else what is best without one."""

    @abstractmethod
    def write_move(self, view: V, move: M) -> str:
        """A legal move of the seat whose view this is, in the notation of a saved game."""

    @abstractmethod
    def read_move(self, view: V, text: str) -> M:
        """The move that was written, legal or not. Raises `BadInput` if it is no move."""

    @abstractmethod
    def wire(self) -> "Wire":
        """How the game crosses a network. It is imported only when asked for."""

    @abstractmethod
    def coach(self) -> "Coach[S, V, M]":
        """How the game is taught. It too is imported only when asked for."""

    def time_limit(self, rules: R) -> tuple[int, M] | None:
        """The seconds that a turn may last and the move made when they run out, if limited."""
        return None

    def lay_out(self, before: V | None, layout: Layout, after: V, wish: Layout | None) -> Layout:
        """Place the pieces of `after`: as its player wished, or else around what has not moved."""
        return ()


AnyGame = Game[Any, Any, Any, Any]
