"""Times a review, a new puzzle and the records: `python -m benchmarks.learning`.

Each is timed in the window, from the click to the screen being ready.
"""

import os
import tempfile
import time
from datetime import datetime, timedelta
from functools import partial
from random import Random
from statistics import median
from timeit import timeit

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtapp.core.coach import Grade
from qtapp.core.facts import Fact
from qtapp.core.players import Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.mastery import Answer
from qtapp.learning.people import Person
from qtapp.learning.results import Entry
from qtapp.play.scheduler import stop_all_searches
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint
from qtapp.storage.household import sums
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import note_playing
from qtapp.storage.household.results import add_match
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from tests.histories import career, played, result
from tests.records import (
    add_answers,
    add_record,
    person,
)


def timed(window, click, is_ready):
    started, loop = time.perf_counter(), QEventLoop()
    click()
    poll = QTimer(loop, interval=5, timeout=lambda: is_ready() and loop.quit())
    poll.start()
    loop.exec()
    poll.stop()
    window.repaint()
    return (time.perf_counter() - started) * 1000


def report(what, times):
    print(f"{what}: median {median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)}")


def main(window):
    HOUSEHOLD.write(note_playing, [Person(in_head=False)])
    for game in GAMES.values():
        setup, times = Setup(game, tuple(map(Player, ("human", "casual", "skilled", "expert")))), []
        for seed in range(20):
            record = Record.of(setup, played(setup, seed))
            times.append(
                timed(
                    window,
                    lambda record=record: window.flows.learning.review(record),
                    lambda: window.current.review.reviewer.is_complete,
                )
            )
        report(f"{game.name}, the review of a round of four players", times)
        times = []
        for grade in [*Grade] * 40:
            window.flows.puzzles.show_choice()
            times.append(
                timed(
                    window,
                    lambda game=game, grade=grade: window.current.graded_requested.emit(
                        game, grade
                    ),
                    lambda: hasattr(window.current, "board"),
                )
            )
        report(f"{game.name}, a new puzzle", times)
    for count in (50, 50_000):
        time_results(window, count)
    time_large_records(window)


def durations(work, count):
    return [timeit(partial(work, at), number=1) * 1000 for at in range(count)]


def time_results(window, count):
    own = add_record(str(count), career(count))

    def add_result(at):
        HOUSEHOLD.write(add_match, {own: Entry(result(count + at))})

    show = partial(window.flows.learning.show_progress, own)
    report(f"progress with {count} results", [timed(window, show, lambda: True) for _ in range(20)])
    report(f"one more of {count} results", durations(add_result, 20))
    add_result(-count - 1)
    report(f"a backup of {count} results", durations(lambda _: HOUSEHOLD.back_up(), 1))


def time_large_records(window):
    source, start = Random(1), datetime(2024, 1, 1)

    def answer(at):
        number, value = source.randint(1, 100), source.randint(2, 10)
        fact = source.choice(
            [Fact(number, "x", value, number * value), Fact(number, "+", value, number + value)]
        )
        given = fact.result + source.choice([0] * 9 + [1])
        return Answer(fact, given, start + timedelta(minutes=2 * at), 3000)

    add_answers("Zoé", map(answer, range(500_000)))
    zoe = person("Zoé")
    report(
        "one more of 500,000 sums",
        durations(lambda at: HOUSEHOLD.write(sums.add_answers, zoe, [answer(at)]), 200),
    )
    times = []
    for _ in range(10):
        window.flows.learning.show_progress()
        click = partial(window.current.sums_requested.emit, zoe, GAMES["quatrops"])
        times.append(timed(window, click, lambda: True))
    report("the sums screen", times)
    sprints = [Sprint(at, count=50) for at in range(1000, 1050)]
    report("fifty problems", durations(lambda at: problems(sprints[at]), len(sprints)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TABLEE_HOME"] = temporary
        application = QApplication(["benchmark", "-platform", "offscreen"])
        prepare(application, "en")
        shown = MainWindow()
        shown.show()
        main(shown)
        stop_all_searches(application)
