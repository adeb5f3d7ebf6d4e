"""Ratings, characters and their manners. How strong they are is for the benchmarks."""

from dataclasses import replace
from random import Random

import pytest

from qtapp.core.arena import Arena
from qtapp.core.errors import BadInput
from qtapp.core.limit import Limit
from qtapp.core.opponents import bot_of, read_player
from qtapp.core.players import CHARACTERS
from qtapp.core.record import read
from qtapp.games import GAMES
from qtapp.games.quatrops.state import NewDraw, Pass, Passed
from qtapp.games.rummikub.bots.noticing import laid
from qtapp.games.rummikub.notation import write_tiles
from tests.positions import QUATROPS, RUMMIKUB, quatrops, rummikub


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_levels_are_points_of_a_scale_that_runs_from_600_to_the_master(game):
    scale = game.scale
    assert (scale.ratings[0], scale.levels["casual"], scale.ratings[-1]) == (
        600,
        1000,
        scale.levels["master"],
    )
    assert {level: scale.bot(rating) for level, rating in scale.levels.items()} == game.levels
    assert tuple(scale.characters) == CHARACTERS[: 9 if game.name == "rummikub" else 8]
    for column in (
        *zip(*scale.knots, strict=True),
        [each.rating for each in scale.characters.values()],
    ):
        assert list(column) == sorted(set(column))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    "seats", ["600 950 1210 1440", "chick tortoise frog bear", "peacock squirrel fox 1555"]
)
def test_every_strength_plays_a_whole_game_that_is_saved_with_its_seats(game, seats):
    arena = Arena(game, seats.split(), {}, 2)
    saved = read(arena.record(0, arena.play(0)).to_bytes(), GAMES)
    assert saved.setup.players == tuple(read_player(game, each) for each in seats.split())
    assert {each.level for each in saved.setup.players} <= set(game.levels)
    assert saved.replay().standing.is_over


@pytest.mark.parametrize("rating", ["599", "9000", "-5", "0"])
def test_rating_outside_the_scale_is_refused_with_its_range(rating):
    with pytest.raises(BadInput, match=f"from 600 to {RUMMIKUB.scale.ratings[-1]}, not {rating}"):
        Arena(RUMMIKUB, ["casual", rating], {}, 1)


def test_arena_has_no_adaptive_seat():
    with pytest.raises(BadInput, match="unknown seat 'adaptive'"):
        Arena(RUMMIKUB, ["casual", "adaptive"], {}, 1)


def played_by(word, state):
    view = RUMMIKUB.view(state, 0)
    bot = RUMMIKUB.yardsticks.get(word) or bot_of(RUMMIKUB, read_player(RUMMIKUB, word))
    return write_tiles(sorted(laid(view, bot(view, Random(0), Limit()))))


def test_what_a_player_overlooks_it_overlooks_again():
    """With other tiles before it, the tile that needs a rearrangement has other ids."""
    racks = (f"K1-{spare} B4 Y13 Y11" for spare in (1, 2)), ("B4 Y13 Y11", "Y13 Y11 K1 B4 K12")
    states = [
        rummikub(rack.replace("1-1", "1"), "K1", table="K4-7, R4-7")
        for some in racks
        for rack in some
    ]
    plays = [
        {played_by("1150", replace(state, pool=state.pool[drawn:])) for drawn in range(4)}
        for state in states
    ]
    assert all(len(each) == 1 for each in plays)
    assert set.union(*plays) == {"", "B4"}


@pytest.mark.parametrize(
    ("word", "rack", "tiles"),
    [
        ("chick", "J K1 Y13", "J"),
        ("tortoise", "R7 B8 Y13", "R7"),
        ("bear", "R3 K9 K10 K11 Y13", "K9 K10 K11"),
        ("peacock", "R7 B8 Y13", "B8"),
        ("squirrel", "R7 B8 Y13", ""),
        ("squirrel", "R7 B8 R3 B4 Y13", "R3 R7 B4 B8"),
        ("fox", "R7 B8 J Y13 K1", "R7 B8"),
        ("owl", "R7 B8 K1 K2 K3 Y13", "K1 K2 K3"),
        ("owl", "R7 B8 K1 K2 K3", "K1 K2 K3 R7 B8"),
        ("miser", "R7 B8 K1 K2 K3 Y13", ""),
    ],
)
def test_manners_at_rummikub(word, rack, tiles):
    assert played_by(word, rummikub(rack, "Y1-7", table="R4-6, B5-7")) == tiles


def test_frog_waits_for_a_large_opening():
    small, large = (rummikub(rack, "Y1", opened=False) for rack in ("K10-12 R1", "K9-13 R1"))
    assert (played_by("frog", small), played_by("frog", large)) == ("", "K9 K10 K11 K12 K13")


def test_master_answers_hoarding_in_kind():
    assert played_by("master", rummikub("K1-3 Y13", "Y1-9 B1-9", table="R4-6")) == ""


def test_manners_at_quatrops():
    def moves(word, state):
        bot = bot_of(QUATROPS, read_player(QUATROPS, word))
        return [bot(QUATROPS.view(state, 0), Random(seed), Limit()) for seed in range(30)]

    one_step = quatrops("9 13", "1", ops="+2 -2 x6 :5", target=11)
    after_pass = replace(quatrops("1", "2", ops="+1 -1 x1 :1", target=26), last=Passed(1), passes=1)
    assert set(moves("squirrel", one_step)) == {Pass()}
    assert {each.card.number for each in moves("bear", one_step)} == {13}
    assert (set(moves("tortoise", after_pass)), set(moves("frog", after_pass))) == (
        {Pass()},
        {NewDraw()},
    )
