"""The sheets that lie over the table: the pause, the scores, the devices, and two confirmations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtapp.learning.people import Person
from qtapp.text.characters import character_names
from qtapp.text.language import translate
from qtapp.text.rule_changes import rule_changes
from qtapp.text.scores import group_record
from qtapp.ui.board.board import Board
from qtapp.ui.registry import cover_of, presentation_of
from qtapp.ui.screens.parts.notice import NetworkParts
from qtapp.ui.screens.table.result_sheet import ResultSheet
from qtapp.ui.screens.table.score_sheet import score_sheet
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


class TableSheets(QObject):
    """One is open at a time."""

    home_requested = Signal()
    review_requested = Signal(object)
    """Carries how many moves come before the turn to show, or None."""
    replay_requested = Signal(object)
    """Carries the number of the deal, or None for a new one."""
    opponent_requested = Signal(object, str)
    """Carries the person and a character."""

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

    def show_outcome(self) -> None:
        """The result of a match that is over, or else the scores."""
        if not self._board.shown.standing.is_over or self._table.extras.given_up:
            self.show_scores()
            return
        sheet = ResultSheet(self._screen, self._board)
        sheet.add_button(translate("Table", "Home"), self.home_requested.emit)
        sheet.add_button(translate("Scores", "Details"), self.show_scores)
        self._add_next_steps(sheet)
        self._open(sheet)

    def show_scores(self) -> None:
        table, board, shown = self._table, self._board, self._board.shown
        facts = []
        if (deal := table.deal_number) is not None:
            facts.append(translate("Table", "Deal no. {number}").format(number=deal))
        if table.extras.helped:
            facts.append(translate("Table", "Played with help"))
        if table.is_result_pending:
            facts.append(
                translate("Table", "The result will be added to Progress when it can be saved")
            )
        presentation, (wins, games) = presentation_of(table.game), table.summary.group_wins
        sheet = score_sheet(
            self._screen,
            shown,
            board.names,
            presentation,
            "\n".join(facts) if table.is_result_pending else " · ".join(facts),
            [
                *self._own_stories(),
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
            self.review_requested.emit(None)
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

    def _add_next_steps(self, sheet: ResultSheet) -> None:
        """After a first win against a character the next comes first, and otherwise this again."""
        table, career, seat = self._table, sheet.career, sheet.seat
        steps: list[tuple[str, Callable[[], object]]] = []
        if seat is not None and not sheet.is_won and (worst := table.summary.worst_turns.get(seat)):
            text = (
                translate("Scores", "See my missed win")
                if worst.is_missed_win
                else translate("Scores", "One turn to see again")
            )
            steps.append((text, partial(self.review_requested.emit, worst.move - 1)))
        if self._board.client.role.may_deal:
            steps.append(
                (translate("Table", "Play again"), partial(self.replay_requested.emit, None))
            )
        opponent = career and career.next_opponent(cover_of(table.game.name).circuit)
        if seat is not None and career and opponent and sheet.is_won and not table.setup.guests:
            text = translate("Scores", "Next: {name}").format(name=character_names()[opponent])
            play = partial(
                self.opponent_requested.emit, Person.at(table.setup.players[seat]), opponent
            )
            if opponent not in (each.portrait for each in table.setup.players):
                steps.insert(len(steps) if career.newly_beaten else 0, (text, play))
        for step in steps:
            sheet.add_button(*step, "primary" if step is steps[-1] else "")

    def _add_closing_buttons(self, sheet: Sheet, deal: int | None) -> None:
        may_deal = self._board.client.role.may_deal
        sheet.add_button(translate("Table", "See the table"))
        sheet.add_button(translate("Table", "Home"), self.home_requested.emit)
        if self._table.game.coach():
            kind = "" if may_deal else "primary"
            sheet.add_button(
                translate("Table", "Review"), partial(self.review_requested.emit, None), kind
            )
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
        self.review_requested.emit(None)

    def _give_up(self) -> None:
        self._table.give_up()
        self.home_requested.emit()
