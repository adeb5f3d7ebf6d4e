import csv
import io
from dataclasses import replace
from functools import reduce

import pytest

from qtapp.learning.career import Career
from qtapp.learning.spreadsheet import write_csv
from tests.histories import result


def results(text, **same):
    """W is a win, L a loss, and a small letter a game with help."""
    return [
        result(at, won=mark in "Ww", helped=mark.islower(), **same) for at, mark in enumerate(text)
    ]


def career_after(games):
    return reduce(Career.after, games, Career())


def test_helped_games_are_counted_apart():
    career = career_after(results("WWwLlWwW", plays=1))
    assert [career.against("beginner", helped=x) for x in (False, True)] == [(5, 4), (3, 2)]
    assert (career.streaks, career.figures["plays"]) == ((2, 2), 5)
    assert career_after(results("WWWL")).streaks == (0, 3)


def test_tie_is_half_a_win_and_beats_nobody():
    career = career_after([replace(result(0), winners=2, characters=("owl",))])
    assert (career.against("beginner"), career.beaten, career.streaks) == ((1, 0.5), set(), (0, 0))


@pytest.mark.parametrize(
    ("text", "beaten", "following"),
    [("L", "a", "a"), ("w", "a", "a"), ("W", "a", "b"), ("W", "b", "c")],
)
def test_next_opponent_comes_after_the_strongest_beaten_without_help(text, beaten, following):
    games = [replace(each, characters=(beaten,)) for each in results(text)]
    assert career_after(games).next_opponent("abc") == following


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a;=1", "a,=1", 'a;"=1']
)
@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("expected", ",;")
def test_name_is_no_formula_whichever_separator_the_reader_expects(name, written, expected):
    text = write_csv([["Zoé", name, "x"]], written).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=expected) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert cells[0].startswith("Zoé")
