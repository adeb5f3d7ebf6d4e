"""The teacher's first screen: a class's pupils, and the sprint to give them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from qtapp.sprints.classes import GROUPS, SchoolClass, StoredRun
from qtapp.sprints.path import LEVELS, key_of, sprint_of
from qtapp.sprints.settings import COUNTS, Sprint
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.sprints import level_name
from qtapp.ui.screens.classes.level_sheet import ask_for_level
from qtapp.ui.screens.classes.pupil_list import PupilList
from qtapp.ui.screens.parts.pin_sheets import ask_for_new_pin, with_pin
from qtapp.ui.screens.parts.player_chooser import ask_name
from qtapp.ui.widgets.actions import open_menu_under
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox, SpinBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.scroll_area import ScrollArea
from qtapp.ui.widgets.sheet import confirm_erasing


class ClassScreen(Page):
    """A group's level is offered while it has a pupil."""

    class_changed = Signal(object)
    """Carries the class, with another name or other settings."""
    class_chosen = Signal(object)
    new_class_requested = Signal()
    delete_requested = Signal()
    start_requested = Signal()
    resume_requested = Signal()
    """The last sprint is to go on, or to be gone through if it is over."""
    projection_requested = Signal()
    results_requested = Signal()

    def __init__(
        self,
        shown: SchoolClass,
        classes: Sequence[SchoolClass],
        suggested: Mapping[int, str | None],
        last: StoredRun | None,
    ) -> None:
        self._class = shown
        self.pupils = PupilList(suggested)
        names = {key: level_name(key) for key in (*LEVELS, *shown.settings.levels)}
        names[""] = translate("Path", "Made to measure…")
        self.levels = [ComboBox(names, key) for key in shown.settings.levels]
        self._letters = [Label(each, "strong") for each in GROUPS]
        self.count = SpinBox(COUNTS[0], COUNTS[-1], shown.settings.count)
        self.count.setAccessibleName(translate("Sprints", "Problems"))
        self.in_head = QCheckBox(translate("Class", "Pupils give each result"))
        self.in_head.setChecked(shown.settings.in_head)
        self.hard_sums = QCheckBox(translate("Sprints", "Each one’s hard sums first"))
        self.hard_sums.setChecked(shown.settings.with_hard_sums)
        form = column(gap=6)
        for letter, box in zip(self._letters, self.levels, strict=True):
            text = translate("Class", "The level of group {letter}")
            box.setAccessibleName(text.format(letter=letter.text()))
            box.activated.connect(partial(self._follow_level, self.levels.index(box)))
            form.addLayout(line := row(letter, box))
            line.setStretch(1, 1)
        project = Button(
            translate("Class", "Project it, with no devices"),
            lambda: self.projection_requested.emit(),
        )
        counter = row(Label(self.count.accessibleName()), None, self.count)
        body = QWidget()
        body.setLayout(column(form, counter, self.in_head, self.hard_sums, None, project, gap=6))
        cards = row(gap=18)
        cards.addWidget(card(translate("Class", "Pupils"), self.pupils), 5)
        cards.addWidget(card(translate("Class", "The sprint"), ScrollArea(body)), 4)
        is_open = last is not None and not last.is_over
        text = translate("Class", "Start a new sprint")
        self.start_button = Button(
            text, lambda: self.start_requested.emit(), "" if is_open else "primary"
        )
        buttons = [self.start_button]
        if is_open:
            text = translate("Class", "Go on with the sprint")
            buttons.append(Button(text, lambda: self.resume_requested.emit(), "primary"))
        elif last and last.work:
            text = translate("Class", "The last sprint")
            buttons.insert(0, Button(text, lambda: self.resume_requested.emit()))
        results = Button(
            translate("Class", "Results"), lambda: self.results_requested.emit(), "choice"
        )
        foot = results, None, row(*buttons)
        super().__init__(
            translate("Home", "Class"),
            cards,
            *foot,
            head=self._head([shown, *(x for x in classes if x.id != shown.id)]),
        )
        self._last_button = buttons[-1]
        self.setFocusProxy(buttons[-1])
        self.hard_sums.toggled.connect(self._follow_form)
        self.count.valueChanged.connect(self._follow_form)
        self.in_head.toggled.connect(self._follow_form)
        self.show_class(shown)

    def show_class(self, shown: SchoolClass) -> None:
        """The same class, after a change."""
        self._class, used = shown, {each.group for each in shown.pupils} or {0}
        self.pupils.show_class(shown)
        self._chooser.setItemText(0, display_name(shown.name))
        for group, widgets in enumerate(zip(self._letters, self.levels, strict=True)):
            for widget in widgets:
                widget.setVisible(group in used)
        self.start_button.setEnabled(bool(shown.pupils))

    def note_under_way(self) -> None:
        self._last_button.setText("● " + translate("Class", "Back to the sprint"))

    def _head(self, classes: Sequence[SchoolClass]) -> QWidget:
        chooser = self._chooser = ComboBox(dict(enumerate(x.name for x in classes)), 0)
        chooser.setAccessibleName(translate("Home", "Class"))
        chooser.activated.connect(
            lambda at: self.class_chosen.emit(classes[at] if at else self._class)
        )
        more = Button(translate("Header", "Menu"))
        self.menu = QMenu(more)
        self.menu.addAction(
            translate("Class", "A new class") + "…", lambda: self.new_class_requested.emit()
        )
        self.menu.addAction(translate("Class", "Rename this class") + "…", self._ask_to_rename)
        self.menu.addAction(translate("Class", "Erase this class") + "…", self._ask_to_delete)
        self.menu.addAction(translate("Class", "PIN") + "…", lambda: ask_for_new_pin(self))
        more.clicked.connect(lambda: open_menu_under(self.menu, more))
        head = QWidget()
        head.setLayout(row(chooser, more))
        return head

    def _follow_level(self, group: int, _index: int) -> None:
        box, before = self.levels[group], self._class.settings.levels[group]

        def choose(sprint: Sprint) -> None:
            names = {key: level_name(key) for key in (*LEVELS, key_of(sprint))}
            box.set_labels(names | {"": box.itemText(box.count() - 1)}, key_of(sprint))
            self._follow_form()

        if box.value:
            self._follow_form()
        else:
            box.choose(before)
            ask_for_level(self, sprint_of(before, count=self.count.value()), choose)

    def _follow_form(self) -> None:
        settings = replace(
            self._class.settings,
            levels=tuple(each.value for each in self.levels),
            count=self.count.value(),
            in_head=self.in_head.isChecked(),
            with_hard_sums=self.hard_sums.isChecked(),
        )
        self.class_changed.emit(replace(self._class, settings=settings))

    def _ask_to_rename(self) -> None:
        def rename(name: str) -> None:
            self.class_changed.emit(replace(self._class, name=name or self._class.name))

        title, text = (
            translate("Class", "Rename this class"),
            translate("Class", "Name of the class"),
        )
        ask_name(self, title, text, self._class.name, rename)

    def _ask_to_delete(self) -> None:
        text = translate("Class", "{name} goes for good, with its pupils and all their results.")
        text = text.format(name=display_name(self._class.name))
        confirm_erasing(
            self,
            translate("Class", "Erase this class"),
            text,
            partial(with_pin, self, lambda: self.delete_requested.emit()),
        )
