"""The sheets that lie over the table: the pause, the scores, the devices, and two confirmations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtapp.text.characters import rating_news
from qtapp.text.language import translate
from qtapp.text.rule_changes import rule_changes
from qtapp.text.scores import group_record
from qtapp.ui.board.board import Board
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.parts.level_suggestion import level_suggestion
from qtapp.ui.screens.parts.notice import NetworkParts
from qtapp.ui.screens.table.score_sheet import score_sheet
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


class TableSheets(QObject):
    """One is open at a time."""

    home_requested = Signal()
    review_requested = Signal()
    replay_requested = Signal(object)
    """Carries the number of the deal, or None for a new one."""
    level_requested = Signal(str)

    def __init__(self, board: Board, network: NetworkParts, screen: QWidget) -> None:
        super().__init__(screen)
        self._table, self._board, self._screen = board.table, board, screen
        self._network = network
        self.current: Sheet | None = None

    def discard(self) -> None:
        """Close the open sheet, without that counting as an answer to it."""
        if sheet := self.current:
            self.current = None
            sheet.blockSignals(True)
            sheet.reject()

    def show_pause(self, resume: Callable[[], object]) -> None:
        text = translate("Table", "The hands are hidden, and the clock stands still.")
        sheet = Sheet(self._screen, translate("Table", "Pause"), Label(text, "lead", wraps=True))
        self._open(sheet.add_button(translate("Table", "Resume"), kind="primary"))
        sheet.finished.connect(lambda: resume())
        add_action(sheet, "", sheet.accept, "Ctrl+P")

    def show_rules(self) -> None:
        text = Label(
            "\n".join(rule_changes(self._table.setup, self._board.text, with_usual=True)),
            "lead",
            wraps=True,
        )
        sheet = Sheet(self._screen, translate("Table", "This table’s rules"), text)
        self._open(sheet.add_button(translate("Sheet", "Close"), kind="primary"))

    def show_scores(self) -> None:
        table, board, shown = self._table, self._board, self._board.shown
        facts, suggestion = [], None
        if (deal := table.deal_number) is not None:
            facts.append(translate("Table", "Deal no. {number}").format(number=deal))
        if table.extras.helped:
            facts.append(translate("Table", "Played with help"))
        if table.is_result_pending:
            facts.append(
                translate("Table", "The result will be added to Progress when it can be saved")
            )
        if (level := table.summary.suggested_level) and shown.standing.is_over:
            play = partial(self.level_requested.emit, level)
            suggestion = level_suggestion(board.text.level_name(level), play)
        presentation, (wins, games) = presentation_of(table.game), table.summary.group_wins
        sheet = score_sheet(
            self._screen,
            shown,
            board.names,
            presentation,
            "\n".join(facts) if table.is_result_pending else " · ".join(facts),
            suggestion,
            [
                *self._own_stories(),
                *self._rating_lines(),
                *([group_record(wins, games, board.names)] if games > 1 else []),
            ],
        )
        if not shown.standing.is_round_over or table.extras.given_up:
            sheet.add_button(translate("Table", "Close"), kind="primary")
        elif shown.standing.is_over:
            self._add_closing_buttons(sheet, deal)
        else:
            sheet.add_button(translate("Table", "See the table"))
            next_round = partial(board.client.deal, shown.state_id)
            sheet.add_button(translate("Table", "Next round"), next_round, "primary")
            board.signals.presented.connect(sheet.reject)
        self._open(sheet)

    def show_devices(self) -> None:
        if make_sheet := self._network.devices_sheet:
            self._open(make_sheet(self._screen, self._board.names))

    def ask_to_give_up(self) -> None:
        text = translate(
            "Table", "The game ends here, for everyone. To go on later, choose Home instead."
        )
        title = translate("Table", "Give up this game?")
        self._confirm(title, text, translate("Table", "Give up"), self._give_up)

    def ask_for_review(self) -> None:
        if self._table.is_over:
            self.review_requested.emit()
            return
        text = translate(
            "Table", "A review shows every hand. This game is not over, so it will count as helped."
        )
        title = translate("Table", "Review this game now?")
        self._confirm(title, text, translate("Table", "Review"), self._review_as_help)

    def _own_stories(self) -> list[str]:
        board, shown = self._board, self._board.shown
        stories = (
            board.text.own_story(
                board.names[seat],
                [each for each in shown.log if each.seat == seat],
                board.table.editors.figures(seat),
            )
            for seat in board.table.own_seats
        )
        return list(filter(None, stories)) if shown.standing.is_round_over else []

    def _rating_lines(self) -> list[str]:
        scale, names = self._table.game.scale, self._board.names
        you, other = (
            translate("Ratings", "Your rating: {rating}."),
            translate("Ratings", "{name}’s rating: {rating}."),
        )
        news = (
            self._table.summary.ratings.items()
            if scale and self._board.shown.standing.is_over
            else ()
        )
        lines = [
            names.say(seat, you, other, rating=rating_news(scale, *each))
            for seat, each in news
            if scale
        ]
        return [" ".join(lines)] if lines else []

    def _add_closing_buttons(self, sheet: Sheet, deal: int | None) -> None:
        may_deal = self._board.client.role.may_deal
        sheet.add_button(translate("Table", "See the table"))
        sheet.add_button(translate("Table", "Home"), self.home_requested.emit)
        if self._table.game.coach():
            kind = "" if may_deal else "primary"
            sheet.add_button(translate("Table", "Review"), self.review_requested.emit, kind)
        if may_deal:
            again = self.replay_requested.emit
            sheet.add_button(translate("Table", "Same deal"), partial(again, deal))
            sheet.add_button(translate("Table", "Play again"), partial(again, None), "primary")

    def _confirm(self, title: str, text: str, answer: str, act: Callable[[], object]) -> None:
        sheet = Sheet(self._screen, title, Label(text, "lead", wraps=True)).add_button(answer, act)
        self._open(sheet.add_button(translate("Table", "Keep playing"), kind="primary"))

    def _open(self, sheet: Sheet) -> None:
        earlier, self.current = self.current, sheet
        sheet.finished.connect(partial(self._forget, sheet))
        sheet.open()
        if earlier:
            earlier.reject()

    def _forget(self, sheet: Sheet, _result: int) -> None:
        if self.current is sheet:
            self.current = None

    def _review_as_help(self) -> None:
        self._table.note_help_for_all()
        self.review_requested.emit()

    def _give_up(self) -> None:
        self._table.give_up()
        self.home_requested.emit()
