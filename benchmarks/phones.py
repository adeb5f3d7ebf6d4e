"""Times five browsers beside the real host, on loopback: `python -m benchmarks.phones`."""

import os
import tempfile
import time
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks.window import wait
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from tests.page.phone import Browser, Phone, seat_phones
from tests.positions import RUMMIKUB

DROPS = 60
NOTE_RELEASES = "() => addEventListener('pointerup', () => { window.released = Date.now() }, true)"
BYTES_LOADED = "() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
TIME_TO_COME_BACK = """() => new Promise(done => {
    const look = () => document.querySelector(".rack .piece")
        ? done(performance.now()) : setTimeout(look, 5);
    look();
})"""


class FirstPaint(QObject):
    """Notes when the big screen is first painted with a tile on its table."""

    def __init__(self, board):
        super().__init__()
        self.board, self.at = board, None
        board.table_view.viewport().installEventFilter(self)

    def eventFilter(self, _, event):  # noqa: N802
        if event.type() == QEvent.Type.Paint and self.board.table_zone.model.rows:
            self.at = self.at or time.time() * 1000
        return False


def measure(window, browser):
    phones = [Phone(browser) for _ in range(5)]
    seat_phones(window, phones, Setup(RUMMIKUB, (Player("guest"),) * 5, {"box": 160}, Pace.INSTANT))
    screen = window.flows.tables.screen
    phone, paint, delays = (
        phones[screen.table.referee.match.state.turn],
        FirstPaint(screen.board),
        [],
    )
    wait(1000)
    loaded = phone.ask(BYTES_LOADED) + sum(map(len, phone.received))
    print(
        f"First load, with the turn's sound and the messages up to the deal: {loaded / 1000:.0f} kB"
    )
    phone.ask(NOTE_RELEASES)
    for _ in range(DROPS):
        paint.at = None
        phone.drag(".rack .piece", ".table")
        wait(400)
        delays.append(paint.at - phone.ask("() => window.released"))
        phone.command("undo")
        wait(400)
    slow = quantiles(delays, n=20)[-1]
    print(f"Drop to paint: median {median(delays):.0f} ms, 95th percentile {slow:.0f} ms")
    reloads = []
    for _ in range(9):
        phone.run(phone.page.reload, wait_until="commit")
        reloads.append(phone.ask(TIME_TO_COME_BACK))
        wait(400)
    print(
        f"From a reload to the rack: median {median(reloads):.0f} ms, slowest {max(reloads):.0f} ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TABLEE_HOME"] = temporary
        application = QApplication([])
        prepare(application, "en")
        window, browser = MainWindow(), Browser()
        window.show()
        measure(window, browser)
        browser.close()
        window.close()
