"""One `QAction` for each command of a display."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from qtapp.core.gestures import COMMIT, HINT, IDLE, REDO, REPLAY, RESET, UNDO
from qtapp.text.wording import WordedCommand
from qtapp.ui.widgets.actions import Shortcut, add_action

# Letters rather than digits or signs, as those are the same on every keyboard layout.
_SHORTCUTS: dict[str, tuple[Shortcut, ...]] = {
    COMMIT: ("Ctrl+Return", "Ctrl+Enter"),
    IDLE: ("Ctrl+D",),
    UNDO: (QKeySequence.StandardKey.Undo,),
    REDO: (QKeySequence.StandardKey.Redo,),
    RESET: ("Ctrl+Backspace",),
    HINT: ("Ctrl+I",),
    REPLAY: ("Ctrl+B",),
}


class TurnActions(QObject):
    """The commands that every game has, and the game's own, each with its shortcut if any."""

    triggered = Signal(str)
    """Carries the command's name."""

    def __init__(self, own: Mapping[str, str], labels: Mapping[str, str], board: QWidget) -> None:
        super().__init__(board)
        shortcuts = _SHORTCUTS | {name: (keys,) if keys else () for name, keys in own.items()}
        self.by_name: dict[str, QAction] = {
            name: add_action(board, labels.get(name, ""), partial(self.triggered.emit, name), *keys)
            for name, keys in shortcuts.items()
        }
        self.why_not = add_action(
            board, "", partial(self.triggered.emit, COMMIT), *shortcuts[COMMIT]
        )
        """It has the keys of the commit while that is off, so that the editor can say why."""

    def update(self, commands: Mapping[str, WordedCommand]) -> None:
        why_not = commands[COMMIT].why_not if COMMIT in commands else ""
        self.why_not.setEnabled(bool(why_not))
        self.by_name[COMMIT].setStatusTip(why_not)
        for name, action in self.by_name.items():
            action.setVisible(name in commands)
            if command := commands.get(name):
                action.setText(command.label)
                action.setEnabled(command.is_enabled)
