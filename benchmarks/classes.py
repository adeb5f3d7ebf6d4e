"""Times a class on loopback: `xvfb-run -a python -m benchmarks.classes`.

The pupils are a second process, in which all send the answer to a sum at the same moment.
"""

import os
import sys
import tempfile
import time
from itertools import pairwise
from statistics import median, quantiles
from types import SimpleNamespace

from PySide6.QtCore import QCoreApplication, QEventLoop, QProcess, Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.window import FRAME_MS, wait
from qtapp.net.host_config import HostConfig
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from tests.net.pupils import NAMES, Tablet, add_history, keys_of, new_class, results_of, serve_class

SPRINT = Sprint(7, count=2)


def wait_until(condition, timeout):
    while not condition():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def answer_at_once(tablets):
    """When they were sent, and when the last verdict came, and how long each took."""
    delays, started = [], time.monotonic()

    def note(text):
        if '"show"' in text:
            delays.append((time.monotonic() - started) * 1000)

    links = [each.peer.socket.textMessageReceived.connect(note) for each in tablets]
    for each in tablets:
        each.act(waits=False, type="command", name="answer")
        each.peer.socket.flush()
    wait_until(lambda: len(delays) == len(tablets), None)
    for each, link in zip(tablets, links, strict=True):
        each.peer.socket.disconnect(link)
    return started, time.monotonic(), delays


def be_pupils(port, count):
    bot, tablets = SimpleNamespace(waitUntil=wait_until), []
    pings = QTimer(interval=1500, timeout=lambda: [x.peer.send("ping") for x in tablets])
    pings.start()
    for number in range(count):
        tablets.append(Tablet(bot, port, key=f"{number:016}").claim(f"Pupil {number}"))
        tablets[-1].wait_for("show")
    for problem in problems(SPRINT):
        card, *steps = keys_of(tablets[0].page["content"], problem)
        for each in tablets:
            each.act(type="send", keys=[card])
        for key, result in zip(steps, results_of(problem), strict=True):
            for each in tablets:
                each.act(type="send", keys=[key])
                each.command(*str(result))
                del each.peer.heard[:-20], each.peer.texts[:]
            started, ended, delays = answer_at_once(tablets)
            print(started, ended, *delays)
        for each in tablets:
            each.command("commit", "next")
    for each in tablets:
        each.peer.socket.abort()


def time_verdicts(window, count):
    names, config = [f"Pupil {x}" for x in range(count)], HostConfig("127.0.0.1", 0, "1234")
    server = serve_class(window, str(count), names, SPRINT, config)
    ticks, pupils = [], QProcess()
    timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.monotonic()))
    timer.start()
    pupils.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    pupils.start(sys.executable, ["-m", __spec__.name, str(server.config.port), str(count)])
    while pupils.state() != QProcess.ProcessState.NotRunning:
        wait(100)
    rounds = [list(map(float, x.split())) for x in pupils.readAll().data().splitlines()]
    delays = [each for _, _, *own in rounds for each in own]
    gaps = [b - a for a, b in pairwise(ticks) if any(a < x[1] and b > x[0] for x in rounds)]
    print(
        f"{count} pupils, {len(delays)} verdicts: median {median(delays):.0f} ms, 95th percentile "
        f"{quantiles(delays, n=20)[-1]:.0f} ms; longest frame {max(gaps) * 1000:.0f} ms"
    )


def time_a_year(window):
    add_history(new_class(NAMES), 36, 2)
    for title, show in (
        ("class", window.flows.network.classes.show_class),
        ("results", lambda: window.current.results_requested.emit()),
    ):
        started = time.perf_counter()
        show()
        window.repaint()
        print(f"A year of 30 pupils, the {title}: {(time.perf_counter() - started) * 1000:.0f} ms")


if __name__ == "__main__" and sys.argv[1:]:
    application = QCoreApplication([])
    be_pupils(*map(int, sys.argv[1:]))
elif __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TABLEE_HOME"] = temporary
        application = QApplication([])
        prepare(application, "en")
        main_window = MainWindow()
        main_window.show()
        wait(200)
        time_a_year(main_window)
        for size in (40, 400):
            time_verdicts(main_window, size)
        main_window.close()
