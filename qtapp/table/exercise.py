"""Tables with one seat and a fixed position: a lesson, a puzzle or a sprint's problem."""

from dataclasses import replace
from typing import Any

from qtapp.core.coach import Exercise
from qtapp.core.errors import IllegalMove, Reason
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.history import History
from qtapp.core.layout import Layout
from qtapp.core.opponents import stand_in
from qtapp.core.players import Player
from qtapp.core.protocols import View
from qtapp.core.setup import Setup
from qtapp.core.snapshot import Snapshot
from qtapp.core.standing import Standing
from qtapp.table.client import Client
from qtapp.table.notifier import Notifier
from qtapp.table.referee import Referee
from qtapp.table.results import Results
from qtapp.table.scheduler import Scheduler
from qtapp.table.table import Table


class PositionReferee(Referee):
    """Gives one position at a time, with no log, and takes no move."""

    def __init__(self, setup: Setup, view: View, layout: Layout, state_id: int = 1) -> None:
        super().__init__(setup)
        standing = Standing(len(setup.players), 1)
        self._now = Snapshot(state_id, view, layout, standing, (), 0, False, has_jumped=True)

    def snapshot(self, seat: int | None) -> Snapshot[Any]:
        return self._now

    def submit(self, seat: int, state_id: int, move: object, layout: Layout | None = None) -> None:
        raise IllegalMove.because("not-the-task")

    def show(self, view: View, layout: Layout) -> None:
        state_id = self._now.state_id + 1
        self._now = replace(self._now, state_id=state_id, view=view, layout=layout, can_move=False)
        self.moved.emit()


class ExerciseReferee(PositionReferee):
    """A move is judged by the rules and against the goal. Its pieces stay where they were laid.

    Making one raises `BadInput` for an impossible position.
    """

    def __init__(
        self,
        game: AnyGame,
        exercise: Exercise,
        player: Player | None = None,
        layout: Layout | None = None,
        state_id: int = 1,
    ) -> None:
        self._state = coach_of(game).set_up(exercise.position)
        setup, view = Setup(game, (player or Player(), stand_in(game))), game.view(self._state, 0)
        super().__init__(setup, view, game.lay_out(None, (), view, layout), state_id)
        self._now = replace(self._now, can_move=True, largest_asked=exercise.largest_asked)
        self.solved: Notifier[[]] = Notifier()
        self.exercise = exercise
        self.solution: object | None = None
        self.seconds = 0
        """How long the position has been in sight, unsolved."""

    def remark_on(self, move: object) -> Reason | None:
        """A play that is legal but too small is not called ready."""
        size, goal = self._size(move), self.exercise.goal
        try:
            is_short = 0 < size < goal and self.setup.game.apply(self._state, move)
        except IllegalMove:
            return None
        return Reason("falls-short", {"size": size, "goal": goal}) if is_short else None

    def submit(self, seat: int, state_id: int, move: object, layout: Layout | None = None) -> None:
        game, size = self.setup.game, self._size(move)
        after = game.apply(self._state, move)
        if not self.exercise.is_met_by(size):
            raise IllegalMove([self.remark_on(move) or Reason("not-the-task")])
        self.solution = move
        self.solved.emit()
        if size == 0:
            self.show(game.view(after, 0), self._now.layout)
        else:
            self._now = replace(self._now, can_move=False)
            self.moved.emit()

    def _size(self, move: object) -> int:
        return coach_of(self.setup.game).size(self._now.view, move)


def open_exercise(
    referee: ExerciseReferee,
    scheduler: Scheduler,
    results: Results | None = None,
    *,
    has_hints: bool = True,
) -> Client:
    """A puzzle says that there is a play, so its first hint goes straight to a clue."""
    table = Table(referee, scheduler, results=results)
    hinter = table.editors.hinter if has_hints else None
    table.editors.hinter = hinter and replace(hinter, aims_at_goal=True, starts_with_clue=True)
    return Client(table, [0])


def make_lesson(client: Client, begun: object | None, solution: object) -> None:
    """Lay out a play that is begun already, and make the hint give the lesson's solution."""
    editors = client.table.editors
    assert editors.hinter is not None
    editors.hinter = replace(editors.hinter, advisor=lambda *_: solution, starts_with_clue=False)
    if begun and (hint := editors.hinter.hints.explain(client.editor, begun)[1]):
        editors.put(0, client.editor.with_history(History(hint.drafts[-1])).settled())
