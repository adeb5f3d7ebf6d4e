from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from qtapp.play.scheduler import QtScheduler

pytestmark = pytest.mark.usefixtures("searches_stopped")


def test_destroyed_scheduler_stops_its_search():
    owner, started, stopped = QObject(), Event(), Event()

    def search(limit):
        started.set()
        try:
            while True:
                limit.spend(0)
        finally:
            stopped.set()

    QtScheduler(owner).run_elsewhere(search, print)
    assert started.wait(5)
    delete(owner)
    assert stopped.wait(5)


def test_job_runs_off_the_main_thread_and_one_that_raises_is_logged(qtbot, qapp, caplog):
    scheduler, results = QtScheduler(qapp), []
    scheduler.run_elsewhere(lambda _limit: current_thread() is main_thread(), results.append)
    qtbot.waitUntil(lambda: results == [False])
    scheduler.run_elsewhere(lambda _limit: 1 / 0, results.append)
    qtbot.waitUntil(lambda: results == [False, None])
    assert [record.levelname for record in caplog.records] == ["ERROR"]


def test_cancelling_a_call_that_is_over_cancels_no_other(qtbot, qapp):
    scheduler, calls = QtScheduler(qapp), []
    cancel = scheduler.call_later(0, lambda: calls.append(1))
    qtbot.waitUntil(lambda: calls == [1])
    scheduler.call_later(0, lambda: calls.append(2))
    scheduler.call_later(0, lambda: calls.append(3))()
    cancel()
    qtbot.waitUntil(lambda: calls == [1, 2])
