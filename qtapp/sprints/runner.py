"""One child's way through a sprint, at the window or on a page: a table for each problem."""

from collections import deque
from dataclasses import replace
from enum import Enum, auto

from qtapp.core.editor_saving import save_editor
from qtapp.core.gestures import Command, Gesture
from qtapp.core.players import Player
from qtapp.games.quatrops.game import GAME
from qtapp.games.quatrops.notation import write_play
from qtapp.games.quatrops.state import Play
from qtapp.learning.mastery import Answer, Tally
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.path import stars
from qtapp.sprints.problems import Problem
from qtapp.table.client import Client
from qtapp.table.exercise import ExerciseReferee, open_exercise
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler

STUCK_SECONDS = 90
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
        self.progressed: Notifier[[Answer | None]] = Notifier()
        """A sum was answered or, with None, a problem is done."""
        self.problems, self._record, self._scheduler = problems, record, scheduler
        self._player = Player(in_head=in_head)
        self.refusals, self.since = 0, scheduler.now()
        """`since` is when the present problem was begun."""
        self._outcomes: deque[bool] = deque(maxlen=_TRIES_WATCHED)
        self.referee: ExerciseReferee | None = None
        self.client: Client | None = None
        self._open_next(record.editor)

    @property
    def points(self) -> list[int]:
        """Those of each problem that is done."""
        done = zip(self.problems, self._record.plays, strict=False)
        return [problem.points(max(0, len(play.split()) - 1)) for problem, play in done]

    @property
    def most_points(self) -> int:
        return sum(each.most_points for each in self.problems)

    @property
    def stars(self) -> int:
        return stars(sum(self.points), self.most_points)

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
        if self._outcomes.count(False) >= _MISSES_OF_A_GUESSER:
            return Status.GUESSING
        is_stuck = self._scheduler.now() - self.since >= STUCK_SECONDS
        return Status.STUCK if is_stuck else Status.WORKING

    def record(self, device: str) -> WorkRecord:
        editor = save_editor(self.client.editor) if self.client and not self.is_solved else None
        return replace(self._record, device=device, editor=editor)

    def handle(self, gesture: Gesture) -> None:
        """Hand a gesture to the client, and count it if it is refused."""
        if (client := self.client) and not self.is_solved:
            client.handle(gesture)
            if isinstance(gesture, Command) and client.editor.state.is_warning:
                self.refusals += 1
                self._outcomes.append(False)

    def go_on(self) -> None:
        """To the next problem. One that is not solved is skipped, for good."""
        is_skipped = self.client and not self.is_solved
        if is_skipped:
            self._score("")
        self._open_next()
        if is_skipped:
            self.progressed.emit(None)

    def _open_next(self, saved: object = None) -> None:
        """Its state id is the problem's number, so that a late command is known after a restart."""
        last, self.since = self.referee, self._scheduler.now()
        if self.client:
            self.client.table.close()
        self.client = self.referee = None
        if self.is_finished:
            return
        number = len(self.plays) + 1
        self.referee = ExerciseReferee(
            GAME, self.problems[number - 1].exercise, self._player, state_id=number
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
            self._outcomes.extend([] if tally.slips else [True])
        self.progressed.emit(answer)

    def _follow_solution(self) -> None:
        move = self.referee and self.referee.solution
        assert isinstance(move, Play)
        self._score(write_play(move.card.number, move.steps))
        self.progressed.emit(None)

    def _score(self, play: str) -> None:
        self._record = replace(self._record, plays=(*self.plays, play))
        most = sum(each.most_points for each in self.problems[: len(self.plays)])
        self._record = replace(self._record, points=sum(self.points), most_points=most)
        self._outcomes.append(bool(play))
        self.since = self._scheduler.now()
