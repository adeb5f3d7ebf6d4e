"""Runs the real app, and prints each move as soon as the table shows it."""

import json
import sys

from qtapp.cli import main
from qtapp.ui import app


class TellingWindow(app.Window):
    def go(self, screen, remake):
        super().go(screen, remake)
        if screen is self.table:
            self.table.board.presented.connect(self._tell)

    def _tell(self):
        shown, sitting = self.table.board.shown, self.table.sitting
        print(json.dumps(sitting.match.written()[: len(shown.log) - 1]), flush=True)
        if shown.standing.is_round_over and not shown.standing.is_over:
            self.table.show_scores()
            self.table.sheet.buttons[-1].animateClick()


if __name__ == "__main__":
    app.Window = TellingWindow
    sys.exit(main())
