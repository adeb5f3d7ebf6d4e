from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from qtapp.core.limit import Limit
from qtapp.games.quatrops.bots.odds import odds_of
from qtapp.games.quatrops.calculation import faults
from qtapp.games.quatrops.cards import VALUES, Sign, Step, pile
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.solver import Ways
from qtapp.games.quatrops.state import NewDraw, Passed, Play
from tests.positions import QUATROPS, quatrops

DRAWS = list(product(*map(pile, Sign)))


def move_of(level, state, seed=1):
    return QUATROPS.levels[level](QUATROPS.view(state, 0), Random(seed), Limit())


@pytest.mark.parametrize("negatives", [False, True])
def test_solver_finds_exactly_the_calculations_that_the_rules_allow(negatives):
    source, rules, found = Random(1), Rules(negatives=negatives), 0
    for draw in source.sample(DRAWS, 150):
        number, target = source.randrange(14), source.randrange(14)
        legal = {
            steps
            for count in range(1, 5)
            for order in permutations(draw, count)
            for steps in product(
                *([Step(each, v) for v in VALUES if each.value in (v, None)] for each in order)
            )
            if not faults(number, steps, draw, target, rules)
        }
        assert set(Ways(draw, target, rules).calculations(number)) == legal
        found += len(legal)
    assert found > 100


@pytest.mark.parametrize("operations", ["+-x:", "+-"])
def test_odds_are_those_of_trying_every_draw(operations):
    halves = product(*(combinations(pile(Sign(each)), 2) for each in "+-"))
    draws = [a + b for a, b in halves] if operations == "+-" else DRAWS
    lengths = [set(map(len, Ways(draw, 11, Rules()).calculations(7))) for draw in draws]
    odds = odds_of(operations, False)
    for count in range(1, 5):
        share = sum(count in each for each in lengths) / len(draws)
        assert odds.chance(odds.reach(7)[count][11]) == share


def test_higher_levels_notice_more_four_step_plays():
    state = quatrops("7", "1 2", ops="+2 -5 x3 :2")

    def share(level):
        moves = [move_of(level, state, seed) for seed in range(40)]
        return sum(isinstance(move, Play) and len(move.steps) == 4 for move in moves) / 40

    shares = list(map(share, QUATROPS.levels))
    assert shares == sorted(set(shares))
    assert (shares[0], shares[-1]) == (0, 1)


def test_master_keeps_the_card_that_is_easiest_to_play_last():
    state = quatrops(
        "4 97",
        "1 2 3",
        ops="+J -J xJ :J",
        target=16,
        numbers="4 97 " + " ".join(map(str, range(5, 29))),
    )
    assert move_of("master", state).card.number == 97


def test_master_keeps_or_changes_a_draw_by_the_odds():
    def after_a_pass(ops):
        return replace(quatrops("7 9 12 15 20", "1 2 3", ops=ops), last=Passed(1))

    assert isinstance(move_of("master", after_a_pass("+2 -5 x3 :2")), Play)
    short = after_a_pass("+2 -6 x6 :5")
    assert len(QUATROPS.advise(QUATROPS.view(short, 0), Limit()).steps) < 3
    assert move_of("master", short) == NewDraw()
