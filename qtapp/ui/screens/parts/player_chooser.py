"""Lets a screen choose whose record it shows, or name somebody new."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from qtapp.art.portraits import Badge
from qtapp.art.theme import SEAT_COLOURS
from qtapp.core.players import LONGEST_NAME, Player, plain_name
from qtapp.learning.people import People, Person
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import read_people
from qtapp.storage.sqlite.connection import StoreError
from qtapp.storage.unrecorded import unrecorded_games
from qtapp.text.language import translate
from qtapp.text.names import ISOLATES, display_name, in_name_order
from qtapp.text.records import bad_rows, why_unusable
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row
from qtapp.ui.widgets.portrait import Portrait
from qtapp.ui.widgets.sheet import Sheet, ask_for_line, show_message

_NAMESAKES_OFFERED = 3


class Viewed(NamedTuple):
    """The household, the one whose record a screen shows, and why it cannot be read, if so."""

    people: People
    person: Person
    error: StoreError | None = None

    def name_of(self, person: Person) -> str:
        label = self.people.label(person)
        return display_name(label) if person.name else translate("Progress", "Me") + label

    def badge_of(self, person: Person) -> Badge:
        """Without a portrait, a colour tells apart those who have the same initial."""
        initial = self._initial_of(person)
        badge = Badge(Player(portrait=person.portrait).picture, initial)
        alike = [x.id for x in self.people if not x.portrait and self._initial_of(x) == initial]
        if person.id not in alike[1:]:
            return badge
        return badge._replace(colour=SEAT_COLOURS[(alike.index(person.id) - 1) % len(SEAT_COLOURS)])

    def _initial_of(self, person: Person) -> str:
        return self.name_of(person).strip(ISOLATES)[:1].upper()

    @property
    def problem(self) -> str:
        """Ask for it once the screen has read all that it shows."""
        if self.error:
            text = translate("Progress", "The file of records cannot be read.")
            return f"{text} {why_unusable(self.error)}"
        if HOUSEHOLD.has_bad_rows:
            return bad_rows()
        text = translate(
            "Progress", "Some results are waiting to be saved, and are not counted yet."
        )
        return text if unrecorded_games() else ""


def view_of(person: Person | None = None) -> Viewed:
    """With nobody, or somebody who has been erased, it is of the one who played last."""
    HOUSEHOLD.has_bad_rows = False
    try:
        people = HOUSEHOLD.read(read_people)
    except StoreError as error:
        return Viewed(People(), person or Person(), error)
    if person is None or people.is_erased(person.id):
        return Viewed(people, people.latest)
    return Viewed(people, people.get(person.id) or person)


def name_chooser(viewed: Viewed, chosen: Callable[[Person], object]) -> ComboBox:
    everybody = in_name_order({*viewed.people, viewed.person}, viewed.people.label)
    chooser = ComboBox({each: viewed.name_of(each) for each in everybody}, viewed.person)
    chooser.setAccessibleName(translate("Progress", "Player"))
    chooser.setObjectName("player")
    chooser.activated.connect(lambda: chosen(chooser.value))
    return chooser


def who_plays(viewed: Viewed) -> QBoxLayout:
    """The portrait and the name of the one whose screen this is."""
    name = Label(viewed.name_of(viewed.person), "strong")
    return row(Portrait(viewed.badge_of(viewed.person), 52), name, gap=8)


def ask_if_same(
    screen: QWidget,
    viewed: Viewed,
    namesakes: Sequence[Person],
    text: str,
    same: Callable[[Person], object],
    another: Callable[[], object],
) -> None:
    """Ask whether a name means somebody who has it already. With no namesake, it does not."""
    if not namesakes:
        another()
        return
    title = translate("Progress", "Somebody is called {name} already")
    lines = Label(text, "lead", wraps=True)
    sheet = Sheet(screen, title.format(name=display_name(namesakes[0].name)), lines, kind="wide")
    sheet.add_button(translate("Progress", "Cancel"))
    for each in namesakes[:_NAMESAKES_OFFERED]:
        label = translate("Progress", "It is {name}").format(name=viewed.name_of(each))
        sheet.add_button(label.replace("&", "&&"), partial(same, each))
    sheet.add_button(translate("Progress", "It is somebody else"), another).open()


def ask_name(
    screen: QWidget, title: str, text: str, name: str, given: Callable[[str], object]
) -> None:
    line = QLineEdit(name, maxLength=LONGEST_NAME)
    line.setAccessibleName(translate("Seats", "Name"))
    ask_for_line(screen, title, text, line, lambda typed: given(plain_name(typed)))


def report_not_saved(screen: QWidget, error: OSError | None) -> None:
    show_message(screen, translate("Progress", "The record was not changed"), why_unusable(error))
