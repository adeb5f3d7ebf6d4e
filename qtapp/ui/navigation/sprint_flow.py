"""The screens of sprints: the choice of one, each of its problems, and its result."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.learning.people import Person
from qtapp.sprints.classes import OpenSprint, Pupil, WorkRecord
from qtapp.sprints.path import LEVELS, STARS_TO_PASS, key_of, level_of, sprint_of, step_after
from qtapp.sprints.run import SprintRun, settings_of
from qtapp.sprints.runner import Runner
from qtapp.sprints.settings import Sprint, new_seed
from qtapp.storage.household.people import note_playing, rename
from qtapp.storage.household.sprints import read_open_sprints
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.journals import FamilyJournal
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.table.exercise import ExerciseReferee
from qtapp.text.language import translate
from qtapp.text.numbers import minutes
from qtapp.text.path import problem_title
from qtapp.text.sprints import (
    code_of,
    level_name,
    place_in,
    points,
    praise_of,
    solution_of,
    task_of,
)
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.exercise import ExerciseScreen, ExerciseText
from qtapp.ui.screens.parts.age_question import ask_age, with_age
from qtapp.ui.screens.parts.in_head_question import with_in_head
from qtapp.ui.screens.parts.person_sheet import PersonSheet
from qtapp.ui.screens.parts.player_chooser import view_of
from qtapp.ui.screens.sprints.end_sheet import EndSheet
from qtapp.ui.screens.sprints.own_screen import OwnSprintScreen
from qtapp.ui.screens.sprints.phones_sheet import ask_who_has_a_phone
from qtapp.ui.screens.sprints.screen import PathScreen
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


class SprintFlow(QObject):
    """It owns the sprint of the one child at the window, so that its screen can be made again."""

    phones_requested = Signal(object, object, bool)
    """Carries a `Sprint` or None for the path, the people, and whether hard sums come first."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self._person, self._own, self._has_clock = Person(), Sprint(), False
        self.run: SprintRun | None = None
        self._journal = FamilyJournal([])
        tables.cleared.connect(self._close)

    def show_path(self, person: Person | None = None) -> None:
        self._person = view_of(person).person
        with_age(self._stack, self._person, SprintRun.game.name, self.show_path_again)

    def open_hard_sums(self, person: Person) -> None:
        """They are always worked in the head."""
        self._person = person
        facts = tuple(read_or(Practice(), read_practice, person.id).hard_sums(date.today()))
        if left := self._left("hard-sums"):
            self.resume(person, left)
        elif facts:
            sprint = Sprint(count=len(facts))
            self.resume(
                person, OpenSprint(sprint, True, WorkRecord(key_of(sprint), hard_sums=facts))
            )
        else:
            self.show_path_again()

    def resume(self, person: Person, left: OpenSprint) -> None:
        self._close()
        self._person, self._journal = person, FamilyJournal([person])
        settings, pupils = settings_of(left.sprint, in_head=left.in_head), [Pupil(0, person.name)]
        run = self.run = SprintRun(settings, pupils, self._tables.scheduler, {0: left.work})
        run.journal = self._journal
        run.work[0].progressed.connect(lambda _news: run.save_progress())
        self._show(run.work[0])

    def _close(self) -> None:
        if self.run:
            self.run.close()
            self.run = None

    def _left(self, slot: str) -> OpenSprint | None:
        return read_or({}, read_open_sprints, self._person.id).get(slot)

    def show_path_again(self) -> None:
        self._close()
        screen = PathScreen(self._person)
        screen.step_requested.connect(self._open_step)
        screen.hard_sums_requested.connect(partial(self.open_hard_sums, screen.person))
        screen.own_requested.connect(self._show_own)
        screen.age_requested.connect(partial(ask_age, screen, screen.person, self.show_path_again))
        screen.phones_requested.connect(partial(self._ask_for_phones, None))
        screen.back_requested.connect(self._tables.go_back)
        self._stack.show_screen(screen, self.show_path_again)

    def _show_own(self) -> None:
        screen = OwnSprintScreen(self._own, has_clock=self._has_clock)
        screen.clock.toggled.connect(partial(setattr, self, "_has_clock"))
        screen.sprint_requested.connect(self._open_own)
        screen.phones_requested.connect(self._ask_for_phones)
        screen.back_requested.connect(self.show_path_again)
        self._stack.show_screen(screen, self._show_own)

    def _ask_for_phones(self, sprint: Sprint | None) -> None:
        def name_me(named: Person) -> None:
            try_to_write(rename, self._person, named.name)
            try_to_write(note_playing, [named])
            self._person = named
            self._ask_for_phones(sprint)

        if not self._person.name:
            # A phone shows names, and a new one would begin another record.
            PersonSheet(
                self._stack, translate("Seats", "Type your name"), self._person, name_me
            ).open()
            return
        what = translate("Sprints", "Each goes on at their own step of the path.")
        start = partial(self.phones_requested.emit, sprint)
        ask_who_has_a_phone(
            self._stack, view_of().people, level_name(key_of(sprint)) if sprint else what, start
        )

    def _open_step(self, level: str) -> None:
        if left := self._left(level):
            self.resume(self._person, left)
        else:
            self._begin(sprint_of(level, new_seed()))

    def _open_own(self, sprint: Sprint) -> None:
        """It asks before it takes the place of one that is unfinished."""
        self._own = sprint
        if not (left := self._left(level_of(sprint) or "own")):
            self._begin(sprint)
            return
        place = problem_title(len(left.work.plays) + 1, left.sprint.count)
        text = Label(f"{level_name(left.work.level)} · {place}", "lead", wraps=True)
        sheet = Sheet(
            self._stack, translate("Sprints", "Another sprint is not finished"), text, kind="wide"
        )
        sheet.add_button(translate("Progress", "Cancel"))
        sheet.add_button(
            translate("Sprints", "Drop it, and start this one"), partial(self._begin, sprint)
        )
        sheet.add_button(
            translate("Path", "Go on"), partial(self.resume, self._person, left), "primary"
        )
        sheet.open()

    def _begin(self, sprint: Sprint) -> None:
        def begin(in_head: bool) -> None:
            self.resume(self._person, OpenSprint(sprint, in_head, WorkRecord(key_of(sprint))))

        with_in_head(self._stack, self._person, begin)

    def _show(self, work: Runner, seconds: int = 0) -> None:
        if not (work.client and work.referee):
            self._show_result(work, seconds)
            return
        text = ExerciseText(
            place_in(work),
            translate("Sprints", "Next"),
            translate("Sprints", "Skip"),
            task=task_of(work.problem),
            reward=lambda: f"+ {points(work.last_points)}",
            has_clock=self._has_clock,
            praise=partial(praise_of, work),
        )
        screen = ExerciseScreen(work.client, work.referee, text)
        screen.board.shows_rewards = False
        screen.back_requested.connect(self.show_path_again)
        screen.next_requested.connect(partial(self._end_problem, work, work.referee))
        self._stack.show_screen(screen, partial(self._show, work))
        screen.begin()

    def _end_problem(self, work: Runner, referee: ExerciseReferee) -> None:
        """A child who skips is shown a solution first."""

        def go_on() -> None:
            if referee is work.referee:
                work.go_on()
                self._show(work, referee.seconds)

        if referee.solution:
            go_on()
            return
        steps = (Label(each, "heading").centred() for each in solution_of(work.problem))
        sheet = Sheet(self._stack, translate("Sprints", "Here is one way"), *steps)
        sheet.finished.connect(go_on)
        sheet.add_button(translate("Sprints", "Next"), kind="primary").open()

    def _show_result(self, work: Runner, seconds: int) -> None:
        assert self.run is not None
        record, settings, person = work.record(), self.run.settings, self._person
        sprint = sprint_of(record.level, settings.seed, settings.count)
        self.show_path_again()
        is_lost, is_own = self._journal.has_lost_work, not (record.hard_sums or level_of(sprint))
        sheet = EndSheet(
            self._stack,
            work,
            view_of(person).badge_of(person),
            (minutes(seconds) if self._has_clock else "", "strong"),
            (code_of(sprint) if is_own else "", "quiet"),
            (translate("Progress", "The record was not changed") if is_lost else "", "warning"),
        )
        sheet.add_button(translate("Path", "The path"))
        again = partial(self._begin, replace(sprint, seed=new_seed()))
        offers = {translate("Sprints", "Again"): again}
        if record.hard_sums:
            step = list(LEVELS)[read_or(Practice(), read_practice, person.id).step]
            offers = {translate("Sprints", "Next step"): partial(self._open_step, step)}
        elif following := step_after(level_of(sprint) or ""):
            offers[translate("Sprints", "Next step")] = partial(self._open_step, following)
        # The last is the yellow one, which is "Again" until the step is passed.
        texts = list(offers)[:: 1 if work.stars >= STARS_TO_PASS else -1]
        for text in texts:
            sheet.add_button(text, offers[text], "primary" if text == texts[-1] else "")
        sheet.open()
