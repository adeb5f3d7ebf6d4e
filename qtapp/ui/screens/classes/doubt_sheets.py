"""Asks the teacher about each name of a list that may be a pupil who is in the class already."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.sprints.classes import Pupil
from qtapp.sprints.matching import match_names
from qtapp.sprints.pupil_names import FullName
from qtapp.text.language import translate
from qtapp.text.names import display_name, isolated
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column
from qtapp.ui.widgets.sheet import Sheet

_MOST_OFFERED = 6


def with_matched_pupils(
    screen: QWidget,
    known: Sequence[Pupil],
    names: Sequence[FullName],
    go_on: Callable[[list[Pupil]], object],
    answers: Mapping[int, int | None] | None = None,
) -> None:
    """Go on with the pupil of each name: at once, if nothing is in doubt."""
    pupils, doubts = match_names(known, names, answers or {})
    if not doubts:
        go_on(pupils)
        return
    pupil, places = doubts[0]

    def answer(place: int | None) -> None:
        sheet.accept()
        with_matched_pupils(screen, known, names, go_on, {**(answers or {}), pupil.id: place})

    labels: dict[int | None, str] = {
        at: isolated(" ".join(names[at])).replace("&", "&&") for at in places[:_MOST_OFFERED]
    }
    labels[None] = translate("Class", "None: the list names another pupil")
    buttons = (Button(label, partial(answer, at), "choice") for at, label in labels.items())
    title = translate("Class", "Who is {name}?").format(name=display_name(pupil.name))
    text = translate(
        "Class",
        "The class has this pupil already. Choose the name in your list that is the same child.",
    )
    sheet = Sheet(screen, title, Label(text, "lead", wraps=True), column(*buttons, gap=6))
    sheet.add_button(translate("Progress", "Cancel")).open()
