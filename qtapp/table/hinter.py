"""Gives a hint by degrees: whether there is a play, with which pieces, and then each step."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from qtapp.core.display import CommandState, Message
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import Advisor, Hints
from qtapp.core.gestures import HINT
from qtapp.core.limit import Limit


@dataclass(frozen=True)
class Hinter:
    """The hints of one table. Like the editor, it changes nothing: it returns new editors."""

    hints: Hints[Any]
    advisor: Advisor
    aims_at_goal: bool = False
    """It looks for the best play of the position, and not for the nearest end of the draft."""
    starts_with_clue: bool = False
    """The player knows that there is a play, so the first hint marks a piece of it."""

    def command(self, editor: AnyEditor, *, is_ready: bool, is_searching: bool) -> CommandState:
        """`is_ready`: the draft could be played as it is."""
        hint, label = editor.state.hint, "hint-better" if is_ready else HINT
        if hint:
            label = "hint-show" if hint.is_marked else "hint-which"
            label = "hint-next" if editor.draft in hint.drafts else label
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


def with_next_step(editor: AnyEditor, hints: Hints[Any]) -> AnyEditor:
    """The editor one step further along its hint, which can be undone, and saying what was done."""
    if (hint := editor.state.hint) is None:
        return editor
    if editor.draft in hint.drafts:
        steps = hint.drafts[hint.drafts.index(editor.draft) + 1 :]
    else:
        hint = replace(hint, drafts=(steps := hints.steps(editor, hint)) or hint.drafts)
    if not steps:
        return editor
    sentence, moved = hints.describe(editor, steps[0])
    hint = replace(hint, is_marked=True, moved=moved)
    return editor.with_draft(steps[0]).with_state(hint=hint).settled().with_reply(sentence)
