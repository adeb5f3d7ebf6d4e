"""Asks a person, once, whether they work in their head."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.learning.people import Person
from qtapp.storage.household.people import note_playing
from qtapp.storage.record_store import try_to_write
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.ui.screens.parts.player_chooser import view_of
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


def with_in_head(screen: QWidget, person: Person, go_on: Callable[[bool], object]) -> None:
    """Go on with the person's answer: at once, if it is known."""
    if (known := view_of(person).person.in_head) is not None:
        go_on(known)
        return

    def answer(in_head: bool) -> None:
        try_to_write(note_playing, [replace(person, in_head=in_head)])
        go_on(in_head)

    title = translate("Quatrops", "Who works the sums out?")
    text = translate(
        "Quatrops",
        "In your head, you give the result of each step. You can change this at a new table.",
    )
    lines = [Label(display_name(person.name), "heading")] if person.name else []
    sheet = Sheet(screen, title, *lines, Label(text, "lead", wraps=True))
    sheet.add_button(translate("Quatrops", "The computer"), partial(answer, False))
    sheet.add_button(translate("Quatrops", "I do, in my head"), partial(answer, True), "primary")
    sheet.open()
