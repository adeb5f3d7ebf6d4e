"""Times the real window.

`xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.window`
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
from itertools import count, pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.solver import WORST
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.play.scheduler import QtScheduler, stop_all_searches
from qtapp.table.scheduler import Search
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from tests.positions import CROWDED, QUATROPS, RUMMIKUB, rummikub
from tests.ui.person import Person
from tests.ui.rummikub.tiles import tile

FRAME_MS = 16
QUIT_WHEN_PAINTED = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
class Watch(QObject):
    def eventFilter(self, _, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
show = QWidget.show
def watched(window):
    if window.isWindow():
        window.installEventFilter(Watch(window))
    show(window)
QWidget.show = watched
"""
EMPTY = "app = QApplication([]); w = QWidget(); w.resize(1440, 900); w.show(); app.exec()"
OURS = "from qtapp.cli import main; main([])"


def wait(ms):
    """Unlike QTest.qWait, this sleeps as the app does, and lets other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def start_up():
    # As in an installed copy, the modules are compiled only once.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    times = {EMPTY: [], OURS: []}
    for _ in range(15):
        for code, taken in times.items():
            started = time.perf_counter()
            subprocess.run([sys.executable, "-c", QUIT_WHEN_PAINTED + code], check=True)
            taken.append((time.perf_counter() - started) * 1000)
    empty, ours = map(median, times.values())
    print(
        f"Start to the painted home screen: {ours:.0f} ms, {ours / empty:.2f} times an empty window"
    )


class Frames(QObject):
    """Moves a dragged tile every 16 ms, and notes when the felt is painted."""

    def __init__(self, me):
        super().__init__()
        self.me, self.painted, self.steps = me, [], count()
        me.board.table_view.viewport().installEventFilter(self)

    def eventFilter(self, _, event):  # noqa: N802
        if event.type() == QEvent.Type.Paint:
            self.painted.append(time.perf_counter() * 1000)
        return False

    def step(self):
        area, at = self.me.board.table_zone.area, next(self.steps)
        across, down = abs(at % 240 - 120) / 120, abs(at % 410 - 205) / 205
        point = area.topLeft() + QPointF(area.width() * across, area.height() * down)
        QTest.mouseMove(self.me.window.windowHandle(), self.me.spot(point))

    def during(self, ms):
        timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self.step)
        timer.start()
        self.painted.clear()
        wait(ms)
        timer.stop()
        return [after - before for before, after in pairwise(self.painted)]


def think_for_ever(limit):
    """The master, on the hardest rack known, again and again."""
    case = next(each for each in WORST if each["opened"])
    view = RUMMIKUB.view(rummikub(case["rack"], "K1", opened=False, **case["rules"]), 0)
    while True:
        RUMMIKUB.levels["master"](view, Random(1), limit)
        limit.work += 10**7
        limit.spend()


def frames(me):
    me.sit(rummikub("J J", "J", table=CROWDED, pool="J", box=160), glides=True)
    me.hold(tile(me, "J"), ("table", 2, 2))
    film, worker, alone, beside = Frames(me), Search(QtScheduler(me.window)), [], []
    for _ in range(3):
        alone += film.during(4000)
        worker.start(think_for_ever, print)
        beside += film.during(4000)
        worker.cancel()
    me.release()
    worst, busy = (quantiles(each, n=100)[-1] for each in (alone, beside))
    print("Median and 99th-percentile time between paints, dragging over 156 tiles:")
    print(f"  alone: {median(alone):.1f} ms, {worst:.1f} ms")
    print(f"  beside the master: {median(beside):.1f} ms, {busy:.1f} ms ({busy / worst:.2f} times)")
    wait(1000)
    used = time.process_time()
    wait(5000)
    print(f"Processor when nothing moves: {(time.process_time() - used) / 5:.2%}")


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory(me):
    marks = []
    for number in range(1, 101):
        game = (RUMMIKUB, QUATROPS)[number % 2]
        setup = Setup(
            game, (Player("expert"), Player("skilled"), Player("master")), pace=Pace.INSTANT
        )
        me.window.flows.tables.play(setup, setup.new_match(number))
        while not me.board.shown.standing.is_over:
            wait(20)
        if number % 20 == 0:
            gc.collect()
            marks.append(f"{megabytes():.0f}")
    print(f"Memory after each 20 of 100 games: {', '.join(marks)} MB")


def main(parts):
    if "start" in parts:
        start_up()
    application = QApplication([])
    prepare(application, "en")
    window = MainWindow()
    window.resize(1920, 1080)
    window.show()
    wait(300)
    for measure in (frames, memory):
        if measure.__name__ in parts:
            measure(Person(window, None))
    window.close()
    stop_all_searches(application)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TABLEE_HOME"] = temporary
        main(sys.argv[1:] or ["start", "frames", "memory"])
