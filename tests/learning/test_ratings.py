from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtapp.core.opponents import FIRST_RATING, read_player
from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.learning.ratings import Rating, adapted, win_chance
from tests.histories import result
from tests.positions import RUMMIKUB

DUEL = Setup(RUMMIKUB, (Player(person="a"), read_player(RUMMIKUB, "adaptive")))


def game(*opponents, **facts):
    return replace(result(0), opponents=opponents, **facts)


@pytest.mark.parametrize("strength", [600, 1000, 1500, RUMMIKUB.scale.ratings[-1]])
def test_adaptive_player_is_an_even_match_in_games_11_to_20(strength):
    """Games are decided by Elo's formula here. The benchmark plays them."""
    luck, chances = Random(strength), []
    for _ in range(100):
        rating = Rating()
        for number in range(20):
            other = adapted(DUEL, {"a": rating.value}).players[1].rating
            chance = win_chance(strength, [other])
            rating = rating.after(game(other, won=luck.random() < chance))
            chances += [chance] * (number >= 10)
    assert 0.4 <= sum(chances) / len(chances) <= 0.6


@given(
    st.builds(Rating, st.integers(200, 3000), st.integers(20, 1200)),
    st.lists(st.integers(200, 2500), min_size=1, max_size=5),
    st.booleans(),
    st.booleans(),
)
def test_win_never_lowers_a_loss_never_raises_and_no_step_is_long(rating, others, won, helped):
    step = rating.after(game(*others, won=won, helped=helped)).value - rating.value
    assert 0 <= step * (1 if won else -1) <= (30 if helped else 150)


def test_outcome_that_was_nearly_sure_hardly_moves_a_newcomer():
    assert 0 < FIRST_RATING - Rating().after(game(1600, won=False)).value < 10
    assert 0 < Rating(1600).after(game(800)).value - 1600 < 10


def test_tie_leaves_equals_where_they_are_and_brings_others_nearer():
    def after_tie(other):
        return Rating(1000, 100).after(game(other, winners=2)).value

    assert after_tie(600) < after_tie(1000) == 1000 < after_tie(1400)
    assert Rating().after(game(FIRST_RATING, FIRST_RATING, winners=3)).value == FIRST_RATING
    assert Rating().after(game(FIRST_RATING, winners=2)).value == FIRST_RATING


def test_newcomer_meets_an_easy_opponent_and_a_table_the_mean_of_its_people():
    assert adapted(DUEL, {}).players[1].rating == FIRST_RATING
    table = replace(DUEL, players=(Player(person="b"), *DUEL.players))
    even = adapted(table, {"a": 1400}).players[2]
    assert (even.rating, even.is_adaptive) == ((1400 + FIRST_RATING) / 2, True)


def test_beating_three_counts_for_more_than_beating_one_and_help_for_less():
    games = game(1000, helped=True), game(1000), game(1000, 1000, 1000)
    helped, one, three = (Rating(1000, 100).after(each).value for each in games)
    assert 1000 < helped < one < three
