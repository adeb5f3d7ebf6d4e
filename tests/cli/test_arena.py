import json
import subprocess
import sys

import pytest

from qtapp.core.arena import Arena
from tests.positions import QUATROPS


def arena(*arguments):
    command = [sys.executable, "-m", "qtapp", "arena", *arguments, "--json"]
    return json.loads(subprocess.check_output(command))


@pytest.mark.parametrize(
    ("game", "seats"),
    [("rummikub", "master,greedy,casual"), ("quatrops", "master,beginner,skilled")],
)
def test_one_seed_gives_one_result_for_any_jobs(game, seats):
    alone, shared = (arena(game, "--seats", seats, "--games", "6", "--jobs", n) for n in "13")
    assert alone == shared
    assert alone["games"] == sum(seat["wins"] for seat in alone["seats"]) == 6
    assert [seat["level"] for seat in alone["seats"]] == seats.split(",")


def test_seats_are_rotated_over_the_same_deal():
    table = Arena(QUATROPS, ["casual", "casual"], {}, seed=1)
    first, second, third = map(table.play, range(3))
    assert first.log == second.log != third.log
    assert table.results(0, first) == table.results(1, second)[::-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("quatrops --seats greedy,master", "unknown seat 'greedy'"),
        ("rummikub --seats human,master", "unknown seat 'human'"),
        ("rummikub --seats master", "for 2 to 6 players"),
        ("rummikub --seats master,greedy --games 0", "--games must be"),
        ("rummikub --seats master,greedy --jobs -1", "--jobs must be"),
        ("rummikub --seats master,greedy --rule box=7", "box must be"),
    ],
)
def test_bad_arena_is_refused_with_its_cause(tablee, arguments, cause):
    status, _, errors = tablee("arena", *arguments.split())
    assert status == 2
    assert cause in errors


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_shows_only_on_a_terminal(tablee, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    _, output, errors = tablee(
        "arena", "quatrops", "--seats", "casual,skilled", "--games", 4, "--jobs", 1
    )
    assert ("2/4" in errors) == is_terminal
    assert "95% interval" in output
