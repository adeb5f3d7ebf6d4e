"""Asks who will do a sprint on a phone, and which one."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.sprints.path import LEVELS
from qtapp.text.language import translate
from qtapp.text.sprints import level_name
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet

_MOST_PEOPLE = 30


def ask_who_has_a_phone(
    screen: QWidget, known: list[str], start: Callable[[str | None, list[str], bool], object]
) -> None:
    """`start` gets a level's key, the names, and whether hard sums come first.

    With no key, the sprint is the form's own.
    """
    own = {None: translate("Sprints", "Your own sprint")}
    level = ComboBox({key: level_name(key) for key in LEVELS} | own, None)
    level.setAccessibleName(translate("Class", "Level"))
    text = translate(
        "Sprints", "Who plays? One name on each line. Their sums go into their own records."
    )
    typed = QPlainTextEdit("\n".join(known), tabChangesFocus=True)
    typed.setProperty("kind", "names")
    typed.setAccessibleName(text)

    hard = QCheckBox(translate("Sprints", "Whoever has hard sums does those instead"))

    def names() -> list[str]:
        lines = (plain_name(each)[:LONGEST_NAME] for each in typed.toPlainText().splitlines())
        return list({each.casefold(): each for each in lines if each}.values())[:_MOST_PEOPLE]

    title = translate("Sprints", "A sprint on phones")
    sheet = Sheet(screen, title, level, hard, Label(text, "lead", wraps=True), typed)
    sheet.add_button(translate("Progress", "Cancel"))
    sheet.add_button(
        translate("NewGame", "Start"),
        lambda: start(level.value, names(), hard.isChecked()),
        "primary",
    )
    typed.textChanged.connect(lambda: sheet.buttons[-1].setEnabled(bool(names())))
    sheet.buttons[-1].setEnabled(bool(known))
    sheet.open()
