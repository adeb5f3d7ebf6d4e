"""The household's portraits, which choose who is playing."""

from functools import partial
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from qtapp.art.portraits import portrait_icon
from qtapp.art.theme import THEME
from qtapp.learning.people import Person
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import note_playing, rename
from qtapp.storage.sqlite.connection import Connection
from qtapp.text.language import translate
from qtapp.text.names import in_name_order
from qtapp.ui.screens.parts.person_sheet import PersonSheet
from qtapp.ui.screens.parts.player_chooser import Viewed, ask_if_same, report_not_saved
from qtapp.ui.widgets.actions import open_menu_under
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row

_MOST_PORTRAITS = 6


class PeopleBar(QWidget):
    """Each keeps their place. A click on the chosen one changes their name or portrait."""

    chosen = Signal(object)
    """Carries the person, whose record has been brought up to date."""

    def __init__(self, viewed: Viewed) -> None:
        super().__init__()
        self._viewed, me = viewed, viewed.person
        everybody = list(viewed.people) if me in viewed.people else [*viewed.people, me]
        shown = everybody[:_MOST_PORTRAITS]
        shown = shown if me in shown else [*shown[:-1], me]
        line = row(*map(self._portrait, shown), gap=6)
        line.insertWidget(shown.index(me) + 1, Label(viewed.name_of(me) + " ", "heading"))
        if len(everybody) > len(shown):
            line.addWidget(self._list_button(everybody))
        add = Button("+", self._ask_for_newcomer, "round")
        add.setAccessibleName(translate("Home", "Add a person"))
        add.setToolTip(add.accessibleName())
        line.addWidget(add)
        self.setLayout(line)

    def _portrait(self, person: Person) -> Button:
        viewed, is_me = self._viewed, person == self._viewed.person
        action = self._ask_for_change if is_me else partial(self._choose, person)
        button, badge = Button("", action, "portrait").compact(), viewed.badge_of(person)
        colour = THEME.accent if is_me else badge.colour
        button.setIcon(portrait_icon(badge.picture, colour, badge.sign))
        button.setProperty("chosen", is_me)
        button.setAccessibleName(viewed.name_of(person))
        tip = (
            translate("Home", "Change my name or portrait")
            if is_me
            else translate("Home", "Play as this person")
        )
        button.setAccessibleDescription(tip)
        # A tooltip would take a name for markup.
        button.setToolTip(tip if is_me else f"<p>{escape(viewed.name_of(person))}</p>")
        return button

    def _list_button(self, everybody: list[Person]) -> Button:
        menu = QMenu(self)
        for each in in_name_order(everybody, self._viewed.name_of):
            name = self._viewed.name_of(each).replace("&", "&&")
            menu.addAction(name, partial(self._choose, each))
        button = Button("…", lambda: open_menu_under(menu, button), "round")
        button.setAccessibleName(translate("Home", "Everybody"))
        return button

    def _ask_for_newcomer(self) -> None:
        def add(person: Person) -> None:
            text = translate("Progress", "Each person has a record of their own.")
            namesakes = self._viewed.people.namesakes(person.name)
            ask_if_same(
                self, self._viewed, namesakes, text, self._choose, partial(self._choose, person)
            )

        PersonSheet(self, translate("Home", "Add a person"), Person(), add).open()

    def _ask_for_change(self) -> None:
        title = translate("Home", "Change my name or portrait")
        PersonSheet(self, title, self._viewed.person, self._choose).open()

    def _choose(self, person: Person) -> None:
        def write(db: Connection) -> None:
            if (before := self._viewed.people.get(person.id)) and before.name != person.name:
                rename(db, before, person.name)
            note_playing(db, [person])

        try:
            HOUSEHOLD.write(write)
        except OSError as error:
            if person not in self._viewed.people:
                report_not_saved(self, error)
                return
        self.chosen.emit(person)
