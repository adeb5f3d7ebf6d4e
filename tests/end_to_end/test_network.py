"""Hosts and guests as separate processes, on loopback."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from qtapp.core.record import load
from qtapp.games import GAMES
from qtapp.sprints.path import sprint_of
from qtapp.sprints.problems import problems
from tests.net.pupils import Tablet, results_of

CONNECT_SECONDS = 120


def wait(condition):
    """Another process has no signal to wait on."""
    deadline = time.monotonic() + CONNECT_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Computer:
    def __init__(self, home):
        self.home, self.app, self.errors = home, None, ""

    def start(self, *arguments, module="qtapp"):
        self.app = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            env=os.environ | {"TABLEE_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        return self

    def host(self, game, seats, *more):
        self.start("host", game, "--seats", seats, "--port", 0, "--code", "ab 12", *more)
        return self.app.stdout.readline().split()[2]

    def kill(self):
        """Keeps all that the app wrote to its standard error, even if it had ended already."""
        self.app.kill()
        if not self.app.stderr.closed:
            self.errors += self.app.communicate()[1]
        return self.errors

    def games(self, folder=""):
        return list((self.home / "data" / "games" / folder).glob("*.tablee"))

    def complaints(self):
        log = self.home / "state" / "tablee.log"
        lines = log.read_text().splitlines() if log.exists() else []
        return [line for line in lines if " Qt: " not in line or "Socket" in line]


@pytest.fixture
def computer(tmp_path):
    made = []

    def make():
        made.append(Computer(tmp_path / str(len(made))))
        return made[-1]

    yield make
    for each in made:
        each.kill()
        assert "Traceback" not in each.errors


def same_game_everywhere(computers):
    records = [load(wait(lambda each=each: each.games("finished"))[0], GAMES) for each in computers]
    assert records[0].replay().standing.is_over
    assert all(record.moves == records[0].moves for record in records)
    assert [each.complaints() for each in computers] == [[]] * len(computers)
    return records[0]


@pytest.mark.parametrize(
    ("game", "seats", "rounds"),
    [
        ("rummikub", "guest,guest,guest,expert,guest,guest", 1),
        ("quatrops", "guest,casual,guest", 2),
    ],
)
def test_whole_game_between_processes(computer, game, seats, rounds):
    host = computer()
    address = host.host(game, seats, "--pace", "instant", "--seed", 5, "--rule", f"rounds={rounds}")
    guests = [
        computer().start("join", address, "--code", "AB12", "--name", f"G{at}", "--as", "expert")
        for at in range(seats.count("guest"))
    ]
    record = same_game_everywhere([host, *guests])
    assert {each.name for each in record.setup.players if each.is_guest} == {
        f"G{at}" for at in range(len(guests))
    }


@pytest.mark.parametrize("game", GAMES)
def test_game_survives_the_killing_of_a_guest_and_of_the_host(computer, game):
    host, steady, shaky = computer(), computer(), computer()
    address = host.host(game, "guest,guest", "--pace", "instant", "--seed", 5, "--rule", "rounds=4")
    steady.start("join", address, "--code", "AB12", "--name", "Steady", "--as", "expert")
    join = ("join", address, "--code", "AB12", "--name", "Shaky")

    def stop_in_mid_turn():
        """With no computer to play it, the game comes to rest on this guest's turn."""
        shaky.start(*join, module="tests.end_to_end.drafting_app").app.stdout.readline()
        shaky.kill()

    stop_in_mid_turn()
    (autosave,) = host.games()
    stop_in_mid_turn()
    host.kill()
    before = load(autosave, GAMES).moves
    host.start(autosave)
    shaky.start(*join, "--as", "expert")
    wait(lambda: len(json.loads(autosave.read_text())["moves"]) > len(before) + 2)
    host.kill()
    host.start(autosave)
    record = same_game_everywhere([host, steady, shaky])
    assert record.moves[: len(before)] == before


def test_refusals_at_the_command_line(computer):
    address = computer().host("rummikub", "human,guest")
    port = address.rpartition(":")[2]
    for arguments, cause in [
        (("join", address, "--code", "nope"), "wrong code"),
        (("host", "rummikub", "--port", port), f"port {port} is already in use"),
        (("host", "rummikub", "--bind", "no where"), "is no IP address"),
    ]:
        app = computer().start(*arguments).app
        (line,) = app.communicate()[1].splitlines()
        assert (app.returncode, cause in line) == (2, True)


def test_class_goes_on_after_the_teachers_app_is_killed(computer, qtbot, tmp_path):
    def start():
        flags = "--seed", 7, "--operations", "+-", "--port", 0, "--code", "1234"
        address = teacher.start("class", "--roster", roster, *flags).app.stdout.readline()
        return Tablet(qtbot, int(address.split()[2].rpartition(":")[2]))

    (roster := tmp_path / "CE2.csv").write_text("Zoé\nTom", encoding="utf-8")
    teacher, (first, second, *_) = computer(), problems(sprint_of("+-/6/100", 7))
    tablet = start().claim("Zoé")
    tablet.solve(first)
    tablet.command("next")
    tablet.lay(second)
    tablet.answer(results_of(second)[0])
    teacher.kill()
    assert start().page["content"]["title"].startswith("Zoé · Problem 2 of 10 · 5\xa0points")
    with closing(sqlite3.connect(teacher.home / "data" / "classes.sqlite3")) as database:
        given = [each for (each,) in database.execute("SELECT given FROM answers ORDER BY rowid")]
    assert given == [*results_of(first), results_of(second)[0]]


def test_class_with_other_settings_says_that_it_ends_the_sprint(computer, qtbot, tmp_path):
    def start(seed):
        flags = "--seed", seed, "--operations", "+-", "--port", 0, "--code", "1234"
        app = teacher.start("class", "--roster", roster, *flags).app
        return Tablet(qtbot, int(app.stdout.readline().split()[2].rpartition(":")[2]))

    (roster := tmp_path / "CE2.csv").write_text("Zoé\nTom", encoding="utf-8")
    teacher = computer()
    start(7).claim("Zoé").solve(problems(sprint_of("+-/6/100", 7))[0])
    teacher.kill()
    start(8)
    teacher.app.terminate()
    assert "pupils who had not finished it: 1\n" in teacher.app.communicate()[1]
