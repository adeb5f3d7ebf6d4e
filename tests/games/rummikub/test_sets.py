import pytest

from qtapp.games.rummikub.notation import read_tiles, write_tiles
from qtapp.games.rummikub.sets import Flaw, at_its_best, lack, points, tidied
from qtapp.games.rummikub.tiles import Tile


def tiles(text):
    return tuple(Tile(face, id_) for id_, face in enumerate(read_tiles(text)))


@pytest.mark.parametrize(
    ("text", "worth", "shown"),
    [
        ("J R9 R10", 30, "R9 R10 J"),
        ("J J R5", 18, "R5 J J"),
        ("R13 J J", 39, "R13 J J"),
        ("J J J", 39, "J J J"),
        ("J J J J", 52, "J J J J"),
        ("R12 R13 J", 36, "J R12 R13"),
        ("K4 J B4", 12, "K4 J B4"),
        ("R13 J J J J", 55, "J J J J R13"),
    ],
)
def test_a_set_counts_and_is_shown_at_its_best_reading(text, worth, shown):
    assert points(read_tiles(text)) == worth
    assert write_tiles(at_its_best(tiles(text))) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("J R9 R10", "J R9 R10"),
        ("Y4 K4 R4", "Y4 K4 R4"),
        ("R6 R5 R4", "R4 R5 R6"),
        ("J R1 R2", "R1 R2 J"),
        ("R4 R6 J", "R4 J R6"),
        ("R9 R4 J", "R4 J R9"),
        ("R9 K2", "R9 K2"),
    ],
)
def test_the_players_order_is_kept_where_it_is_legal(text, shown):
    assert write_tiles(tidied(tiles(text))) == shown


@pytest.mark.parametrize(
    ("text", "lacking"),
    [
        ("R1-13", 0),
        ("J", 2),
        ("R5 R7", 1),
        ("R5 K5", 1),
        ("R4 R5 R6 R9", 2),
        ("R12 R13 R1", 10),
        ("R5 K5 K5", Flaw.COLOUR_TWICE),
        ("R4 R5 R5", Flaw.NUMBER_TWICE),
        ("R4 K5 R6", Flaw.MIXED),
        ("K8 R8 B8 Y8 J", Flaw.TOO_LONG),
        ("R1-13 J", Flaw.TOO_LONG),
    ],
)
def test_an_unfinished_set_knows_what_it_lacks(text, lacking):
    assert lack(read_tiles(text)) == lacking
