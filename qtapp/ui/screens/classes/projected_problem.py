"""One problem on the projector: with a timer to solve it in, or with what the class found."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, QTimer, Signal

from qtapp.sprints.problems import Problem
from qtapp.sprints.run import SprintRun
from qtapp.text.language import translate
from qtapp.text.numbers import minutes
from qtapp.text.path import problem_title
from qtapp.text.sprints import level_name, solution_of, sums_of
from qtapp.ui.screens.classes.problem_cards import ProblemCards
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.buttons import ActionButton
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, row
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.sounds import Sound, sound

_TIMES = (30, 60, 90, 120, 180, 300)
_MOST_CALCULATIONS = 5
_BETWEEN_STEPS = "    "


@dataclass
class Projection:
    """Where the teacher is in a sprint's problems. With no `seconds`, there is no timer."""

    run: SprintRun
    level: str
    seconds: int = 0
    at: int = 0
    elapsed: int = 0
    is_revealed: bool = False

    def go_to(self, at: int) -> None:
        self.at, self.elapsed, self.is_revealed = at, 0, False


class ProjectedProblem(Page):
    """The arrow keys go from one problem to the next, and Space shows the calculations."""

    changed = Signal()
    """The projection has changed, and needs a new screen."""

    def __init__(self, projection: Projection) -> None:
        self._shown = shown = projection
        problems = shown.run.problems[shown.level]
        problem, self.clock = problems[shown.at], Label("", "hero").centred()
        body = column(
            ProblemCards(problem),
            *(self._calculations(problem) if shown.is_revealed else [self.clock]),
            gap=6,
        )
        body.setStretch(0, 1)
        body.addSpacing(24)
        super().__init__(problem_title(shown.at + 1, len(problems)), body, None, head=self._head())
        for text, act, key, is_on in (
            (translate("Class", "Previous"), lambda: self._go(-1), "Left", shown.at > 0),
            (
                translate("Class", "Show the calculations"),
                self._reveal,
                "Space",
                not shown.is_revealed,
            ),
            (
                translate("Sprints", "Next"),
                lambda: self._go(1),
                "Right",
                shown.at + 1 < len(problems),
            ),
        ):
            action = add_action(self, text, act, key)
            action.setEnabled(is_on)
            self.foot.addWidget(ActionButton(action, repeats=True))
        self._timer = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        if shown.seconds and not shown.is_revealed:
            self._timer.start()
            self._show_time()

    def _head(self) -> Item:
        shown = self._shown
        levels = ComboBox({key: level_name(key) for key in shown.run.problems}, shown.level)
        levels.setAccessibleName(translate("Class", "Level"))
        levels.activated.connect(lambda: self._choose(levels.value, shown.seconds))
        labels = {0: translate("Class", "No timer")} | {each: minutes(each) for each in _TIMES}
        times = ComboBox(labels, shown.seconds)
        times.setAccessibleName(translate("Class", "Time for a problem"))
        times.activated.connect(lambda: self._choose(shown.level, times.value))
        return row(levels, times)

    def _calculations(self, problem: Problem) -> list[Item]:
        """Those of the class, and the sprint's own if none of them uses the whole draw."""
        found = self._shown.run.calculations(self._shown.level, self._shown.at)
        lines = [
            (_BETWEEN_STEPS.join(sums_of(play)), translate("Class", "%n pupil(s)", None, count))
            for play, count in found[:_MOST_CALCULATIONS]
        ]
        if not found or len(found[0][0].split()) <= len(problem.draw):
            lines.append(
                (_BETWEEN_STEPS.join(solution_of(problem)), translate("Sprints", "Here is one way"))
            )
        return [row(Label(text, "title"), None, Label(who, "lead")) for text, who in lines]

    def _choose(self, level: str, seconds: int) -> None:
        self._shown.level, self._shown.seconds = level, seconds
        self._go(0)

    def _go(self, step: int) -> None:
        self._shown.go_to(self._shown.at + step)
        self.changed.emit()

    def _reveal(self) -> None:
        self._shown.is_revealed = True
        self.changed.emit()

    def _tick(self) -> None:
        self._shown.elapsed += 1
        self._show_time()
        if self._shown.elapsed == self._shown.seconds:
            sound(Sound.YOUR_TURN)

    def _show_time(self) -> None:
        left = self._shown.seconds - self._shown.elapsed
        self.clock.setText(minutes(left) if left > 0 else translate("Class", "Time is up"))
