"""The screen that shows the best play at a real table, one move at a time."""

from qtapp.table.study import Solution
from qtapp.text.language import translate
from qtapp.ui.screens.parts.study_screen import StudyScreen
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column


class SolverResultScreen(StudyScreen):
    """It waits for a click after each move, as real pieces take time to follow."""

    def __init__(self, solution: Solution) -> None:
        super().__init__(solution.client)
        self._solution, self.verdict = solution, Label("", wraps=True)
        title = Label(translate("Solve", "The best play"), "heading")
        self.fill_bar(column(None, title, self.verdict, None, gap=0))
        self._previous = add_action(
            self,
            translate("Solve", "Previous step"),
            lambda: solution.go_to(solution.step - 1),
            "Left",
        )
        self._next = add_action(
            self,
            translate("Solve", "Next step"),
            lambda: solution.go_to(solution.step + 1),
            "Right",
        )
        self.next_button = ActionButton(self._next, "primary", repeats=True)
        self._end = Button(
            translate("Solve", "See the result"), lambda: solution.go_to(solution.last_step)
        )
        self.replace_buttons(
            ActionButton(self._previous, repeats=True), self._end, self.next_button
        )
        self.board.has_piles = False
        self.setFocusProxy(self.next_button)
        self.board.signals.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        step, last = self._solution.step, self._solution.last_step
        verdict = self.board.text.sentence(self._solution.verdict)
        place = translate("Solve", "Step {step} of {steps}.").format(step=step, steps=last)
        self.verdict.setText(f"{verdict} {place}" if step else verdict)
        marked = translate("Hints", "Use the pieces that have a green ring.")
        self.board.task = marked if last else verdict
        self._previous.setEnabled(step > 0)
        for control in (self._next, self._end):
            control.setEnabled(step < last)
        if last and not step:
            self.next_button.setFocus()
        if self.isVisible():
            self.board.refresh()
