"""A person who plays on whichever board is in sight."""

import pytest

from tests.ui.person import Person
from tests.ui.rummikub.tiles import build


class Learner(Person):
    @property
    def screen(self):
        return self.window.current

    @property
    def board(self):
        board = self.screen.board
        board.scene.glide_ms = 0
        board.scene.refresh(animate=False)
        return board

    def make(self, move):
        """Drag whatever a move still needs, and commit it."""
        board = self.board
        if hasattr(move, "table"):
            build(self, move.table)
            self.push(board.buttons["commit"])
        elif hasattr(move, "steps"):
            if board.client.editor.draft.card is None:
                self.drag(move.card.id, ("line", 0, 0))
            for step in move.steps[len(board.client.editor.draft.steps) :]:
                self.drag(board.client.editor.key_of(step.operation), ("line", 0, 4))
                if step.operation.is_joker:
                    self.push(str(step.value))
            self.push(board.buttons["commit"])
        else:
            self.push(board.buttons["idle"])


@pytest.fixture
def me(window, qtbot):
    return Learner(window, qtbot)
