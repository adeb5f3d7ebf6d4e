"""Asks who will do a sprint on a phone."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.learning.people import People, Person
from qtapp.text.language import translate
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet

_MOST_PEOPLE = 30


def ask_who_has_a_phone(
    screen: QWidget, people: People, what: str, start: Callable[[list[Person], bool], object]
) -> None:
    """`what` names the sprint. `start` gets the people, and whether hard sums come first."""
    text = translate(
        "Sprints", "Who plays? One name on each line. Their sums go into their own records."
    )
    known = [people.label(each) for each in people if each.name]
    typed = QPlainTextEdit("\n".join(known), tabChangesFocus=True)
    typed.setProperty("kind", "names")
    typed.setAccessibleName(text)
    hard = QCheckBox(translate("Sprints", "Each one’s hard sums first"))

    def chosen() -> list[Person]:
        """A name that is typed twice is that of two people."""
        who: list[Person] = []
        for name in filter(None, map(plain_name, typed.toPlainText().splitlines())):
            person = people.labelled(name)
            who.append(person if person and person not in who else Person(name[:LONGEST_NAME]))
        return who[:_MOST_PEOPLE]

    lines = Label(what, "strong", wraps=True), Label(text, "lead", wraps=True), typed, hard
    sheet = Sheet(screen, translate("Sprints", "A sprint on phones"), *lines)
    sheet.add_button(translate("Progress", "Cancel"))
    sheet.add_button(
        translate("NewGame", "Start"), lambda: start(chosen(), hard.isChecked()), "primary"
    )
    typed.textChanged.connect(lambda: sheet.buttons[-1].setEnabled(bool(chosen())))
    sheet.buttons[-1].setEnabled(bool(known))
    sheet.open()
