"""The sheet in which somebody gives their name and chooses a portrait."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QWidget

from qtapp.art.portraits import portrait_icon
from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.learning.people import Person
from qtapp.text.characters import portrait_names
from qtapp.text.language import translate
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.layouts import set_spacing
from qtapp.ui.widgets.sheet import Sheet

_FACES_IN_A_ROW = 4


def face_grid(present: str, chosen: Callable[[str], object]) -> QGridLayout:
    grid = QGridLayout()
    group = QButtonGroup(grid)
    set_spacing(grid, 10)
    for at, (face, name) in enumerate(portrait_names().items()):
        button = Button("", partial(chosen, face), "face").compact()
        button.setAccessibleName(name)
        button.setIcon(portrait_icon(face))
        button.setCheckable(True)
        button.setChecked(face == present)
        group.addButton(button)
        grid.addWidget(button, *divmod(at, _FACES_IN_A_ROW))
    return grid


class PersonSheet(Sheet):
    """`given` gets the person with their new name and portrait. A name is needed."""

    def __init__(
        self, screen: QWidget, title: str, person: Person, given: Callable[[Person], object]
    ) -> None:
        self._face = person.portrait
        self.name = QLineEdit(person.name, maxLength=LONGEST_NAME)
        self.name.setPlaceholderText(translate("Seats", "Type your name"))
        self.name.setAccessibleName(translate("Seats", "Name"))
        super().__init__(screen, title, self.name, face_grid(person.portrait, self._choose))
        self.add_button(translate("Progress", "Cancel"))
        self.add_button(
            translate("Progress", "OK"),
            lambda: given(replace(person, name=plain_name(self.name.text()), portrait=self._face)),
            "primary",
        )
        self.name.textChanged.connect(self._check)
        self._check()

    def open(self) -> None:
        super().open()
        self.name.setFocus()

    def _choose(self, face: str) -> None:
        self._face = face

    def _check(self) -> None:
        self.buttons[-1].setEnabled(bool(plain_name(self.name.text())))
