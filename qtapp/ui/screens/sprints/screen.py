"""The screen that offers sprints: the path of levels, hard sums, one's own, or one from a code."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSizePolicy, QWidget

from qtapp.core.errors import BadInput
from qtapp.learning.mastery import due_facts
from qtapp.learning.people import People, Person
from qtapp.sprints.path import LEVELS, STAR_SHARES, sprint_of
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint, new_seed, read_code
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.record_store import read_or
from qtapp.text.language import translate
from qtapp.text.sprints import limits_of, star_row, title_of, why_refused
from qtapp.ui.screens.parts import player_chooser
from qtapp.ui.screens.parts.worksheet_export import ask_to_save_worksheet
from qtapp.ui.screens.sprints.phones_sheet import ask_who_has_a_phone
from qtapp.ui.screens.sprints.settings_form import SettingsForm
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, row, set_spacing
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.scroll_area import ScrollArea

_LEVELS_IN_A_ROW = 3


class SprintsScreen(Page):
    """What is done from here goes into the record of `person`."""

    sprint_requested = Signal(object)
    """Carries a `Sprint` that has enough problems."""
    hard_sums_requested = Signal(object)
    """Carries the facts that are due."""
    phones_requested = Signal(object, object, bool)
    """Carries a `Sprint`, the people who are to do it, and whether hard sums come first."""
    player_chosen = Signal(object)

    def __init__(self, person: Person | None, own: Sprint, *, has_clock: bool) -> None:
        viewed = player_chooser.view_of(person)
        self.person, practice = viewed.person, read_or(Practice(), read_practice, viewed.person.id)
        self.form = SettingsForm(own)
        self.code = QLineEdit(placeholderText=translate("Sprints", "A sprint’s code"), maxLength=24)
        self.code.setAccessibleName(self.code.placeholderText())
        self.clock = QCheckBox(translate("Sprints", "With a clock"))
        self.clock.setChecked(has_clock)
        self.problem = Label(viewed.problem, "warning", wraps=True)
        path = card(
            translate("Sprints", "The path"), self._levels(practice), self._hard_sums(practice)
        )
        cards = row(path, card(translate("Sprints", "Your own sprint"), *self._own()), gap=18)
        cards.setStretch(0, 1)
        body = QWidget()
        body.setLayout(cards)
        who = player_chooser.who_plays(viewed)
        phones = Button(
            translate("Sprints", "On phones…"), lambda: self._ask_for_phones(viewed.people)
        )
        foot = self.clock, self.problem, phones
        super().__init__(translate("Home", "Sprints"), ScrollArea(body), *foot, head=who)
        self.foot.setStretch(2, 1)
        self.code.returnPressed.connect(self._open_code)
        to_do = (key for key in LEVELS if practice.stars.get(key, 0) < len(STAR_SHARES))
        self.setFocusProxy(self.levels[next(to_do, next(reversed(LEVELS)))])

    def _levels(self, practice: Practice) -> QGridLayout:
        grid, self.levels = QGridLayout(), {}
        set_spacing(grid, 8)
        for at, (key, level) in enumerate(LEVELS.items()):
            button = self.levels[key] = Button("", partial(self._open_level, level), "task")
            title, stars = f"{at + 1}.  {title_of(level)}", practice.stars.get(key, 0)
            button.setAccessibleName(translate("Sprints", "Level {number}").format(number=at + 1))
            earned = translate("Sprints", "%n star(s)", None, stars)
            button.setAccessibleDescription(f"{title_of(level)}. {limits_of(level)}. {earned}")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            head = row(Label(title, "strong"), None, Label(star_row(stars), "action"), gap=4)
            limits = Label(limits_of(level), "quiet", wraps=True)
            button.setLayout(column(None, head, limits, None, gap=0, margin=10))
            grid.addWidget(button, *divmod(at, _LEVELS_IN_A_ROW))
        return grid

    def _hard_sums(self, practice: Practice) -> Button:
        due = due_facts(practice.facts, date.today())[: Sprint.count]
        text = translate("Sprints", "My hard sums: none today")
        if due:
            text = translate("Sprints", "My hard sums: %n sum(s) today", None, len(due))
        button = Button(text, lambda: self.hard_sums_requested.emit(due), "choice")
        button.setEnabled(bool(due))
        return button

    def _own(self) -> tuple[Item, ...]:
        def own() -> Sprint:
            return self.form.sprint(new_seed())

        start = partial(self._with, own, self._open)
        save = partial(self._with, own, partial(ask_to_save_worksheet, self))
        return (
            self.form,
            row(
                Button(translate("Sprints", "Print…"), save),
                Button(translate("NewGame", "Start"), start, "primary"),
            ),
            None,
            row(self.code, Button(translate("Sprints", "Open"), self._open_code)),
        )

    def _ask_for_phones(self, people: People) -> None:
        def start(level: str | None, who: list[Person], with_hard_sums: bool) -> None:
            def sprint() -> Sprint:
                return sprint_of(level, new_seed()) if level else self.form.sprint(new_seed())

            self._with(sprint, lambda each: self.phones_requested.emit(each, who, with_hard_sums))

        ask_who_has_a_phone(self, people, start)

    def _open(self, sprint: Sprint) -> None:
        self.sprint_requested.emit(sprint)

    def _open_level(self, level: Sprint) -> None:
        self._open(replace(level, seed=new_seed()))

    def _open_code(self) -> None:
        self._with(lambda: read_code(self.code.text()), self._open)

    def _with(self, read: Callable[[], Sprint], go_on: Callable[[Sprint], object]) -> None:
        try:
            problems(sprint := read())
        except BadInput as error:
            self.problem.setText(why_refused(error))
        else:
            self.problem.clear()
            go_on(sprint)
