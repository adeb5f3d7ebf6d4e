"""Runs the real app, and prints each move as soon as the table shows it."""

import json
import sys

from qtapp.cli import main
from qtapp.ui import app


class TellingWindow(app.MainWindow):
    def show_screen(self, screen, remake):
        super().show_screen(screen, remake)
        if screen is self.kept_screen:
            self.flows.tables.screen.board.signals.presented.connect(self._tell)

    def _tell(self):
        shown, table = self.flows.tables.screen.board.shown, self.flows.tables.screen.table
        print(json.dumps(table.referee.match.written()[: len(shown.log) - 1]), flush=True)
        if shown.standing.is_round_over and not shown.standing.is_over:
            self.flows.tables.screen.sheets.show_scores()
            self.flows.tables.screen.sheets.current.buttons[-1].animateClick()


if __name__ == "__main__":
    app.MainWindow = TellingWindow
    sys.exit(main())
