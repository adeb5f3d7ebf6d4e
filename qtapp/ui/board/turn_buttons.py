"""A button for each of a turn's actions, and the places of those that every game has."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtWidgets import QWidget

from qtapp.core.gestures import COMMIT, IDLE, REDO, RESET, UNDO
from qtapp.ui.board.turn_actions import TurnActions
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.layouts import scale_of, set_geometries, split
from qtapp.ui.widgets.panel import set_kind
from qtapp.ui.widgets.style import TOUCH_SIZE

_TALLEST = 80
_GAP = 9


class TurnButtons(QObject):
    """Undo, redo and reset, then the move that plays nothing, then the one that plays."""

    def __init__(self, actions: TurnActions, view: QWidget, board: QWidget) -> None:
        super().__init__(board)
        self._board, self._why_not = board, actions.why_not
        self._buttons = {
            name: ActionButton(action, "", board, repeats=name in (UNDO, REDO)).compact()
            for name, action in actions.by_name.items()
        }
        self[COMMIT].ends_turn = self[IDLE].ends_turn = True
        set_kind(self[COMMIT], "primary")
        self[COMMIT].installEventFilter(self)
        self[REDO].as_icon("redo")
        self.area = self.commit_area = QRectF()
        for one, other in pairwise([view, *self._buttons.values()]):
            board.setTabOrder(one, other)

    def __getitem__(self, name: str) -> ActionButton:
        return self._buttons[name]

    def eventFilter(self, _commit: QObject, event: QEvent) -> bool:
        """A button that is off takes no click, but a filter sees it."""
        if event.type() == QEvent.Type.MouseButtonPress and self._why_not.isEnabled():
            self._why_not.trigger()
            return True
        return False

    def place(self, area: QRectF) -> None:
        self.area, gap = area, _GAP * scale_of(self._board)
        if self._is_row:
            top, middle, bottom = split(area, (2.7, 2.1, 1.6), gap)
        else:
            spare = (area.height() - 2 * gap) / TOUCH_SIZE - 2.02
            top, middle, bottom = split(area, (1, 1, min(1.7, spare)), gap, down=True)
        self.commit_area = bottom
        redo = max(TOUCH_SIZE + 1, top.width() / 6) / (top.width() - gap)
        editing = split(top, (0.41 * (1 - redo), redo, 0.59 * (1 - redo)), gap / 2)
        buttons = [self[name] for name in (UNDO, REDO, RESET, IDLE, COMMIT)]
        set_geometries(buttons, [*editing, middle, bottom])

    def place_others(self, buttons: Sequence[Button]) -> None:
        """Share their area evenly among buttons that stand in for them."""
        gap = _GAP * scale_of(self._board)
        area, tallest = QRectF(self.area), len(buttons) * _TALLEST * scale_of(self._board)
        area.setTop(max(area.top(), area.bottom() - tallest))
        set_geometries(buttons, split(area, [1] * len(buttons), gap, down=not self._is_row))

    @property
    def _is_row(self) -> bool:
        return self.area.width() > 4 * self.area.height()
