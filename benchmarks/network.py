"""Times a move from one guest to the tables of all: `python -m benchmarks.network`.

The host and five guests are six processes, each with its own window, drawn in memory. A move
has arrived when a guest has read and checked it, and is shown when its board has been filled.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median, quantiles

from PySide6.QtCore import QTimer

from qtapp.cli import main
from qtapp.net.remote_referee import RemoteReferee
from qtapp.storage.settings import SETTINGS
from qtapp.ui import app

THINKING_MS = 250


def note(*fields):
    print(json.dumps([*fields, time.monotonic()]), flush=True)


class TimedWindow(app.MainWindow):
    def show_screen(self, screen, remake):
        super().show_screen(screen, remake)
        if screen is self.kept_screen:
            SETTINGS.change(muted=True)
            screen.board.signals.presented.connect(self._tell)

    def _tell(self):
        shown = self.kept_screen.board.shown
        note("shown", len(shown.log))
        if shown.standing.is_over:
            self.close()


def be_a_guest(arguments):
    submit, start = RemoteReferee.submit, RemoteReferee.__init__

    def start_timed(referee, *given):
        start(referee, *given)
        referee.moved.connect(lambda: note("arrived", len(referee.snapshot(None).log)))

    def submit_after_a_thought(referee, *move):
        def send():
            note("sent", len(referee.snapshot(None).log) + 1)
            submit(referee, *move)

        referee.is_move_pending = True
        QTimer.singleShot(THINKING_MS, send)

    RemoteReferee.submit, RemoteReferee.__init__ = submit_after_a_thought, start_timed
    app.MainWindow = TimedWindow
    main(arguments)


def measure(game, guests, home):
    def start(name, *arguments):
        settings = {"TABLEE_HOME": f"{home}/{game}{name}", "QT_QPA_PLATFORM": "offscreen"}
        command = [sys.executable, "-m", *arguments]
        return subprocess.Popen(
            command, env=os.environ | settings, stdout=subprocess.PIPE, text=True
        )

    table = f"host {game} --bind 127.0.0.1 --port 0 --code 1 --pace instant --seed 1 --seats"
    host = start("host", "qtapp", *table.split(), ",".join(["guest"] * guests))
    join = f"join {host.stdout.readline().split()[2]} --code 1 --as expert".split()
    apps = [start(seat, __spec__.name, *join) for seat in range(guests)]
    times = defaultdict(list)
    for each in apps:
        for kind, move, when in map(json.loads, each.stdout):
            times[kind, move].append(when)
    host.kill()
    sent = {move: min(when) for (kind, move), when in times.items() if kind == "sent"}
    for kind in ("arrived", "shown"):
        delays = [(max(times[kind, move]) - when) * 1000 for move, when in sent.items()]
        high = quantiles(delays, n=20, method="inclusive")[-1]
        print(
            f"{game}, {guests} guests, {len(delays)} moves {kind}: median {median(delays):.0f} ms, "
            f"95th percentile {high:.0f} ms, slowest {max(delays):.0f} ms"
        )


if __name__ == "__main__":
    if sys.argv[1:]:
        be_a_guest(sys.argv[1:])
    else:
        with tempfile.TemporaryDirectory() as temporary:
            for name in ("rummikub", "quatrops"):
                for count in (2, 5):
                    measure(name, count, temporary)
