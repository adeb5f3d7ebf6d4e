"""The optional parts that stand beside a game's editor: hints, drill and animation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from qtapp.core.display import Display, Keys, Message
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_state import Hint
from qtapp.core.facts import Fact
from qtapp.core.limit import Limit
from qtapp.core.protocols import Event

E = TypeVar("E", bound=AnyEditor)
Advisor = Callable[[Any, Limit], object]
"""Finds the move for a hint from a view, in any thread."""
FLY, PUT_DOWN, ZOOM_OUT = "fly", "put-down", "zoom-out"
"""The cues that every board knows. `FLY` has a `source`, a `seat` and a `count` of pieces."""


class Hints(ABC, Generic[E]):
    """How a game finds a hint for an editor's draft, and explains it."""

    @abstractmethod
    def explain(self, editor: E, move: Any) -> tuple[Message, Hint[Any] | None]:
        """What a hint says of a move, and its steps if it is a play."""

    @abstractmethod
    def drafted_move(self, editor: E) -> object | None:
        """The move that the draft would make, legal or not; None if it makes none yet."""

    def search(self, editor: E, advisor: Advisor) -> Callable[[Limit], object]:
        """What finds the simplest help for `explain`, in another thread."""
        return partial(advisor, editor.view)

    def describe(self, editor: E, draft: Any) -> tuple[Message, Keys]:
        """The sentence for the step from the editor's draft to this one, and what it moves."""
        return Message("step"), ()

    def clue(self, editor: E, hint: Hint[Any]) -> Keys:
        """The pieces to mark for a player who knows already that the play is there."""
        return hint.pieces[:1]

    def steps(self, editor: E, hint: Hint[Any]) -> tuple[Any, ...]:
        """The drafts that lead to the hint's last, from an editor's that is none of them."""
        return hint.drafts

    def is_spent(self, editor: E, hint: Hint[Any]) -> bool:
        return bool(editor.draft == hint.drafts[-1])


class Drill(NamedTuple):
    """The sums that an editor asks its player for."""

    question: Fact | None = None
    answers: Sequence[tuple[Fact, int]] = ()
    """Tries of this turn, with the answers given: at least the first at each sum, and the last."""
    figures: Mapping[str, int] = {}
    """What the player's record counts over the match."""
    tries: int = 0
    """How many there have been in this turn."""


class Frame(NamedTuple):
    """One picture of a move or a replay. With no `display`, it is only its `cue`.

    A zone that the display leaves out is shown as it now is, and can be arranged meanwhile.
    """

    display: Display | None = None
    ms: float = 0
    """How long it stays, at the normal pace."""
    event: Event | None = None
    """The one that its `LAST_MOVE` tells of."""
    cue: Message | None = None
    """An effect or a sound, for a screen that has it."""


class Animator(ABC, Generic[E]):
    """Turns a game's moves into frames."""

    @abstractmethod
    def latest_move(self, before: E, after: E, *, is_unseen: bool) -> Sequence[Frame]:
        """With `is_unseen`, some who look at this screen have not watched it being laid."""

    @abstractmethod
    def earlier_move(self, editor: E, at: int) -> Sequence[Frame]:
        """The turn at a place of the log, for a replay."""


class EditorParts(NamedTuple):
    """Those that a game has."""

    hints: Hints[Any] | None = None
    animator: Animator[Any] | None = None
    drill: Callable[[Any], Drill] = lambda _editor: Drill()
    read_legacy_board: Callable[[Any, dict[str, Any]], AnyEditor] = lambda editor, _board: editor
    """Gives an editor its part of the `board` field, which the first release wrote."""
