"""The curtain that lies where a hand would be, while the screen passes to the next person."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from qtapp.text.language import translate
from qtapp.ui.board.board import Board
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import FittedLabel
from qtapp.ui.widgets.layouts import column

_LIFTING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Curtain(Button):
    """It names who is next, and one click lifts it. There is no hand behind it to peek at."""

    def __init__(self, board: Board) -> None:
        super().__init__("", board.client.lift_curtain, "curtain", board)
        self._board = board
        self.title = FittedLabel("", "title").centred()
        self._detail = FittedLabel("", "lead").centred()
        self.setLayout(column(self.title, self._detail, gap=0, margin=16))
        self.hide()
        board.signals.presented.connect(self._refresh)
        board.signals.table_changed.connect(self._refresh)
        board.rearranged.connect(self._refresh)
        board.table_view.installEventFilter(self)

    def eventFilter(self, _table_view: QObject, event: QEvent) -> bool:
        """Space and Enter lift it while the table has the focus, too."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        is_taken = event.key() in _LIFTING_KEYS and self.isVisible() and self.isEnabled()
        if is_taken and not event.isAutoRepeat():
            self.click()
        return is_taken

    def _refresh(self) -> None:
        board = self._board
        view, awaited = board.shown.view, board.client.curtain.awaited
        had_focus = self.window().focusWidget() in (self, board.table_view)
        self.setGeometry(board.input.private_area.toRect())
        self.setVisible(view.seat is None and view.outcome is None and not board.task)
        self.setEnabled(awaited is not None)
        if awaited is None and board.table.setup.players[view.turn].is_human:
            title, detail = "…", ""
        elif view.turn in board.table.referee.presence.awaited:
            title, detail = translate("Curtain", "Waiting for {name}…"), ""
        elif awaited is None:
            title, detail = translate("Curtain", "{name} is playing…"), ""
        else:
            title = translate("Curtain", "{name}, it is your turn")
            detail = translate("Curtain", "When the others look away, click here or press Space.")
        self.title.setText(title.format(name=board.names[view.turn]))
        self._detail.setText(detail)
        self._detail.setVisible(bool(detail))
        self.setAccessibleName(f"{self.title.text()} {detail}")
        if had_focus:
            (self if awaited is not None else board).setFocus()
