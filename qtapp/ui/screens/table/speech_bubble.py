"""The bubble in which a character or a phone says a word, under its place in the header."""

from PySide6.QtCore import QTimer

from qtapp.text.reactions import Reaction, reaction_to, ready_made_lines
from qtapp.ui.board.board import Board
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.theme import SEAT_COLOURS

_SHOWN_MS = 3000


class SpeechBubble(Label):
    """It takes no click, and goes by itself."""

    def __init__(self, board: Board) -> None:
        super().__init__("", "bubble", board)
        self._board, self._answered = board, board.shown.state_id
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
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
        board = self._board
        self.setText(reaction.line)
        self.setStyleSheet(f"background: {SEAT_COLOURS[reaction.seat]}")
        self.adjustSize()
        left = round(board.seat_position(reaction.seat) - self.width() / 2)
        self.move(max(0, min(left, board.width() - self.width())), 0)
        self.show()
        self.raise_()
        self._timer.start()
