"""Runs the real app, lays one piece when its turn comes, and prints a line."""

import sys

from PySide6.QtCore import QTimer

from qtapp.cli import main
from qtapp.ui import app


class DraftingWindow(app.MainWindow):
    def show_screen(self, screen, remake):
        super().show_screen(screen, remake)
        if screen is self.kept_screen:
            self.flows.tables.screen.board.signals.presented.connect(self._begin_a_turn)

    def _begin_a_turn(self):
        board = self.flows.tables.screen.board
        if board.client.is_my_turn:
            own = board.scene.zones.get("rack") or board.scene.zones["hand"]
            board.input.send((own.model.rows[0].key,))
            QTimer.singleShot(100, lambda: print("in mid-turn", flush=True))


if __name__ == "__main__":
    app.MainWindow = DraftingWindow
    sys.exit(main())
