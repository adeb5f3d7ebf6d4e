"""Reads the `board` field of a saved game or a ticket, which names cards by their ids."""

from dataclasses import dataclass, field
from typing import Any

from qtapp.core.codec import CODEC
from qtapp.games.quatrops.cards import VALUES
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor import QuatropsEditor
from qtapp.games.quatrops.state import View


@dataclass(frozen=True)
class SavedBoard:
    """A draft is a list that holds the card's id, if any, then each operation's pile and value."""

    draft: tuple[tuple[int, ...], ...] = ()
    figures: dict[str, dict[str, int]] = field(default_factory=dict)

    def line(self, view: View) -> Line:
        card, *steps = self.draft or ((),)
        line = Line(next((each for each in view.hand if (each.id,) == card), None))
        for step in steps:
            if len(step) == 2 and step[0] in range(len(view.draw)):
                operation, value = view.draw[step[0]], step[1]
                line = line.with_operation(operation, len(view.draw))
                if operation.is_joker and value in VALUES:
                    line = line.with_value(operation, value)
        return line


def read_legacy_board(editor: QuatropsEditor, board: dict[str, Any]) -> QuatropsEditor:
    saved = CODEC.read_valid_fields(board, SavedBoard)
    editor = editor.with_state(figures=saved.figures.get(str(editor.view.seat), {}))
    return editor.with_draft(saved.line(editor.view)) if editor.snapshot.can_move else editor
