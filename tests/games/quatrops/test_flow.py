from collections import Counter

import pytest

from qtapp.core.chance import Chance
from qtapp.core.errors import IllegalMove
from qtapp.games.quatrops.cards import Sign, pile
from qtapp.games.quatrops.flow import apply, deal, view
from qtapp.games.quatrops.notation import read_draw, read_play, write_play
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.state import NewDraw, Pass
from tests.positions import QUATROPS, calculate, quatrops

FOUR, THREE, TWO, ONE = "7 +2 x3 -5 :J2", "14 +2 -5 :J1", "3 x3 +2", "9 +2"


def after_playing(text, *others, hand="7 14 3 9", **position):
    state = quatrops(hand, *(others or ["1"]), **position)
    return apply(state, calculate(state, text))


def numbers(cards):
    return [card.number for card in cards]


def after_passes(state, count):
    for _ in range(count):
        state = apply(state, Pass())
    return state


def test_five_players_leave_no_stock():
    state = deal(Rules(), 5, Chance("1"))
    assert (view(state, 0).counts, state.stock) == ((5,) * 5, ())


def test_a_handicap_deals_fewer_cards():
    assert view(deal(Rules(hand=(5, 3)), 2, Chance("1")), 0).counts == (5, 3)


def test_the_lot_can_fall_on_anybody():
    assert {deal(Rules(), 5, Chance(str(seed))).turn for seed in range(40)} == set(range(5))


@pytest.mark.parametrize(
    ("play", "hand", "turn"),
    [
        (ONE, [7, 14, 3, 20], 1),
        (TWO, [7, 14, 9, 20], 1),
        (THREE, [7, 3, 9], 1),
        (FOUR, [14, 3, 9], 2),
    ],
)
def test_what_a_play_brings_depends_on_its_operations(play, hand, turn):
    state = after_playing(play, "1", "2")
    assert (numbers(state.hands[0]), state.turn) == (hand, turn)
    assert state.top.number == int(play.split()[0])
    assert " ".join(map(str, state.draw)) == "+1 -1 x1 :1"


def test_with_two_players_four_operations_play_again():
    assert after_playing(FOUR).turn == 0


def test_a_last_card_wins_only_with_three_operations_or_four():
    assert after_playing(ONE, hand="9").outcome is None
    assert after_playing(THREE, hand="14").outcome.scores == (1, 0)


def test_an_empty_stock_is_made_of_the_cards_under_the_number():
    state = after_playing(ONE, hand="9", stock="")
    assert (numbers(state.hands[0]), state.top.number, state.under) == ([11], 9, ())


def test_a_wrong_calculation_names_the_step_that_fails():
    with pytest.raises(IllegalMove) as caught:
        after_playing("7 +2 :J2 x3")
    (reason,) = caught.value.reasons
    assert (reason.code, reason.data["step"], reason.data["number"]) == ("not-whole", 1, 9)


def test_only_a_card_of_the_hand_can_be_played():
    with pytest.raises(IllegalMove, match="card-not-in-hand"):
        after_playing(ONE, "9", hand="7")


def test_after_a_pass_the_next_player_chooses_the_draw_once():
    first = quatrops("1", "2")
    passed = apply(first, Pass())
    assert (passed.draw, passed.hands, passed.turn) == (first.draw, first.hands, 1)
    redrawn = apply(passed, NewDraw())
    assert (redrawn.turn, redrawn.draw != first.draw) == (1, True)
    for state in (first, redrawn, after_playing(ONE)):
        with pytest.raises(IllegalMove, match="draw-is-final"):
            apply(state, NewDraw())
    assert view(apply(redrawn, Pass()), 0).may_redraw


def test_a_pile_shows_its_seven_cards_before_it_is_shuffled():
    state, draws = deal(Rules(), 2, Chance("1")), []
    for _ in range(14):
        draws.append(state.draw)
        state = apply(apply(state, Pass()), NewDraw())
    for place, sign in enumerate(Sign):
        for seven in (draws[:7], draws[7:]):
            assert Counter(draw[place] for draw in seven) == Counter(pile(sign))
    assert draws[:7] != draws[7:]


def test_ten_circuits_of_passes_turn_a_new_number_where_there_is_one():
    state = quatrops("1", "2", "3")
    assert [after_passes(state, count).top.number for count in (29, 30, 60)] == [11, 20, 21]
    assert after_passes(quatrops("1", "2", stock=""), 20).top.number == 11


def test_after_thirty_circuits_the_fewest_cards_share_the_win():
    state = quatrops("1", "2 4", "3")
    assert after_passes(state, 89).outcome is None
    assert after_passes(state, 90).outcome.winners == (0, 2)


def test_plus_and_minus_draws_two_of_each_and_shuffles_a_pile_with_one_left():
    state = QUATROPS.deal(QUATROPS.rules({"operations": "−, +"}, 2), 2, Chance("1"))
    draws = []
    for _ in range(4):
        draws.append(state.draw)
        state = QUATROPS.apply(QUATROPS.apply(state, Pass()), NewDraw())
    assert {"".join(each.sign for each in draw) for draw in draws} == {"++--"}
    assert (len(set(sum(draws[:3], ()))), [len(each) for each in state.piles]) == (12, [5, 5])


def test_value_typed_twice_is_the_card_and_then_the_joker():
    draw = read_draw("+2 +J -5 -1", QUATROPS.rules({"operations": "+-"}, 2).drawn_signs)
    assert write_play(*read_play("7 +2 +2", draw)) == "7 +2 +J2"
