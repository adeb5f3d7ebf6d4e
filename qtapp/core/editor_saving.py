"""An editor's state as JSON, and back."""

import logging
from typing import Any

from qtapp.core.display import Message
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import E
from qtapp.core.errors import BadInput
from qtapp.core.history import History

_log = logging.getLogger(__name__)


def save_editor(editor: AnyEditor) -> Any:
    return editor.codec.write(editor.state, editor.state_type)


def restore_editor(fresh: E, saved: object, *, is_same_turn: bool = True) -> E:
    """A new editor, with what `save_editor` gave. It tells its player if their turn is lost."""
    try:
        state = fresh.codec.read(saved, fresh.state_type)
    except BadInput as error:
        return _with_loss(fresh, str(error))
    editor = fresh.with_state(**vars(state))
    if not (is_same_turn and _fits_turn(editor)):
        editor = editor.at_new_turn(editor)
        if is_same_turn and len(state.history.values) > 1:
            editor = _with_loss(editor, "it could not have been built in this turn")
    return editor.repaired().settled()


def _with_loss(editor: E, cause: str) -> E:
    _log.warning("A saved turn cannot be restored: %s", cause)
    return editor.with_reply(Message("draft-lost"), is_warning=True)


def _fits_turn(editor: AnyEditor) -> bool:
    history, hint = editor.state.history, editor.state.hint
    if not editor.snapshot.can_move:
        return history == History(history.now) and editor.is_first_draft(history.now) and not hint
    if hint and not hint.drafts:
        return False
    drafts = history.values + (hint.drafts if hint else ())
    return editor.is_first_draft(history.first) and all(map(editor.is_valid_draft, drafts))
