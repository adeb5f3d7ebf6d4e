"""The screens of sprints: the choice of one, each of its problems, and its result."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.chance import Chance
from qtapp.core.facts import Fact
from qtapp.learning.people import Person
from qtapp.sprints.classes import Pupil
from qtapp.sprints.problems import Problem, problems_around
from qtapp.sprints.run import SprintRun, settings_of
from qtapp.sprints.runner import Runner
from qtapp.sprints.settings import Sprint
from qtapp.storage.journals import FamilyJournal
from qtapp.table.exercise import ExerciseReferee
from qtapp.text.language import translate
from qtapp.text.numbers import minutes
from qtapp.text.sprints import code_of, place_in, points, score_of, solution_of, star_row, task_of
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.exercise import ExerciseScreen, ExerciseText
from qtapp.ui.screens.parts.in_head_question import with_in_head
from qtapp.ui.screens.parts.worksheet_export import ask_to_save_worksheet
from qtapp.ui.screens.sprints.screen import SprintsScreen
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


class SprintFlow(QObject):
    """It owns the sprint of the one child at the window, so that its screen can be made again."""

    phones_requested = Signal(object, object, bool)
    """Carries a `Sprint`, the people who are to do it, and whether hard sums come first."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self._person, self._own, self._has_clock = Person(), Sprint(), False
        self._sprint: Sprint | None = None
        """The one under way; None for one of hard sums."""
        self._journal = FamilyJournal([])
        self.work: Runner | None = None

    def show_choice(self, person: Person | None = None) -> None:
        screen = SprintsScreen(person, self._own, has_clock=self._has_clock)
        self._person = screen.person
        screen.clock.toggled.connect(self._set_clock)
        screen.sprint_requested.connect(self._open_sprint)
        screen.phones_requested.connect(self.phones_requested)
        screen.hard_sums_requested.connect(partial(self.open_hard_sums, screen.person))
        screen.back_requested.connect(self._tables.go_back)
        self._stack.show_screen(screen, self._back)

    def _back(self) -> None:
        self.show_choice(self._person)

    def _set_clock(self, has_clock: bool) -> None:
        self._has_clock = has_clock

    def _open_sprint(self, sprint: Sprint) -> None:
        self._own = sprint
        with_in_head(self._stack, self._person, partial(self._begin, sprint))

    def open_hard_sums(self, person: Person, facts: Sequence[Fact]) -> None:
        """They are always worked in the head."""
        self._person = person
        self._begin(None, True, problems_around(facts, Chance(str(datetime.now()))))

    def _begin(self, sprint: Sprint | None, in_head: bool, own: tuple[Problem, ...] = ()) -> None:
        settings = settings_of(sprint or Sprint(), in_head=in_head)
        pupils, scheduler = [Pupil(0, self._person.name)], self._tables.scheduler
        run = SprintRun(settings, pupils, scheduler, own_problems={0: own} if own else {})
        self._sprint, self._journal = sprint, FamilyJournal([self._person])
        run.journal = self._journal
        run.claim(0, "window")
        self.work = run.work[0]
        self.work.progressed.connect(lambda _answer: run.save_progress())
        self._show(self.work)

    def _show(self, work: Runner, seconds: int = 0) -> None:
        if not (work.client and work.referee):
            self._show_result(work, seconds)
            return
        text = ExerciseText(
            place_in(work),
            translate("Sprints", "Next"),
            translate("Sprints", "Skip"),
            task=task_of(work.problem),
            reward=lambda: f"+ {points(work.points[-1])}",
            has_clock=self._has_clock,
        )
        screen = ExerciseScreen(work.client, work.referee, text)
        screen.board.shows_rewards = False
        screen.back_requested.connect(self._back)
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
        sprint, facts = self._sprint, [score_of(work)]
        if self._has_clock:
            facts.append(minutes(seconds))
        lines = [Label(star_row(work.stars), "hero"), Label(" · ".join(facts), "heading")]
        if sprint:
            share = translate("Sprints", "With it, anybody gets the same sprint.")
            lines += [Label(code_of(sprint), "strong"), Label(share, "quiet")]
        if self._journal.has_lost_work:
            lines.append(Label(translate("Progress", "The record was not changed"), "warning"))
        self._back()
        title = translate("Sprints", "The sprint is over")
        sheet = Sheet(self._stack, title, *(each.centred() for each in lines))
        if sprint:
            save = partial(ask_to_save_worksheet, self._stack, sprint)
            sheet.add_button(translate("Sprints", "Print…"), save)
        sheet.add_button(translate("Sheet", "Close"), kind="primary").open()
