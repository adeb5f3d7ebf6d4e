"""The page on which a review opens: how the game went for each person at this screen."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.core.coach import Finding
from qtapp.core.game import coach_of
from qtapp.table.study import Review
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.scores import headline
from qtapp.ui.registry import teaching_of
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, rescale, row
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.scroll_area import ScrollArea

_MOST_LISTED = 3


class ReviewSummary(Panel):
    """It covers the board. Its figures are filled in when the review is complete."""

    def __init__(self, review: Review, names: Names, parent: QWidget) -> None:
        super().__init__("screen", parent)
        self._review, self._names = review, names
        standing = review.match.standing
        title = (
            headline(standing, names)
            if standing.is_over
            else translate("Review", "The game so far")
        )
        self.start_button = Button(
            translate("Review", "Go through the game"), lambda: review.go_to(review.at)
        )
        self.mark_button = Button(
            translate("Review", "See what I could have played"), kind="primary"
        )
        self._body = ScrollArea(QWidget())
        self._is_filled = False
        buttons = row(None, self.start_button, self.mark_button)
        card = Panel("summary")
        card.setLayout(column(Label(title, "title", wraps=True), self._body, buttons, margin=24))
        self.setLayout(row(card, margin=16))

    def refresh(self) -> None:
        review = self._review
        if review.reviewer.is_complete and not self._is_filled:
            self._is_filled = True
            parts = [line for seat in review.own_seats for line in self._lines(seat)]
            self._body.set_content(column(*parts, None, gap=6))
            rescale(self)

    def _lines(self, seat: int) -> list[QWidget]:
        review, names = self._review, self._names
        own = [each for each in review.reviewer.findings.values() if each.seat == seat]
        missed = [each for each in own if each.had_more]
        you, other = translate("Review", "Your game"), translate("Review", "{name}’s game")
        verdict = translate("Review", "No turn had more to play. Well done!")
        if missed:
            verdict = translate(
                "Review", "%n turn(s) of {turns} had more to play.", None, len(missed)
            )
        if wins := sum(each.is_missed_win for each in own):
            verdict += " " + translate("Review", "%n of them could have won the round.", None, wins)
        worst = sorted(missed, key=lambda each: (each.is_missed_win, each.best - each.played))
        figures = teaching_of(review.match.game).figures(
            Counter(coach_of(review.match.game).tally(own))
        )
        notes = [" · ".join(f"{label} {value}" for label, value in figures if value)]
        if review.extras.hinted_moves(seat):
            notes.append(translate("Review", "Turns with a hint count here, but not in Progress."))
        elif review.extras.is_helped(seat):
            notes.append(translate("Review", "This game had help, so Progress leaves these out."))
        return [
            Label(names.say(seat, you, other), "heading"),
            Label(verdict.format(turns=len(own)), "action", wraps=True),
            Label("\n".join(notes), "quiet", wraps=True),
            *map(self._button, sorted(worst[-_MOST_LISTED:], key=lambda each: each.move)),
        ]

    def _button(self, finding: Finding) -> Button:
        text = translate("Review", "Move {number}: {possible}").format(
            number=finding.move, possible=teaching_of(self._review.match.game).possible(finding)
        )
        button = Button("", partial(self._review.go_to, finding.move - 1), "task")
        button.setAccessibleName(text)
        button.setLayout(row(Label(text, wraps=True), margin=10))
        return button
