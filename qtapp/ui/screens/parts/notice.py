"""What the table's banner says, and what a network adds to the table's screen."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from qtapp.text.names import Names
from qtapp.ui.widgets.sheet import Sheet


class Notice(NamedTuple):
    """A sentence, and perhaps a button that does something about it."""

    text: str
    button: str = ""
    action: Callable[[], object] | None = None
    is_alarm: bool = False
    can_fold: bool = True


class NetworkParts(NamedTuple):
    """The notice that the connections call for at present, and a host's sheet of devices."""

    notice: Callable[[Names], Notice | None] = lambda _names: None
    devices_sheet: Callable[[QWidget, Names], Sheet] | None = None
    menu: Callable[[QWidget, Names], Mapping[str, Callable[[], object]]] = lambda *_: {}
    """More entries of the table's menu, by their labels."""
