"""The bubble in which a character or a phone says a word, over its card in the header."""

from PySide6.QtCore import QRectF, QTimer

from qtapp.text.reactions import Reaction, reaction_to, ready_made_lines
from qtapp.ui.board.board import Board
from qtapp.ui.screens.table.header import Header
from qtapp.ui.screens.table.player_list import MOST_GROWTH
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.labels import FittedLabel
from qtapp.ui.widgets.layouts import text_scale_of

_SHOWN_MS = 3000


class SpeechBubble(FittedLabel):
    """It takes no click, and goes by itself. It stays in the header, and so covers no piece."""

    def __init__(self, board: Board, header: Header) -> None:
        super().__init__("", "bubble", header)
        self._header = header
        self._board, self._answered = board, board.shown.state_id
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._end)
        self.hide()
        board.signals.presented.connect(self._react)
        board.signals.reacted.connect(self._say_line)

    def _react(self) -> None:
        board, shown = self._board, self._board.shown
        is_new, self._answered = shown.state_id != self._answered, shown.state_id
        if is_new and (reaction := reaction_to(shown, board.table.setup.players, board.text)):
            self._say(reaction)

    def _say_line(self, seat: int, line: int) -> None:
        self._say(Reaction(seat, ready_made_lines()[line]))

    def _say(self, reaction: Reaction) -> None:
        players, s = self._header.players, text_scale_of(self, MOST_GROWTH)
        card = players.gridSize().width()
        left = players.middle_of(reaction.seat) - card / 2
        spot = QRectF(left + min(76 * s, card * 0.4), 4 * s, max(240 * s, card - 80 * s), 54 * s)
        if spot.right() > players.geometry().right():
            spot.moveRight(left)
        self.setGeometry(spot.toRect())
        self.setText(reaction.line)
        self._header.set_moods({reaction.seat: reaction.mood})
        self.show()
        self.raise_()
        announce(self, f"{self._board.names[reaction.seat]}. {reaction.line}")
        self._timer.start()

    def _end(self) -> None:
        self.hide()
        self._header.set_moods({})
