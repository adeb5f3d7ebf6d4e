"""Asks whose work it is that was done under a pupil's name."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtWidgets import QWidget

from qtapp.sprints.classes import Pupil
from qtapp.text.language import translate
from qtapp.text.names import display_name, in_name_order
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet, show_message


def ask_to_move_work(
    screen: QWidget,
    pupil: Pupil,
    pupils: Iterable[Pupil],
    sprints: Mapping[int, str],
    move: Callable[[int, Pupil], object],
) -> None:
    """`sprints` describes each that they began. `move` gets its key, and the right pupil."""
    title = translate("Class", "Move the work of {name}").format(name=display_name(pupil.name))
    others = in_name_order((each for each in pupils if each != pupil), lambda each: each.name)
    if not (sprints and others):
        show_message(screen, title, translate("Class", "There is no work to move."))
        return
    sprint, right = (
        ComboBox(sprints, None),
        ComboBox({x: display_name(x.name) for x in others}, None),
    )
    sprint.setAccessibleName(translate("Class", "The sprint"))
    right.setAccessibleName(translate("Class", "Who really did it?"))
    text = translate("Class", "If that pupil has work in this sprint too, the two are exchanged.")
    lines = Label(right.accessibleName(), "lead"), right, Label(text, "quiet", wraps=True)
    sheet = Sheet(screen, title, sprint, *lines).add_button(translate("Progress", "Cancel"))
    sheet.add_button(
        translate("Class", "Move it"), lambda: move(sprint.value, right.value), "primary"
    )
    sheet.open()
