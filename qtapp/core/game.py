"""The contract that every game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic

from qtapp.core.chance import Chance
from qtapp.core.coach import Coach
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import EditorParts
from qtapp.core.errors import BadInput
from qtapp.core.layout import Layout
from qtapp.core.limit import Limit
from qtapp.core.options import Option
from qtapp.core.protocols import Event, M, R, Rules, S, State, V, View
from qtapp.core.questions import Question
from qtapp.core.snapshot import Snapshot
from qtapp.core.strength import Scale
from qtapp.core.wire import Wire

__all__ = [
    "AnyGame",
    "Bot",
    "Event",
    "Game",
    "M",
    "R",
    "Rules",
    "S",
    "State",
    "V",
    "View",
    "coach_of",
    "wire_of",
]

Bot = Callable[[V, Random, Limit], M]
"""A computer player. It returns a legal move even when its limit falls."""


class Game(ABC, Generic[R, S, V, M]):
    """The rules of one round of a game, over its own rules, state, view and move types.

    What is not abstract is optional.
    """

    name: str
    players: range
    options: Sequence[Option]
    later_options: Sequence[str] = ()
    """The keys of those that the first release does not know. They are written only when used."""
    levels: Mapping[str, Bot[V, M]]
    """The computer players, weakest first."""
    yardsticks: Mapping[str, Bot[V, M]] = {}
    """Simple strategies that only the arena seats, to measure the levels by."""
    scale: Scale | None = None
    """With one, a seat can also be a rating, a character or adaptive."""
    solve: Question | None = None
    check: Question | None = None
    """What the commands of those names ask and answer."""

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
    def write_move(self, view: V, move: M) -> str:
        """A legal move of the seat whose view this is, in the notation of a saved game."""

    @abstractmethod
    def read_move(self, view: V, text: str) -> M:
        """The move that was written, legal or not. Raises `BadInput` if it is no move."""

    def editor(self, snapshot: Snapshot[V]) -> AnyEditor:
        """A new editor for one seat's turns. Only a game that is played in the window needs one."""
        raise NotImplementedError

    def editor_parts(self) -> EditorParts | None:
        """The hints, the drill and the animation that stand beside its editor, if any."""
        return None

    def advise(self, view: V, limit: Limit) -> M:
        """The move for a hint. Unless a game knows better, it is that of its strongest level."""
        return list(self.levels.values())[-1](view, Random(0), limit)

    def wire(self) -> Wire | None:
        """How the game crosses a network, if it can."""
        return None

    def coach(self) -> Coach[S, V, M] | None:
        """What reviews, lessons and puzzles need, if the game has any of them."""
        return None

    def time_limit(self, rules: R) -> tuple[int, M] | None:
        """The seconds that a turn may last and the move made when they run out, if limited."""
        return None

    def target_score(self, rules: R) -> int:
        """The total that ends a match before its last round; 0 for none."""
        return 0

    def lay_out(self, before: V | None, layout: Layout, after: V, wish: Layout | None) -> Layout:
        """Place the pieces of `after`: as its player wished, or else around what has not moved."""
        return ()


AnyGame = Game[Any, Any, Any, Any]


def wire_of(game: AnyGame) -> Wire:
    if (wire := game.wire()) is None:
        raise BadInput(f"{game.name} cannot be played across a network")
    return wire


def coach_of(game: AnyGame) -> Coach[Any, Any, Any]:
    if (coach := game.coach()) is None:
        raise BadInput(f"{game.name} has no reviews, lessons or puzzles")
    return coach
