"""A class's pupils, with what changes their names and their groups."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtapp.sprints.classes import GROUPS, Pupil, SchoolClass
from qtapp.text.language import translate
from qtapp.text.names import display_name, in_name_order
from qtapp.text.numbers import NOTHING
from qtapp.text.sprints import level_name
from qtapp.ui.screens.parts.pin_sheets import with_pin
from qtapp.ui.screens.parts.player_chooser import ask_name
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.sheet import confirm_erasing, show_message
from qtapp.ui.widgets.text_table import TextTable


class PupilList(QWidget):
    """Its buttons act on the selected rows."""

    add_requested = Signal()
    changed = Signal(object)
    """Carries some pupils, as they are to be."""
    delete_requested = Signal(object)
    """Carries some pupils."""
    move_requested = Signal(object)
    """Carries a pupil under whose name another has worked."""

    def __init__(self, suggested: Mapping[int, str | None]) -> None:
        super().__init__()
        self._suggested, self._pupils = suggested, list[Pupil]()
        headings = (
            translate("Class", "Pupil"),
            translate("Class", "Group"),
            translate("Class", "Suggested level"),
        )
        self.table = TextTable(translate("Class", "Pupils"), headings, narrow=[1])
        groups = [
            Button(letter, partial(self._move, group), "square").compact()
            for group, letter in enumerate(GROUPS)
        ]
        self._rename = Button(translate("Progress", "Rename…"), self._ask_to_rename)
        delete = Button(translate("Progress", "Erase…"), self._ask_to_delete)
        self._move_work = Button(
            translate("Class", "Move work…"), lambda: self.move_requested.emit(self._selected[0])
        )
        self._for_selection = *groups, delete
        move = Label(translate("Class", "Select pupils, then a group:"), "quiet", wraps=True)
        moving = row(move, *groups, gap=6)
        moving.setStretch(0, 1)
        add = Button(translate("Class", "Add…"), self.add_requested.emit)
        buttons = row(add, self._rename, self._move_work, delete, gap=6)
        self.setLayout(column(self.table, moving, buttons, gap=6))
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)

    def show_class(self, shown: SchoolClass) -> None:
        self._pupils = in_name_order(shown.pupils, lambda each: each.name)
        levels = {key: level_name(level) for key, level in self._suggested.items() if level}
        self.table.set_rows(
            [(x.name, GROUPS[x.group], levels.get(x.id, NOTHING)) for x in self._pupils]
        )
        self._follow_selection()

    @property
    def _selected(self) -> list[Pupil]:
        return [self._pupils[at] for at in self.table.selected_rows if at < len(self._pupils)]

    def _follow_selection(self) -> None:
        for button in self._for_selection:
            button.setEnabled(bool(self._selected))
        for button in (self._rename, self._move_work):
            button.setEnabled(len(self._selected) == 1)

    def _move(self, group: int) -> None:
        self.changed.emit([each._replace(group=group) for each in self._selected])

    def _ask_to_rename(self) -> None:
        (pupil,) = self._selected

        def rename(name: str) -> None:
            others = (each.name.casefold() for each in self._pupils if each != pupil)
            if name.casefold() in others:
                show_message(self, title, translate("Class", "Another pupil has this name."))
            elif name:
                self.table.clearSelection()
                self.changed.emit([pupil._replace(name=name)])

        title = translate("Class", "Rename a pupil")
        ask_name(self, title, translate("Class", "Their results stay."), pupil.name, rename)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.table.clearSelection()
            self.delete_requested.emit(pupils)

        pupils = self._selected
        title = translate("Class", "Erase %n pupil(s), with their results?", None, len(pupils))
        names = ", ".join(display_name(x.name) for x in pupils[:30])
        confirm_erasing(self, title, names, partial(with_pin, self, delete))
