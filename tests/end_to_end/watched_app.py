"""Runs the real app, and prints where things are on the screen whenever that changes."""

import json
import sys

from PySide6.QtCore import QTimer

from qtapp.cli import main
from qtapp.ui import app


class WatchedWindow(app.MainWindow):
    def __init__(self):
        super().__init__()
        self._told = None
        timer = QTimer(self, interval=50)
        timer.timeout.connect(self._tell)
        timer.start()

    def _tell(self):
        board = self.flows.tables.screen.board
        if not (
            board.client.is_my_turn and board.scene.is_still and self.windowHandle().isExposed()
        ):
            return
        seen = {
            name: {
                "middle": board.mapToGlobal(zone.area.center()).toPoint().toTuple(),
                "pieces": [
                    (
                        piece.text,
                        board.mapToGlobal(zone.rect(piece.row, piece.column).center())
                        .toPoint()
                        .toTuple(),
                    )
                    for piece in zone.model.rows
                ],
            }
            for name, zone in board.scene.zones.items()
        }
        if seen != self._told:
            self._told = seen
            print(json.dumps(seen), flush=True)
        if seen["table"]["pieces"]:
            board.buttons["idle"].click()
            self.close()


if __name__ == "__main__":
    app.MainWindow = WatchedWindow
    sys.exit(main())
