"""The screens of sprints: the choice of one, each of its problems, and its result."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.chance import Chance
from qtapp.core.facts import Fact
from qtapp.core.players import Player
from qtapp.games.quatrops.game import GAME
from qtapp.play.study_sessions import ExerciseSession
from qtapp.sprints.attempt import Attempt
from qtapp.sprints.problems import Problem
from qtapp.sprints.settings import Sprint
from qtapp.storage.practice_store import add_stars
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
    """It owns the attempt and its problem's session, so that their screen can be made again."""

    phones_requested = Signal(object, object, bool)
    """Carries a `Sprint`, the names of those who are to do it, and whether hard sums come first."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self._player, self._own, self._has_clock = Player(), Sprint(), False
        self._session: ExerciseSession | None = None
        self.attempt = Attempt(())

    def show_choice(self, name: str | None = None) -> None:
        screen = SprintsScreen(name, self._own, has_clock=self._has_clock)
        self._player = Player(name=screen.name)
        screen.clock.toggled.connect(self._set_clock)
        screen.player_chosen.connect(self.show_choice)
        screen.sprint_requested.connect(self._open_sprint)
        screen.phones_requested.connect(self.phones_requested)
        screen.hard_sums_requested.connect(self._open_hard_sums)
        screen.back_requested.connect(self._tables.home_requested)
        self._stack.show_screen(screen, self._back)

    def _back(self) -> None:
        self.show_choice(self._player.name)

    def _set_clock(self, has_clock: bool) -> None:
        self._has_clock = has_clock

    def _open_sprint(self, sprint: Sprint) -> None:
        self._own = sprint
        with_in_head(self._stack, self._player.name, partial(self._begin, Attempt.at(sprint)))

    def _open_hard_sums(self, facts: Sequence[Fact]) -> None:
        """They are always worked in the head."""
        self._begin(Attempt.at_hard_sums(facts, Chance(str(datetime.now()))), True)

    def _begin(self, attempt: Attempt, in_head: bool) -> None:
        self.attempt, self._player = attempt, Player(name=self._player.name, in_head=in_head)
        self._go_on()

    def _go_on(self) -> None:
        if self._session:
            self._session.deleteLater()
            self._session = None
        if (problem := self.attempt.problem) is None:
            self._show_result()
            return
        self._session = session = ExerciseSession(
            GAME, problem.exercise, self, player=self._player, has_hints=False
        )
        session.seconds = self.attempt.seconds
        self._show_problem(session, problem)

    def _show_problem(self, session: ExerciseSession, problem: Problem) -> None:
        attempt = self.attempt
        text = ExerciseText(
            place_in(attempt, len(attempt.points) + 1),
            translate("Sprints", "Next"),
            translate("Sprints", "Skip"),
            task=task_of(problem),
            reward=lambda: f"+ {points(problem.points(session.seat.solved_with))}",
            has_clock=self._has_clock,
        )
        screen = ExerciseScreen(session, text)
        screen.board.shows_rewards = False
        screen.back_requested.connect(self._back)
        screen.next_requested.connect(partial(self._end_problem, session, problem))
        self._stack.show_screen(screen, partial(self._show_problem, session, problem))
        screen.begin()

    def _end_problem(self, session: ExerciseSession, problem: Problem) -> None:
        """A child who skips is shown a solution first."""

        def go_on() -> None:
            if session is self._session:
                self.attempt.seconds = session.seconds
                self.attempt.score(session.seat.solved_with)
                self._go_on()

        if session.is_solved:
            go_on()
            return
        steps = (Label(each, "heading").centred() for each in solution_of(problem))
        sheet = Sheet(self._stack, translate("Sprints", "Here is one way"), *steps)
        sheet.finished.connect(go_on)
        sheet.add_button(translate("Sprints", "Next"), kind="primary").open()

    def _show_result(self) -> None:
        attempt = self.attempt
        facts = [score_of(attempt)]
        if self._has_clock:
            facts.append(minutes(attempt.seconds))
        lines = [Label(star_row(attempt.stars), "hero"), Label(" · ".join(facts), "heading")]
        if attempt.sprint:
            share = translate("Sprints", "With it, anybody gets the same sprint.")
            lines += [Label(code_of(attempt.sprint), "strong"), Label(share, "quiet")]
        if attempt.level and not add_stars(self._player.name, attempt.level, attempt.stars):
            lines.append(Label(translate("Progress", "The record was not changed"), "warning"))
        self._back()
        title = translate("Sprints", "The sprint is over")
        sheet = Sheet(self._stack, title, *(each.centred() for each in lines))
        if attempt.sprint:
            save = partial(ask_to_save_worksheet, self._stack, attempt.sprint)
            sheet.add_button(translate("Sprints", "Print…"), save)
        sheet.add_button(translate("Sheet", "Close"), kind="primary").open()
