"""The screen where a parent makes a sprint to measure, or opens one from its code."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit

from qtapp.core.errors import BadInput
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint, new_seed, read_code
from qtapp.text.language import translate
from qtapp.text.sprints import why_refused
from qtapp.ui.screens.parts.sprint_form import SprintForm
from qtapp.ui.screens.parts.worksheet_export import ask_to_save_worksheet
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.page import Page, card


class OwnSprintScreen(Page):
    """It says why settings or a code give no sprint."""

    sprint_requested = Signal(object)
    phones_requested = Signal(object)
    """Each carries a `Sprint` that has enough problems."""

    def __init__(self, own: Sprint, *, has_clock: bool) -> None:
        self.form = SprintForm(own)
        self.code = QLineEdit(placeholderText=translate("Sprints", "A sprint’s code"), maxLength=24)
        self.code.setAccessibleName(self.code.placeholderText())
        self.clock = QCheckBox(translate("Sprints", "With a clock"))
        self.clock.setChecked(has_clock)
        self.problem = Label("", "warning", wraps=True)

        def button(text: str, go_on: Callable[[Sprint], object], kind: str = "") -> Button:
            return Button(
                text, partial(self._with, lambda: self.form.sprint(new_seed()), go_on), kind
            )

        start = button(
            translate("NewGame", "Start"), lambda x: self.sprint_requested.emit(x), "primary"
        )
        buttons = row(
            button(translate("Sprints", "Print…"), partial(ask_to_save_worksheet, self)),
            button(translate("Sprints", "On phones…"), lambda x: self.phones_requested.emit(x)),
            start,
            gap=8,
        )
        code = row(self.code, Button(translate("Sprints", "Open"), self._open_code))
        body = column(card(translate("Sprints", "Your own sprint"), self.form, self.clock), None)
        title = translate("Path", "Made to measure")
        super().__init__(title, body, self.problem, buttons, head=code)
        self.foot.setStretch(1, 1)
        self.code.returnPressed.connect(self._open_code)
        self.setFocusProxy(start)

    def _open_code(self) -> None:
        self._with(lambda: read_code(self.code.text()), self.sprint_requested.emit)

    def _with(self, read: Callable[[], Sprint], go_on: Callable[[Sprint], object]) -> None:
        try:
            problems(sprint := read())
        except BadInput as error:
            self.problem.setText(why_refused(error))
        else:
            self.problem.clear()
            go_on(sprint)
