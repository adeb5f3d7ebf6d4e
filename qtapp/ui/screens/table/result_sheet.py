"""The sheet at the end of a match: faces, one sentence, and what has changed."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from qtapp.art.portraits import Badge
from qtapp.art.theme import SEAT_COLOURS, THEME
from qtapp.learning.career import Career
from qtapp.text.character_lines import LINES
from qtapp.text.characters import beaten_count, rating_news
from qtapp.text.language import translate
from qtapp.text.reactions import PLEASED, RUEFUL, closing_words
from qtapp.text.scores import headline
from qtapp.ui.board.board import Board
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts.circuit_strip import circuit_strip
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import column, row, scale_of, text_scale_of
from qtapp.ui.widgets.portrait import Portrait
from qtapp.ui.widgets.sheet import Sheet

_MOST_BESIDE_WORDS = 3
_NAME_WIDTH = 110


class ResultSheet(Sheet):
    """With one person at the table, it speaks to them, and shows their circuit."""

    def __init__(self, screen: QWidget, board: Board) -> None:
        self._board, table = board, board.table
        self._players, self._winners = table.setup.players, board.shown.standing.leaders
        people = table.setup.humans + table.setup.guests
        self.seat = people[0] if len(people) == 1 else None
        """That of the only person at the table."""
        self.career = next((x for at, x in table.summary.careers.items() if at == self.seat), None)
        lines = [Label(text, kind, wraps=True).centred() for text, kind in self._lines() if text]
        circuit = cover_of(table.game.name).circuit
        strip = [circuit_strip(circuit, self.career.beaten)] if self.career and circuit else []
        body = column(*strip, *lines, gap=4)
        super().__init__(screen, self._headline(), body, kind="wide", above=self._faces())
        self.centre()

    @property
    def is_won(self) -> bool:
        return tuple(self._winners) == (self.seat,)

    def _headline(self) -> str:
        others = [seat for seat in range(len(self._players)) if seat != self.seat]
        if self.is_won and len(others) == 1:
            return translate("Scores", "You beat {name}!").format(name=self._board.names[others[0]])
        return headline(self._board.shown.standing, self._board.names)

    def _faces(self) -> QBoxLayout:
        words = closing_words(self._board.shown, self._players, self._winners)
        line, totals = row(None, gap=10), self._board.shown.standing.totals
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat]):
            line.addLayout(self._face(seat))
            if words and words.seat == seat and len(totals) <= _MOST_BESIDE_WORDS:
                line.addLayout(column(None, Label(words.line, "speech", wraps=True), None, None))
        line.addStretch(1)
        return line

    def _face(self, seat: int) -> QBoxLayout:
        board, picture, has_won = self._board, self._players[seat].picture, seat in self._winners
        if picture in LINES:
            picture = f"{PLEASED if has_won else RUEFUL}/{picture}"
        badge = Badge(
            picture, board.names.initial(seat), THEME.accent if has_won else SEAT_COLOURS[seat]
        )
        name = ElidedLabel(board.names[seat], "strong").centred()
        is_roomy = len(self._players) <= _MOST_BESIDE_WORDS
        scale = text_scale_of(board) if is_roomy else scale_of(board)
        name.setMinimumWidth(round(_NAME_WIDTH * scale))
        score = Label(
            board.text.score(board.shown.standing.totals[seat]), "action" if has_won else "quiet"
        )
        # Enlarged text needs the room.
        side = (136 if has_won else 100) * scale_of(board) / text_scale_of(board)
        portrait = row(Portrait(badge, round(side)), margin=12)
        return column(None, portrait, name, score.centred(), gap=0)

    def _lines(self) -> list[tuple[str, str]]:
        """Each with the kind of its label."""
        table, names = self._board.table, self._board.names
        scale, news = table.game.scale, []
        you = translate("Ratings", "Your rating: {rating}.")
        other = you if self.career else translate("Ratings", "{name}’s rating: {rating}.")
        for seat, step in table.summary.ratings.items():
            if scale:
                news.append(names.say(seat, you, other, rating=rating_news(scale, *step)))
        if table.is_result_pending:
            news.append(
                translate("Table", "The result will be added to Progress when it can be saved")
            )
        changes = self._changes(self.career) if self.career else ""
        outcome = self._board.shown.view.outcome
        why = self._board.text.why_blocked() if outcome and outcome.blocked else ""
        return [(why, "quiet"), (changes, "action"), (" ".join(news), ""), (self._advice(), "lead")]

    def _changes(self, career: Career) -> str:
        circuit, (streak, _) = cover_of(self._board.table.game.name).circuit, career.streaks
        facts = [beaten_count(career.beaten, circuit)] if circuit else []
        if new := [
            at
            for at, x in enumerate(self._players)
            if x.is_computer and x.portrait in career.newly_beaten
        ]:
            text = translate("Scores", "Your first win against {names}!")
            facts.insert(0, text.format(names=self._board.names.together(new)))
        if self.is_won and streak > 1:
            facts.append(translate("Scores", "%n win(s) in a row", None, streak))
        return " · ".join(facts)

    def _advice(self) -> str:
        """The tip of a character who has won, or why a win has beaten nobody."""
        manners = self._board.text.manners()
        cast = {
            at: x.portrait
            for at, x in enumerate(self._players)
            if x.is_computer and x.portrait in manners
        }
        if tips := [manners[cast[seat]].tip for seat in self._winners if seat in cast]:
            return (
                translate("Scores", "A tip: {tip}").format(tip=tips[0])
                if self.seat is not None
                else ""
            )
        if self.is_won and self.career and not self.career.beaten.issuperset(cast.values()):
            return translate(
                "Scores", "For a character to count as beaten, win with no help and no head start."
            )
        return ""
