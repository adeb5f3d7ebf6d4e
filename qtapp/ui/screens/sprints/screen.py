"""The path: its steps along a road, and one button that begins the step that is lit."""

from datetime import date

from PySide6.QtCore import Signal

from qtapp.art.portraits import Badge
from qtapp.art.theme import SEAT_COLOURS
from qtapp.learning.people import Person
from qtapp.sprints.path import LEVELS, STARS_TO_PASS
from qtapp.storage.household.sprints import read_open_sprints
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.record_store import read_or
from qtapp.text.language import translate
from qtapp.text.path import StepText, problem_title, step_texts
from qtapp.text.sprints import star_row
from qtapp.ui.screens.parts.player_chooser import view_of, who_plays
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.road import Road, Stop


class PathScreen(Page):
    """No step is locked. What is done from here goes into the record of `person`."""

    step_requested = Signal(str)
    """Carries the key of its level."""
    hard_sums_requested = Signal()
    own_requested = Signal()
    age_requested = Signal()
    phones_requested = Signal()

    def __init__(self, person: Person | None) -> None:
        viewed = view_of(person)
        self.person, practice = viewed.person, read_or(Practice(), read_practice, viewed.person.id)
        self._open = read_or({}, read_open_sprints, self.person.id)
        stops = [
            _stop(text, at, practice.stars.get(key), practice.step)
            for at, (key, text) in enumerate(zip(LEVELS, step_texts(), strict=True))
        ]
        self.road = Road(stops, practice.step, viewed.badge_of(self.person))
        self.road.setAccessibleName(title := translate("Path", "The path"))
        self._name, self._about = Label("", "title", wraps=True), Label("", "lead", wraps=True)
        self.start_button = Button(
            "", lambda: self.step_requested.emit(list(LEVELS)[self.road.lit]), "start"
        )
        line = row(column(self._name, self._about, gap=0), self.start_button, gap=16, margin=14)
        line.setStretch(0, 1)
        card = Panel("introduction")
        card.setLayout(line)
        body = column(self.road, card, gap=4)
        body.setStretch(0, 1)
        count, hard = len(practice.hard_sums(date.today())), translate("Path", "My hard sums")
        self.hard_button = Button(
            f"{hard} · {count}" if count else hard, lambda: self.hard_sums_requested.emit()
        )
        self.hard_button.setEnabled(bool(count))
        own = Button(translate("Path", "Made to measure…"), lambda: self.own_requested.emit())
        phones = Button(translate("Sprints", "On phones…"), lambda: self.phones_requested.emit())
        foot = (
            Label(viewed.problem, "warning", wraps=True),
            row(self.hard_button, own, phones, gap=8),
        )
        age = Button(translate("Path", "My age…"), lambda: self.age_requested.emit())
        super().__init__(title, body, *foot, head=row(age, who_plays(viewed), gap=16))
        self.foot.setStretch(1, 1)
        self._describe(self.road.lit)
        self.road.lit_changed.connect(lambda at: self._describe(at))
        self.road.lit_changed.connect(lambda: announce(card, self._about.text()))
        self.setFocusProxy(self.start_button)

    def _describe(self, at: int) -> None:
        text, left = step_texts()[at], self._open.get(list(LEVELS)[at])
        place = [problem_title(len(left.work.plays) + 1, left.sprint.count)] if left else []
        self._name.setText(text.name)
        self._about.setText(" · ".join((text.description, *place)))
        self.start_button.setText(
            translate("Path", "Go on") if left else translate("Path", "Let’s go!")
        )


def _stop(text: StepText, at: int, stars: int | None, next_step: int) -> Stop:
    """A step is in colour as far as the next one."""
    earned = translate("Sprints", "%n star(s)", None, stars or 0)
    is_done = at < next_step or (stars or 0) >= STARS_TO_PASS
    colour = SEAT_COLOURS[at % len(SEAT_COLOURS)] if is_done or at == next_step else ""
    note = "" if stars is None else star_row(stars)
    return Stop(
        text.name, Badge("", text.sign, colour), note, f"{text.description}. {earned}", is_done
    )
