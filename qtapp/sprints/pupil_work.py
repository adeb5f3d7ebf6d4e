"""One pupil's way through a class's sprint: the editor of their problem, and how they fare."""

from collections import deque
from dataclasses import replace
from enum import Enum, auto

from qtapp.core.errors import IllegalMove
from qtapp.core.gestures import DISMISS, IDLE, Command, Gesture, Submission
from qtapp.core.snapshot import Snapshot
from qtapp.core.standing import Standing
from qtapp.games.quatrops.coach import COACH
from qtapp.games.quatrops.editor import QuatropsEditor
from qtapp.games.quatrops.game import GAME
from qtapp.games.quatrops.notation import write_play
from qtapp.games.quatrops.state import Play
from qtapp.learning.answer_timer import AnswerTimer
from qtapp.learning.mastery import Answer, Tally
from qtapp.sprints.attempt import Attempt
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.problems import Problem

NEXT = "next"
"""The command that leaves a solved problem."""
SKIP = "skip"
"""The command that confirms a pass, which cannot be undone."""
STUCK_SECONDS = 90
_TRIES_WATCHED, _MISSES_OF_A_GUESSER = 6, 4


class Status(Enum):
    """How a pupil is getting on."""

    WORKING = auto()
    STUCK = auto()
    GUESSING = auto()
    FINISHED = auto()


class PupilWork:
    """The caller gives the time. A solved problem stays in the editor until `NEXT`."""

    def __init__(
        self, problems: tuple[Problem, ...], record: WorkRecord, now: float, *, in_head: bool
    ) -> None:
        self.attempt, self._record, self._in_head = Attempt(problems), record, in_head
        for play in record.plays:
            self.attempt.score(max(0, len(play.split()) - 1))
        self.refusals, self.since = 0, now
        """`since` is when the present problem was begun."""
        self.wants_to_skip = False
        self._outcomes: deque[bool] = deque(maxlen=_TRIES_WATCHED)
        self._timer = AnswerTimer()
        self.editor = self._next_editor()
        if self.editor:
            self.editor.restore(record.editor, {})

    @property
    def is_solved(self) -> bool:
        return self.editor is not None and not self.editor.snapshot.can_move

    @property
    def number(self) -> int:
        """That of the problem in sight, from 1."""
        return len(self._record.plays) + (0 if self.is_solved else 1)

    def record(self, device: str) -> WorkRecord:
        editor = self.editor.save() if self.editor and not self.is_solved else None
        return replace(self._record, device=device, editor=editor)

    def status(self, now: float) -> Status:
        """A wrong answer, a refused play and a skip each count as a miss.

        An answer that is right after a wrong one counts neither way.
        """
        if self.attempt.problem is None:
            return Status.FINISHED
        if self._outcomes.count(False) >= _MISSES_OF_A_GUESSER:
            return Status.GUESSING
        return Status.STUCK if now - self.since >= STUCK_SECONDS else Status.WORKING

    def handle(self, gesture: Gesture, now: float) -> Answer | None:
        """Returns the answer to a sum that the gesture gave, if any."""
        if (editor := self.editor) is None:
            return None
        if self.is_solved:
            if gesture == Command(NEXT):
                self.editor, self.since = self._next_editor(), now
            return None
        is_skip = self.wants_to_skip and gesture == Command(SKIP)
        self.wants_to_skip = gesture == Command(IDLE)
        if self.wants_to_skip or gesture == Command(DISMISS):
            return None
        self._timer.before_gesture(editor)
        response = editor.handle(Command(IDLE) if is_skip else gesture)
        answer = self._timer.after_gesture(editor)
        if answer and answer.is_first:
            sums, slips = (
                self._record.sums + 1,
                self._record.slips + Tally.of(answer).slips,
            )
            self._record = replace(self._record, sums=sums, slips=slips)
        if isinstance(response, Submission):
            self._submit(editor, response.move, now)
        elif isinstance(gesture, Command) and editor.state.is_warning:
            self.refusals += 1
            self._outcomes.append(False)
        elif answer and answer.is_first:
            self._outcomes.append(True)
        return answer

    def _submit(self, editor: QuatropsEditor, move: object, now: float) -> None:
        problem, record, play = self.attempt.problem, self._record, ""
        assert problem is not None
        if isinstance(move, Play):
            try:
                GAME.apply(COACH.set_up(problem.exercise.position), move)
            except IllegalMove as refusal:
                editor.refuse(refusal.reasons)
                return
            play = write_play(move.card.number, move.steps)
        self.attempt.score(len(move.steps) if isinstance(move, Play) else 0)
        self._record = replace(
            record,
            plays=(*record.plays, play),
            points=sum(self.attempt.points),
            most_points=record.most_points + problem.most_points,
        )
        self._outcomes.append(bool(play))
        self.since = now
        if play:
            editor.snapshot = replace(editor.snapshot, can_move=False, in_head=False)
        else:
            self.editor = self._next_editor()

    def _next_editor(self) -> QuatropsEditor | None:
        """Its state id is the problem's number, so that a late command is known after a restart."""
        if (problem := self.attempt.problem) is None:
            return None
        view = GAME.view(COACH.set_up(problem.exercise.position), 0)
        number = len(self.attempt.points) + 1
        return QuatropsEditor(
            Snapshot(number, view, (), Standing(2, 1), (), 0, True, in_head=self._in_head)
        )
