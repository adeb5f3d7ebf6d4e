"""Asks for the PIN, or for a new one."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from qtapp.storage.pin import has_pin, is_the_pin, set_pin
from qtapp.text.language import translate
from qtapp.ui.widgets.sheet import ask_for_line

_LONGEST = 12


def _ask(screen: QWidget, text: str, given: Callable[[str], object], *, is_hidden: bool) -> None:
    line = QLineEdit(maxLength=_LONGEST)
    line.setAccessibleName(title := translate("Class", "PIN"))
    if is_hidden:
        line.setEchoMode(QLineEdit.EchoMode.Password)
    ask_for_line(screen, title, text, line, lambda typed: given(typed.strip()))


def with_pin(screen: QWidget, go_on: Callable[[], object]) -> None:
    """Go on at once if there is none, or else when it has been typed."""

    def check(pin: str) -> None:
        if is_the_pin(pin):
            go_on()
        else:
            _ask(screen, translate("Class", "That is not the PIN."), check, is_hidden=True)

    if has_pin():
        _ask(screen, translate("Class", "This is for the teacher."), check, is_hidden=True)
    else:
        go_on()


def ask_for_new_pin(screen: QWidget) -> None:
    """After the present one, if there is one."""
    text = translate(
        "Class",
        "It will be asked for before the class’s screens, a backup, and erasing or joining "
        "records. For no PIN, leave this empty.",
    )
    with_pin(screen, lambda: _ask(screen, text, set_pin, is_hidden=False))
