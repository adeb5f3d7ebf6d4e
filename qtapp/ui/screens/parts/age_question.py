"""Asks a new player how old they are."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.sprints.path import AGES, begins_in_head
from qtapp.storage.household.people import note_age, note_playing
from qtapp.storage.household.results import read_totals
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.text.language import translate
from qtapp.text.path import age_names
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import evenly
from qtapp.ui.widgets.sheet import Sheet


def with_age(screen: QWidget, person: Person, game: str, go_on: Callable[[], object]) -> None:
    """Go on at once with somebody who has answered, or has played this game already."""
    practice = read_or(Practice(), read_practice, person.id)
    if any(practice) or read_or(Career(), read_totals, person.id, game).games:
        go_on()
    else:
        ask_age(screen, person, go_on)


def ask_age(screen: QWidget, person: Person, go_on: Callable[[], object]) -> None:
    def answer(age: int) -> None:
        sheet.accept()
        in_head = True if begins_in_head(age) and person.in_head is None else None
        try_to_write(note_playing, [replace(person, in_head=in_head)])
        try_to_write(note_age, person, age)
        go_on()

    buttons = [
        Button("\n".join(name), partial(answer, age), "age")
        for age, name in zip(AGES, age_names(), strict=True)
    ]
    why = Label(translate("Path", "Then you start with the right sums."), "lead", wraps=True)
    rows = evenly(*buttons[:3], gap=12), evenly(*buttons[3:], gap=12)
    sheet = Sheet(screen, translate("Path", "How old are you?"), why, *rows, kind="wide")
    sheet.add_button(translate("Page", "Back")).open()
    buttons[0].setFocus()
