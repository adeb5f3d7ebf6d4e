"""Asks for a group's own operations and tables."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtapp.core.errors import BadInput
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint
from qtapp.text.language import translate
from qtapp.text.sprints import why_refused
from qtapp.ui.screens.parts.sprint_form import SprintForm
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


def ask_for_level(
    screen: QWidget, sprint: Sprint, chosen: Callable[[Sprint], object], problem: str = ""
) -> None:
    """It asks again, saying why, until the settings give enough problems."""

    def check() -> None:
        wanted = sprint
        try:
            problems(wanted := form.sprint(0))
        except BadInput as error:
            ask_for_level(screen, wanted, chosen, why_refused(error))
        else:
            chosen(wanted)

    form, warning = SprintForm(sprint, has_count=False), Label(problem, "warning", wraps=True)
    sheet = Sheet(screen, translate("Path", "Made to measure"), form, warning, kind="wide")
    sheet.add_button(translate("Progress", "Cancel"))
    sheet.add_button(translate("Progress", "OK"), check, "primary").open()
