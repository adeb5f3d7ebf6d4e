import csv
import io
from dataclasses import replace
from functools import reduce

import pytest

from qtapp.learning.career import Career
from qtapp.learning.spreadsheet import write_csv
from tests.histories import result

LEVELS = ["beginner", "casual", "master"]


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
    assert [share for _, share in career_after(results("Ww" + "L" * 10)).form][-2:] == [0.1, 0]


def test_tie_is_half_a_win_and_beats_nobody():
    career = career_after([replace(result(0), winners=2, characters=("owl",))])
    assert (career.against("beginner"), career.beaten, career.streaks) == ((1, 0.5), set(), (0, 0))


@pytest.mark.parametrize(
    ("text", "against", "level"),
    [
        ("WWW", "beginner", None),
        ("WWWW", "beginner", "casual"),
        ("LLWWLWW", "casual", "master"),
        ("WWWWLL", "casual", None),
        ("WwwwW", "casual", None),
        ("WWWWW", "master", None),
        ("WWWWW", "people", None),
    ],
)
def test_next_level_is_suggested_after_four_wins_in_five(text, against, level):
    assert career_after(results(text, against=against)).next_level(LEVELS) == level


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
