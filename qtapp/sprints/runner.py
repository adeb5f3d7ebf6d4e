"""One child's way through a sprint, at the window or on a page: a table for each problem."""

from dataclasses import replace
from datetime import datetime
from enum import Enum, auto

from qtapp.core.editor_saving import save_editor
from qtapp.core.gestures import Command, Gesture
from qtapp.core.players import Player
from qtapp.games.quatrops.editor import QuatropsEditor
from qtapp.games.quatrops.game import GAME
from qtapp.games.quatrops.notation import write_play
from qtapp.games.quatrops.state import Play
from qtapp.learning.mastery import Answer, Attempt, Tally
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.path import stars
from qtapp.sprints.problems import Problem
from qtapp.table.client import Client
from qtapp.table.exercise import ExerciseReferee, open_exercise
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler, Timer

STUCK_SECONDS = 90
_LONGEST_SECONDS = 300
"""A longer time at one problem counts as this much: the child was away."""
_TRIES_WATCHED, _MISSES_OF_A_GUESSER = 6, 4


class Status(Enum):
    """How a pupil is getting on."""

    WORKING = auto()
    STUCK = auto()
    GUESSING = auto()
    FINISHED = auto()


class Runner:
    """A solved problem stays in sight until `go_on`. After the last, there is no `client`."""

    def __init__(
        self,
        problems: tuple[Problem, ...],
        record: WorkRecord,
        scheduler: Scheduler,
        *,
        in_head: bool,
    ) -> None:
        self.edited: Notifier[[]] = Notifier()
        self.progressed: Notifier[[Answer | Attempt]] = Notifier()
        """A sum was answered, or a problem is done."""
        self.problems, self._record, self._scheduler = problems, record, scheduler
        self.in_head, self.refusals = in_head, 0
        self.last_points = 0
        """Those of the problem that was done last."""
        self.last_guessed = 0
        """How many results of the problem that was solved last earned no point."""
        self._begun_at, self._stuck_timer = scheduler.now(), Timer(scheduler, self._note_stuck)
        self.referee: ExerciseReferee | None = None
        self.client: Client | None = None
        self._open_next(record.editor)

    @property
    def points(self) -> int:
        return self._record.points

    @property
    def most_points(self) -> int:
        return sum(each.most_points for each in self.problems)

    @property
    def stars(self) -> int:
        return stars(self.points, self.most_points)

    @property
    def plays(self) -> tuple[str, ...]:
        return self._record.plays

    @property
    def has_begun(self) -> bool:
        return self._record.has_begun

    @property
    def is_finished(self) -> bool:
        return len(self.plays) >= len(self.problems)

    @property
    def is_solved(self) -> bool:
        return bool(self.referee and self.referee.solution)

    @property
    def number(self) -> int:
        """That of the problem in sight, from 1."""
        return len(self.plays) + (0 if self.is_solved else 1)

    @property
    def problem(self) -> Problem:
        return self.problems[self.number - 1]

    @property
    def status(self) -> Status:
        """A wrong answer, a refused play and a skip each count as a miss.

        An answer that is right after a wrong one counts neither way.
        """
        if self.is_finished:
            return Status.FINISHED
        if self._record.outcomes.count(False) >= _MISSES_OF_A_GUESSER:
            return Status.GUESSING
        return Status.STUCK if self._record.is_stuck else Status.WORKING

    def record(self) -> WorkRecord:
        editor = save_editor(self.client.editor) if self.client and not self.is_solved else None
        return replace(self._record, editor=editor)

    def skipping_device(self, least: int) -> str:
        """The device that has skipped the last problems, if there are at `least` so many."""
        return self._record.skipped_on if self._record.last_skips >= least else ""

    def set_running(self, is_running: bool) -> None:
        """Nobody gets stuck while the sprint stands still, and who was stuck stays so."""
        self._stuck_timer.stop()
        if is_running and self.client:
            self._stuck_timer.start(STUCK_SECONDS)

    def handle(self, gesture: Gesture) -> None:
        """Hand a gesture to the client, and count it if it is refused."""
        if (client := self.client) and not self.is_solved:
            client.handle(gesture)
            if isinstance(gesture, Command) and client.editor.state.is_warning:
                self.refusals += 1
                self._note_outcome(False)
                self.edited.emit()

    def go_on(self) -> None:
        """To the next problem. One that is not solved is skipped, for good."""
        skip = self._score("", 0) if self.client and not self.is_solved else None
        self._open_next()
        if skip:
            self.progressed.emit(skip)

    def _open_next(self, saved: object = None) -> None:
        """Its state id is the problem's number, so that a late command is known after a restart."""
        last, self._begun_at = self.referee, self._scheduler.now()
        if self.client:
            self.client.table.close()
        self.client = self.referee = None
        self._stuck_timer.stop()
        if self.is_finished:
            return
        self._stuck_timer.start(STUCK_SECONDS)
        number = len(self.plays) + 1
        self.referee = ExerciseReferee(
            GAME, self.problems[number - 1].exercise, Player(in_head=self.in_head), state_id=number
        )
        self.referee.seconds = last.seconds if last else 0
        self.referee.solved.connect(self._follow_solution)
        self.client = open_exercise(self.referee, self._scheduler, has_hints=False)
        editors = self.client.table.editors
        editors.restore(0, saved, {})
        editors.answered.connect(self._count_answer)
        editors.edited.connect(lambda _seat: self.edited.emit())

    def _count_answer(self, _seat: int, answer: Answer) -> None:
        record, tally = self._record, Tally.of(answer)
        if answer.is_first:
            self._record = replace(record, sums=record.sums + 1, slips=record.slips + tally.slips)
            if not tally.slips:
                self._note_outcome(True)
        self.progressed.emit(answer)

    def _follow_solution(self) -> None:
        move = self.referee and self.referee.solution
        assert isinstance(move, Play)
        assert self.client is not None
        editor, problem = self.client.editor, self.problems[len(self.plays)]
        assert isinstance(editor, QuatropsEditor)
        self.last_guessed = editor.state.guessed(editor.view.rules)
        points = problem.points(len(move.steps), self.last_guessed)
        self.progressed.emit(self._score(write_play(move.card.number, move.steps), points))

    def _score(self, play: str, points: int) -> Attempt:
        record, self.last_points = self._record, points
        self._record = replace(
            record,
            plays=(*record.plays, play),
            points=record.points + points,
            most_points=sum(x.most_points for x in self.problems[: len(record.plays) + 1]),
            is_stuck=False,
            skipped_on=record.skipped_on if play else record.device,
        )
        self._note_outcome(bool(play))
        self._stuck_timer.stop()
        seconds = min(round(self._scheduler.now() - self._begun_at), _LONGEST_SECONDS)
        return Attempt(datetime.now(), bool(play), seconds)

    def _note_outcome(self, is_good: bool) -> None:
        outcomes = (*self._record.outcomes, is_good)[-_TRIES_WATCHED:]
        self._record = replace(self._record, outcomes=outcomes)

    def _note_stuck(self) -> None:
        self._record = replace(self._record, is_stuck=True)
        self.edited.emit()
