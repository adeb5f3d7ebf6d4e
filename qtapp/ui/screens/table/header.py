"""The bar above the table: the game and its round, the players, the log and the menu."""

from typing import Any

from PySide6.QtWidgets import QWidget

from qtapp.core.protocols import Event
from qtapp.core.setup import Setup
from qtapp.core.snapshot import Snapshot
from qtapp.storage.settings import SETTINGS
from qtapp.text.absence import absence
from qtapp.text.language import translate
from qtapp.text.numbers import minutes
from qtapp.ui.board.board import Board
from qtapp.ui.screens.table.actions import TableActions
from qtapp.ui.screens.table.player_card import PlayerRow
from qtapp.ui.screens.table.player_list import PlayersView
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import ActionButton
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.sounds import Sound, sound

_HURRY_SECONDS = 10
_MOST_BESIDE_TITLE = 4


class Header(Panel):
    """Follows what the board shows, so that it never tells of a move before it is played out."""

    def __init__(
        self, board: Board, title: str, setup: Setup, commands: TableActions, parent: QWidget
    ) -> None:
        super().__init__("bar", parent)
        self._board = board
        self._moods: dict[int, str] = {}
        self._turn_seconds, _ = setup.game.time_limit(setup.rules) or (0, None)
        self.players = PlayersView(len(board.names), board.scene.art, self)
        self.players.setAccessibleName(translate("Header", "Players"))
        self.round = Label("", "quiet", self)
        self.log_button = ActionButton(commands.log)
        self.menu_button = ActionButton(commands.open_menu)
        name = Label(title, "heading", self)
        name.setVisible(len(board.names) * SETTINGS.current.text_size <= _MOST_BESIDE_TITLE * 100)
        heading = column(None, name, self.round, None, gap=0)
        bar = row(heading, self.players, self.log_button, self.menu_button, gap=8, margin=4)
        bar.setStretch(1, 1)
        self.setLayout(bar)
        board.seat_position = self.players.middle_of
        board.signals.presented.connect(self._refresh)
        board.signals.ticked.connect(self._tick)
        board.signals.table_changed.connect(self._refresh)
        self._refresh()

    def set_moods(self, moods: dict[int, str]) -> None:
        """By seat, the face that a character makes."""
        self._moods = moods
        self._refresh()

    def _tick(self) -> None:
        self._refresh()
        if (
            self._board.client.is_my_turn
            and self._board.table.referee.seconds_left == _HURRY_SECONDS
        ):
            text = translate("Header", "Only %n second(s) left!", None, _HURRY_SECONDS)
            announce(self, text, is_urgent=True)
            sound(Sound.HURRY)

    def _refresh(self) -> None:
        shown = self._board.shown
        text = translate("Header", "Round {round} of {rounds}")
        if shown.standing.target:
            text = translate("Header", "Round {round} · goal {target}")
        self.round.setText(text.format_map(vars(shown.standing)))
        self.round.setVisible(shown.standing.rounds > 1)
        self.players.rows_model.set_rows(
            self._row(shown, seat) for seat in range(len(self._board.names))
        )

    def _row(self, shown: Snapshot[Any], seat: int) -> PlayerRow:
        view, board, standing = shown.view, self._board, shown.standing
        is_playing = not (view.outcome or board.task)
        left = board.table.referee.seconds_left if self._has_clock(shown, seat) else None
        return PlayerRow(
            seat,
            board.names[seat],
            self._status(shown, seat, left),
            view.counts[seat],
            is_in_turn=seat in view.outcome.winners
            if view.outcome
            else is_playing and seat == view.turn,
            is_hurried=left is not None and left <= _HURRY_SECONDS,
            initial=board.names.initial(seat),
            picture="/".join(
                filter(None, (self._moods.get(seat), board.table.setup.players[seat].picture))
            ),
            time_left=None if left is None else left / max(1, self._turn_seconds),
            score=board.text.score(standing.totals[seat]) if standing.rounds > 1 else "",
            is_mine=seat == view.seat and board.table.setup.players[seat].is_human,
            has_few=is_playing and view.counts[seat] <= board.text.few_pieces,
        )

    def _has_clock(self, shown: Snapshot[Any], seat: int) -> bool:
        board = self._board
        if seat != shown.view.turn or shown.view.outcome or board.task:
            return False
        if board.table.setup.players[seat].is_human:
            return self._is_due
        return seat in board.table.setup.guests and seat not in board.table.referee.presence.away

    @property
    def _is_due(self) -> bool:
        """A person at this screen can move, or could by lifting the curtain."""
        return self._board.shown.can_move or self._board.client.curtain.awaited is not None

    def _status(self, shown: Snapshot[Any], seat: int, seconds: int | None) -> str:
        view, board = shown.view, self._board
        if view.outcome or board.task:
            has_won = view.outcome and seat in view.outcome.winners
            return translate("Header", "winner") if has_won else ""
        if status := absence(board.table.referee.presence, seat):
            return status
        if seat != view.turn:
            return board.text.seat_status(view, seat, _last_event(shown, seat))
        status = translate("Header", "playing…")
        if board.table.setup.players[seat].is_human:
            is_due = self._is_due
            status = translate("Header", "Your turn") if is_due else translate("Header", "next")
        if seconds is None:
            return status
        is_roomy = len(board.names) <= _MOST_BESIDE_TITLE
        return f"{status} · {minutes(seconds)}" if is_roomy else minutes(seconds)


def _last_event(shown: Snapshot[Any], seat: int) -> Event | None:
    events = (shown.log[at] for at in range(len(shown.log) - 1, shown.round_start, -1))
    return next((event for event in events if event.seat == seat), None)
