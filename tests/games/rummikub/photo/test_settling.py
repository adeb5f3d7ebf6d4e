"""What the rules may settle, and what they must leave alone."""

import cmath

import pytest

from qtapp.core.photo import Spot
from qtapp.games.rummikub.notation import read_tiles
from qtapp.games.rummikub.photo.rows import rows_of
from qtapp.games.rummikub.photo.settling import Sighting, settle
from tests.photos import spot_at


def settled(text):
    """`R6/R9` is a tile that is the first at 60%, and `R6//R9` at 99%. A doubt is written ?."""

    def sighting(word, spot):
        share = 0.99 if "//" in word else 0.6 if "/" in word else 1
        numbers, colours = [0] * 14, [0] * 4
        for face, chance in zip(
            read_tiles(word.replace("/", " ")), (share, 1 - share), strict=False
        ):
            numbers[face.number - 1] += chance
            colours[face.colour % 4] += chance
        return Sighting(spot, 1, numbers, colours)

    seen = [
        sighting(word, spot_at(row, column))
        for row, words in enumerate(text.split(","))
        for column, word in enumerate(words.split())
    ]
    return " ".join(f"{x.face}{'' if x.is_sure else '?'}" for x in settle(seen))


@pytest.mark.parametrize(
    ("seen", "read"),
    [
        ("R4 R5 R9/R6", "R4 R5 R6?"),
        ("R4 R5 R6/R9", "R4 R5 R6"),
        ("K7 R7 R7/Y7", "K7 R7 Y7?"),
        ("K7 B7 R7/Y7", "K7 B7 R7?"),
        ("J R5 Y6/R6", "J R5 R6?"),
        ("R4 R5, R9/R6", "R4 R5 R9?"),
        ("R4 R5 R9", "R4 R5 R9"),
        ("R4 R5 R9//R6", "R4 R5 R9?"),
        ("K1 B5 R9/R6", "K1 B5 R9?"),
        ("R9, R9, R9, R9/R6", "R9 R9 R9 R6?"),
        ("R9, R9, R9, R9", "R9? R9 R9 R9"),
        ("", ""),
    ],
)
def test_rules_settle_a_doubt_and_never_bend_a_clear_tile(seen, read):
    assert settled(seen) == read


@pytest.mark.parametrize("degrees", [0, 35, 90, 180, 260])
def test_a_row_is_read_from_its_own_left_whichever_way_it_lies(degrees):
    turn = cmath.rect(1, degrees * cmath.pi / 180)
    spots = [
        spot_at(0, 2),
        spot_at(0, 0),
        spot_at(0, 1).turned(2),
        spot_at(0, 3.7),
        spot_at(0.7, 0),
    ]
    assert sorted(rows_of([Spot(*(x * turn for x in each)) for each in spots])) == [
        [1, 2, 0],
        [3],
        [4],
    ]
