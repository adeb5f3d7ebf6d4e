from collections import Counter

from qtapp.core.chance import Chance
from qtapp.core.match import Match
from qtapp.games.rummikub.notation import write_tiles
from tests.positions import QUATROPS, RUMMIKUB


def test_a_seed_deals_the_same_rack_for_ever():
    state = Match(RUMMIKUB, RUMMIKUB.rules({}, 2), 2, seed=1).state
    assert write_tiles(state.racks[0]) == "Y7 Y3 Y9 Y10 Y11 R8 Y4 B4 B2 Y11 R11 K1 K6 R4"


def test_a_seed_deals_the_same_hand_for_ever():
    state = Match(QUATROPS, QUATROPS.rules({}, 2), 2, seed=1).state
    dealt = [*(card.number for card in state.hands[0]), state.top.number, *state.draw]
    assert " ".join(map(str, dealt)) == "13 6 14 20 22 2 +2 -6 xJ :2"


def test_every_order_is_about_as_likely():
    orders = Counter(Chance(str(seed)).shuffled("abc") for seed in range(3000))
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())
