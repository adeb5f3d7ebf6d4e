"""What every editor saves: the draft with its undo steps, the hint, and the last reply."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from qtapp.core.display import Keys, Message
from qtapp.core.history import History

D = TypeVar("D")


@dataclass(frozen=True)
class Hint(Generic[D]):
    """A play that was found: the pieces that it moves, and the draft after each single move."""

    pieces: Keys
    drafts: tuple[D, ...]
    is_marked: bool = False
    moved: Keys = ()
    """By the last step that was shown."""


@dataclass(frozen=True)
class EditorState(Generic[D]):
    """A game adds its own fields, each with a default."""

    history: History[D]
    hint: Hint[D] | None = None
    reply: tuple[Message, ...] = ()
    """The answer to the last gesture, which is shown in place of the usual message."""
    is_warning: bool = False

    @property
    def is_untouched(self) -> bool:
        return self.history.now == self.history.first

    @property
    def hinted_pieces(self) -> Keys:
        if not (self.hint and self.hint.is_marked):
            return ()
        is_under_way = self.history.now in self.hint.drafts
        return (is_under_way and self.hint.moved) or self.hint.pieces
