"""Gives a hint in three steps: whether there is a play, with which pieces, and the play itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from qtapp.core.display import CommandState, Message
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import Advisor, Frame, Hints
from qtapp.core.gestures import HINT
from qtapp.core.history import History
from qtapp.core.limit import Limit

_STEP_MS = 900


@dataclass(frozen=True)
class Hinter:
    """The hints of one table. Like the editor, it changes nothing: it returns new editors."""

    hints: Hints[Any]
    advisor: Advisor
    aims_at_goal: bool = False
    """It looks for the best play of the position, and not for the nearest end of the draft."""
    starts_with_clue: bool = False
    """The player knows that there is a play, so the first hint marks a piece of it."""

    def command(self, editor: AnyEditor, *, is_searching: bool) -> CommandState:
        state = editor.state
        label = "hint-show" if state.hinted_pieces else "hint-which" if state.hint else HINT
        return CommandState(label, editor.snapshot.can_move and not is_searching)

    def search(self, editor: AnyEditor) -> Callable[[Limit], object]:
        if self.aims_at_goal:
            return partial(self.advisor, editor.view)
        return self.hints.search(editor, self.advisor)

    def with_found(self, editor: AnyEditor, move: object | None) -> AnyEditor:
        """The first step. `move` is None if the search failed."""
        if move is None:
            return editor.with_reply(Message("no-hint"))
        message, hint = self.hints.explain(editor, move)
        if hint and self.starts_with_clue:
            clue = replace(hint, pieces=self.hints.clue(editor, hint))
            return self.with_marks(editor.with_state(hint=clue))
        return editor.with_state(hint=hint).with_reply(message)

    def with_marks(self, editor: AnyEditor) -> AnyEditor:
        hint = editor.state.hint and replace(editor.state.hint, is_marked=True)
        return editor.with_state(hint=hint).with_reply(Message("use-marked"))

    def without_spent_hint(self, editor: AnyEditor) -> AnyEditor:
        hint = editor.state.hint
        is_spent = hint and editor.snapshot.can_move and self.hints.is_spent(editor, hint)
        return editor.with_state(hint=None) if is_spent else editor


def demonstrated(editor: AnyEditor, drafts: Sequence[Any]) -> tuple[AnyEditor, list[Frame]]:
    """The editor with these drafts as steps that can be undone, and the frames that lead there."""
    frames = []
    for draft in drafts:
        history: History[Any] = editor.state.history.then(draft)
        editor = editor.with_history(history).settled().with_reply()
        frames.append(Frame(editor.with_reply(Message("watch")).display(), _STEP_MS))
    return editor, frames[:-1]
