"""A position to solve: a lesson, a puzzle, or a turn of a review that is tried again."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF, Signal

from qtapp.core.coach import Exercise
from qtapp.core.game import AnyGame
from qtapp.core.layout import Layout
from qtapp.play.study import ExerciseSeat
from qtapp.ui.felt.announcing import announce
from qtapp.ui.felt.boxes import column
from qtapp.ui.felt.sounds import Sound, sound
from qtapp.ui.felt.teaching import Lesson
from qtapp.ui.felt.widgets import Button, Label
from qtapp.ui.screens.learning.study import StudyScreen

translate = QCoreApplication.translate


class Onward(NamedTuple):
    """The way on, once the position is solved. With `skip`, it is offered before that too."""

    text: str
    go: Callable[[], object]
    skip: str = ""


class ExerciseScreen(StudyScreen):
    """Any legal move that meets the goal solves it."""

    solved = Signal(bool)
    """Carries whether a hint was given."""

    def __init__(
        self,
        game: AnyGame,
        exercise: Exercise,
        title: str,
        back: Callable[[], object],
        onward: Onward,
        layout: Layout | None = None,
    ) -> None:
        self._seat, self._is_helped = ExerciseSeat(game, exercise, layout), False
        self.idea = Label("", wraps=True)
        self.onward_button = Button(onward.text, onward.go, "primary")
        self._skip = Button(onward.skip, onward.go)
        text = column(None, Label(title, "heading"), self.idea, None, gap=0)
        super().__init__(game, self._seat, back, text, self._skip)
        self._skip.setVisible(bool(onward.skip))
        self.idea.setText(translate("Exercise", "Any solution that follows the rules counts."))
        self.board.task = self.teaching.goal(self.board.shown.view, exercise.goal)
        self.board.buttons.idle.setVisible(exercise.goal == 0)
        self._seat.hinted.connect(self._note_hint)
        self._seat.solved.connect(self._celebrate)
        self._seat.fell_short.connect(self._encourage)

    def begin(self) -> None:
        self.board.begin()

    def _note_hint(self) -> None:
        self._is_helped = True

    def _encourage(self, size: int) -> None:
        goal = self._seat.exercise.goal
        self.board.warn(self.teaching.short(size, goal) if size and goal else self.board.task)

    def _celebrate(self) -> None:
        self.board.task = translate("Exercise", "Well done!")
        self.board.freeze()
        self._skip.hide()
        self.replace_buttons(self.onward_button)
        self.onward_button.setFocus()
        sound(Sound.WIN)
        self.board.moments.celebrate(self.presentation.cover().faces, QRectF(self.board.rect()))
        self.solved.emit(self._is_helped)


class LessonScreen(ExerciseScreen):
    """Part of the move is laid out already, and a hint gives the lesson's own solution."""

    def __init__(
        self, game: AnyGame, lesson: Lesson, title: str, back: Callable[[], object], onward: Onward
    ) -> None:
        coach = game.coach()
        view = game.view(coach.set_up(lesson.position), 0)
        solution = game.read_move(view, lesson.solution)
        self._begun = lesson.begun and game.read_move(view, lesson.begun)
        exercise = Exercise(lesson.position, coach.size(view, solution))
        super().__init__(game, exercise, title, back, onward)
        self._seat.advisor = lambda _view, _limit: solution
        self.idea.setText(lesson.idea)
        self.board.task = lesson.task

    def begin(self) -> None:
        announce(self, self.idea.text())
        super().begin()
        if self._begun:
            *_, draft = self.board.drafts_to(self._begun)
            self.board.start_from(draft)
