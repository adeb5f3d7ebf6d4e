"""Makes a `QAction`, which holds a command's text, its shortcuts and whether it is on."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

Shortcut = str | QKeySequence.StandardKey
IN_MENU = "in_menu"
"""The property of those actions of the window that the table's menu shows."""


def add_action(
    owner: QWidget, text: str, act: Callable[[], object] | None = None, *shortcuts: Shortcut
) -> QAction:
    """Its shortcuts work while the owner is in sight, and do not repeat."""
    action = QAction(text, owner, autoRepeat=False)
    bindings = (
        [QKeySequence(each)] if isinstance(each, str) else QKeySequence.keyBindings(each)
        for each in shortcuts
    )
    action.setShortcuts([keys for some in bindings for keys in some])
    if act:
        action.triggered.connect(lambda: act())
    owner.addAction(action)
    return action


def open_menu_under(menu: QMenu, button: QWidget) -> None:
    """With their right edges in line."""
    corner = button.mapToGlobal(button.rect().bottomRight())
    menu.popup(corner - QPoint(menu.sizeHint().width(), -4))
