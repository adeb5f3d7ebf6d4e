"""The screen of a position to solve: a lesson, a puzzle, or a turn that is tried again."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer, Signal

from qtapp.core.gestures import IDLE
from qtapp.table.client import Client
from qtapp.table.exercise import ExerciseReferee
from qtapp.text.language import translate
from qtapp.text.numbers import minutes
from qtapp.ui.screens.parts.study_screen import StudyScreen
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import FittedLabel, Label
from qtapp.ui.widgets.layouts import column
from qtapp.ui.widgets.sounds import Sound, sound

_LESSON_BAR_HEIGHT = 140


class ExerciseText(NamedTuple):
    """A button whose text is empty is left out. With no `task`, the game words the goal."""

    title: str
    next_button: str
    skip_button: str = ""
    previous_button: str = ""
    idea: str = ""
    task: str = ""
    reward: Callable[[], str] | None = None
    """What it has earned, once solved."""
    has_clock: bool = False
    praise: Callable[[], str] = lambda: translate("Exercise", "Well done!")


class ExerciseScreen(StudyScreen):
    """Any legal move that meets the goal solves it."""

    next_requested = Signal()
    previous_requested = Signal()

    back_shortcuts = ("Ctrl+W",)

    def __init__(self, client: Client, referee: ExerciseReferee, text: ExerciseText) -> None:
        super().__init__(client)
        self._referee, self._idea, goal = referee, text.idea, referee.exercise.goal
        self.board.task = text.task or self.presentation.teaching().goal(client.editor.view, goal)
        self.board.has_piles = goal == 0
        self.board.offers = lambda name, _scope: not (goal and name == IDLE)
        self.next_button = Button(text.next_button, self.next_requested.emit, "primary")
        self._skip = Button(text.skip_button, self.next_requested.emit)
        previous = Button(text.previous_button, self.previous_requested.emit)
        lines = column(gap=0)
        for words, kind, share in (
            (text.title, "heading", 3),
            (text.idea, "", 5),
            (self.board.task, "action", 3),
        ):
            if words:
                lines.addWidget(FittedLabel(words, kind), share)
        if text.idea:
            self.bar_height = _LESSON_BAR_HEIGHT
        buttons = [each for each in (previous, self._skip) if each.text()]
        self._has_clock, self._praise = text.has_clock, text.praise
        self._reward, self.clock = text.reward, Label("", "title")
        self._timer = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.fill_bar(lines, self.clock, column(None, *buttons, None, gap=4))
        self.board.signals.moved.connect(self._celebrate)

    def begin(self) -> None:
        if self._idea:
            announce(self, self._idea)
        super().begin()
        if self._referee.solution:
            self._show_solved()
        elif self._has_clock:
            self.clock.setText(minutes(self._referee.seconds))
            self._timer.start()

    def _tick(self) -> None:
        if self.isVisible() and not self.window().isMinimized():
            self._referee.seconds += 1
            self.clock.setText(minutes(self._referee.seconds))

    def _show_solved(self) -> None:
        self.board.task = self._praise()
        self._timer.stop()
        if self._reward:
            self.clock.setText(self._reward())
        self._skip.hide()
        self.replace_buttons(self.next_button)
        self.board.refresh()
        self.next_button.setFocus()

    def _celebrate(self) -> None:
        self._show_solved()
        sound(Sound.WIN)
        self.board.effects.celebrate(self.presentation.cover().faces, QRectF(self.board.rect()))
