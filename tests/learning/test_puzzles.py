from datetime import date

import pytest

from qtapp.core.coach import Grade
from qtapp.core.limit import Limit
from qtapp.games import GAMES
from qtapp.games.rummikub.notation import read_sets, read_tiles
from qtapp.games.rummikub.puzzles import only_adds
from qtapp.learning.puzzles import Puzzle
from tests.positions import RUMMIKUB


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("game", GAMES.values())
def test_puzzles_differ_and_the_rules_accept_their_solutions(game, grade):
    exercises = [Puzzle(grade, str(seed)).exercise(game, Limit()) for seed in range(12)]
    assert len({str(each) for each in exercises}) == len(exercises)
    for position, goal, _ in exercises:
        state = game.coach().set_up(position)
        move = game.advise(view := game.view(state, 0), Limit())
        assert game.apply(state, move).last.seat == 0
        assert game.coach().size(view, move) == goal == (len(view.rack) if game is RUMMIKUB else 4)


def test_hard_rack_disturbs_at_least_five_sets():
    for seed in range(8):
        position, *_ = Puzzle(Grade.HARD, str(seed)).exercise(RUMMIKUB, Limit())
        view = RUMMIKUB.view(RUMMIKUB.coach().set_up(position), 0)
        after = RUMMIKUB.advise(view, Limit()).table
        assert len(set(map(frozenset, view.table)) - set(map(frozenset, after))) >= 5


@pytest.mark.parametrize(
    ("rack", "adds"), [("R8 R7", True), ("K1 K2 K3 R3", True), ("R6 R5 R7", True), ("R5", False)]
)
def test_adding_is_told_from_rearranging(rack, adds):
    assert only_adds(read_sets("R4-6"), read_tiles(rack)) is adds


def test_puzzle_of_the_day_is_the_same_for_everyone():
    puzzle = Puzzle.of_the_day(date(2026, 12, 25))
    assert [puzzle.exercise(game, Limit()).position.texts for game in GAMES.values()] == [
        {
            "table": "K7 J Y7, K7 R7 B7 Y7, R5 R6 R7 R8 R9, K5 R5 B5, K8 R8 Y8, K6 R6 Y6",
            "rack": "B4 Y8 B6",
        },
        {"hand": "4 18", "ops": "+3 -3 x3 :6", "target": "15"},
    ]
