"""The sounds and sights that open and close a round: the deal, the call, a win and a loss."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRectF, QTimer

from qtapp.ui.board.board import Board
from qtapp.ui.widgets.layouts import scale_of
from qtapp.ui.widgets.sounds import Sound, sound

_CALL_MS = 600
"""The call is heard before the tune of a win or a loss."""


class RoundEffects(QObject):
    """Each moment is marked once, and not when a game is resumed."""

    def __init__(self, board: Board, faces: Sequence[object]) -> None:
        super().__init__(board)
        self._board, self._faces = board, faces
        self._marked: int | None = None
        board.signals.presented.connect(self._mark)

    def _mark(self) -> None:
        board, shown = self._board, self._board.shown
        is_old = shown.has_jumped or board.client.is_settled or shown.state_id == self._marked
        self._marked, outcome = shown.state_id, shown.view.outcome
        if is_old:
            return
        if len(shown.log) - 1 == shown.round_start:
            sound(Sound.DEAL)
        if not outcome:
            return
        area, call = QRectF(board.rect()), "" if outcome.blocked else board.text.call()
        if call:
            sound(Sound.CALL)
            board.effects.show_banner(call, area, 72 * scale_of(board))
        people = [
            seat
            for seat, player in enumerate(board.table.setup.players)
            if player.is_human or (board.client.is_for_room and player.is_guest)
        ]
        has_won = bool(set(outcome.winners) & set(people))
        if has_won:
            board.effects.celebrate(self._faces, area)
        if people:
            tune = Sound.WIN if has_won else Sound.LOSE
            QTimer.singleShot(_CALL_MS if call else 0, self, lambda: sound(tune))
