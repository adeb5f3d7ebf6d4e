"""Asks who will do a sprint on a phone, and which one."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.learning.people import People, Person
from qtapp.sprints.path import LEVELS
from qtapp.text.language import translate
from qtapp.text.sprints import level_name
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet

_MOST_PEOPLE = 30


def ask_who_has_a_phone(
    screen: QWidget, people: People, start: Callable[[str | None, list[Person], bool], object]
) -> None:
    """`start` gets a level's key, the people, and whether hard sums come first.

    With no key, the sprint is the form's own.
    """
    own = {None: translate("Sprints", "Your own sprint")}
    level = ComboBox({key: level_name(key) for key in LEVELS} | own, None)
    level.setAccessibleName(translate("Class", "Level"))
    text = translate(
        "Sprints", "Who plays? One name on each line. Their sums go into their own records."
    )
    known = [people.label(each) for each in people if each.name]
    typed = QPlainTextEdit("\n".join(known), tabChangesFocus=True)
    typed.setProperty("kind", "names")
    typed.setAccessibleName(text)

    hard = QCheckBox(translate("Sprints", "Whoever has hard sums does those instead"))

    def chosen() -> list[Person]:
        """A name that is typed twice is that of two people."""
        who: list[Person] = []
        for name in filter(None, map(plain_name, typed.toPlainText().splitlines())):
            person = people.labelled(name)
            who.append(person if person and person not in who else Person(name[:LONGEST_NAME]))
        return who[:_MOST_PEOPLE]

    title = translate("Sprints", "A sprint on phones")
    sheet = Sheet(screen, title, level, hard, Label(text, "lead", wraps=True), typed)
    sheet.add_button(translate("Progress", "Cancel"))
    sheet.add_button(
        translate("NewGame", "Start"),
        lambda: start(level.value, chosen(), hard.isChecked()),
        "primary",
    )
    typed.textChanged.connect(lambda: sheet.buttons[-1].setEnabled(bool(chosen())))
    sheet.buttons[-1].setEnabled(bool(known))
    sheet.open()
