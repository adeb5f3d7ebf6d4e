"""The review screen: a match, one turn at a time, with the turns that missed a play marked."""

from PySide6.QtCore import QRectF, Signal

from qtapp.art.theme import SEAT_COLOURS
from qtapp.table.study import Review
from qtapp.text.language import translate
from qtapp.ui.screens.parts.study_screen import StudyScreen
from qtapp.ui.screens.review.summary import ReviewSummary
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.labels import FittedLabel, Label
from qtapp.ui.widgets.layouts import column, row, scale_of
from qtapp.ui.widgets.panel import set_kind


class ReviewScreen(StudyScreen):
    """It shows the table as the player in turn saw it, before the move that it tells of."""

    retry_requested = Signal()

    bar_height = 140

    def __init__(self, review: Review) -> None:
        super().__init__(review.client)
        self.review, players = review, self.board.table.setup.players
        seats = range(len(players))
        self.overview = ReviewSummary(review, self.board.names, self)
        self.overview.mark_button.clicked.connect(lambda: self._go_to_mark(after=-1))
        self.owner = FittedLabel("", "chip", self.board).centred()
        self.board.rearranged.connect(self._place_parts)
        self.chart = Chart(translate("Review", "Left in hand"))
        self.summary = Label("", "quiet").centred()
        self._previous = add_action(
            self,
            translate("Review", "Previous"),
            lambda: review.go_to(review.at - 1),
            "Left",
            "PgUp",
        )
        self._next = add_action(
            self,
            translate("Review", "Next"),
            lambda: review.go_to(review.at + 1),
            "Right",
            "PgDown",
        )
        self.next_button = ActionButton(self._next, repeats=True)
        for action in (self._previous, self._next):
            action.setAutoRepeat(True)
        self.summary_button = Button(translate("Review", "Summary"), review.show_summary)
        steps = row(
            self.summary_button, ActionButton(self._previous, repeats=True), self.next_button, gap=6
        )
        self.fill_bar(self.chart, column(None, steps, self.summary, None, gap=2))
        self.show_button = Button(
            translate("Hints", "Show me"), review.show_best_play, repeats=True
        )
        self.try_button = Button(translate("Review", "Let me try"), self.retry_requested.emit)
        self.mark_button = Button(
            translate("Review", "Next marked turn"),
            lambda: self._go_to_mark(after=review.at),
            "primary",
        )
        self.replace_buttons(self.show_button, self.try_button, self.mark_button)

        counts = [review.match.game.view(state, None).counts for state in review.match.states]
        self.chart.series = [
            Series(self.board.names[seat], SEAT_COLOURS[seat], [each[seat] for each in counts])
            for seat in seats
        ]
        self.chart.top = max(map(max, counts))
        self.chart.top_label = str(self.chart.top)
        self.chart.picked.connect(review.go_to)
        self.board.signals.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        review, reviewer = self.review, self.review.reviewer
        marks = self.chart.marks = {
            each.move - 1: each.is_missed_win
            for each in reviewer.findings.values()
            if each.had_more and each.seat in review.own_seats
        }
        self.chart.cursor_at = review.at
        self.chart.update()
        set_kind(self.summary, "warning" if reviewer.has_failed else "action")
        self.summary.setText(self._summary())
        self._previous.setEnabled(review.at > 0)
        self._next.setEnabled(review.at < len(review.match.moves))
        self.mark_button.setEnabled(
            bool(marks) or not (reviewer.is_complete or reviewer.has_failed)
        )
        self.try_button.setEnabled(review.missed is not None)
        self.show_button.setEnabled(review.missed is not None and review.steps_left != 0)
        self.show_button.setText(
            translate("Hints", "Next step") if review.steps_left else translate("Hints", "Show me")
        )
        self.board.task = self._story()
        self._show_owner()
        self._show_overview(has_marks=bool(marks))
        if self.isVisible():
            self.board.refresh()

    def _show_owner(self) -> None:
        seat = self.review.client.editor.view.seat
        self.owner.setText(self.board.text.whose_hand(seat, self.board.names))
        self.owner.setStyleSheet(f"background: {SEAT_COLOURS[seat]}")

    def _show_overview(self, *, has_marks: bool) -> None:
        overview, is_shown = self.overview, self.review.is_at_summary
        overview.refresh()
        overview.mark_button.setVisible(has_marks)
        self.summary_button.setEnabled(not is_shown)
        overview.setVisible(is_shown)
        self.board.setEnabled(not is_shown)
        focus = overview.start_button if is_shown else self.mark_button
        if focus is not self.focusProxy():
            self.setFocusProxy(focus)
            self.setFocus()

    def _place_parts(self) -> None:
        self.overview.setGeometry(self.board.geometry())
        below, s = self.board.buttons.area, scale_of(self)
        width = min(below.width(), 340 * s)
        self.owner.setGeometry(
            QRectF(below.right() - width, below.top() - 49 * s, width, 40 * s).toRect()
        )

    def _summary(self) -> str:
        reviewer, marks = self.review.reviewer, self.chart.marks
        if reviewer.has_failed:
            return translate("Review", "The review could not be finished.")
        if not reviewer.is_complete:
            return translate("Review", "Looking… {percent}%").format(percent=reviewer.percent_done)
        wins = list(marks.values()).count(True)
        lines = [
            "● " + translate("Review", "%n turn(s) with more to play", None, len(marks) - wins)
        ]
        if wins:
            lines.append("★ " + translate("Review", "%n missed win(s)", None, wins))
        return "\n".join(lines)

    def _story(self) -> str:
        match, at, missed = self.review.match, self.review.at, self.review.missed
        if self.review.client.editor.state.history.past:
            return translate("Review", "This is what could have been played.")
        if match.states[at].outcome:
            return translate("Review", "The end of the round.")
        if at == len(match.moves):
            return translate("Review", "This is the present position.")
        story = translate("Review", "Move {number} of {moves}, from this position: {story}").format(
            number=at + 1,
            moves=len(match.moves),
            story=self.board.text.tell(match.states[at + 1].last, self.board.names),
        )
        return f"{story}\n{self.presentation.teaching().possible(missed)}" if missed else story

    def _go_to_mark(self, *, after: int) -> None:
        if marks := sorted(self.chart.marks):
            self.review.go_to(next((at for at in marks if at > after), marks[0]))
