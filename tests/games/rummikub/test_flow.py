from dataclasses import replace

import pytest

from qtapp.core.chance import Chance
from qtapp.core.errors import IllegalMove
from qtapp.games.rummikub.flow import apply, deal, view
from qtapp.games.rummikub.notation import write_sets, write_tiles
from qtapp.games.rummikub.rules import Rules
from qtapp.games.rummikub.scoring import score
from qtapp.games.rummikub.state import Draw, Pass, Play, Timeout
from tests.positions import lay, rummikub


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        apply(state, move)
    return caught.value


@pytest.mark.parametrize(("box", "jokers"), [(106, 2), (108, 4), (160, 4)])
def test_each_player_takes_14_tiles_and_the_rest_is_the_pool(box, jokers):
    state = deal(Rules(box=box), 4, Chance("1"))
    assert [len(rack) for rack in state.racks] == [14] * 4
    assert len(state.pool) == box - 56
    assert sum(tile.face.is_joker for tile in sum(state.racks, state.pool)) == jokers


def test_the_highest_number_starts_and_ties_draw_again():
    states = [deal(Rules(box=160), 6, Chance(str(seed))) for seed in range(60)]
    assert any(len(state.last.heats) > 1 for state in states)
    for state in states:
        seats = list(range(6))
        for heat in state.last.heats:
            assert [seat for seat, _ in heat] == seats
            assert not any(face.is_joker for _, face in heat)
            highest = max(face.number for _, face in heat)
            seats = [seat for seat, face in heat if face.number == highest]
        assert seats == [state.turn]


def test_drawing_takes_one_tile_and_ends_the_turn():
    after = apply(rummikub("R1 R2 R3", "K1"), Draw())
    assert (write_tiles(after.racks[0]), after.turn) == ("R1 R2 R3 Y1", 1)


def test_one_draws_while_there_is_a_pool_and_passes_afterwards():
    assert refusal(rummikub("R1", "K1"), Pass()).codes == ["pool-not-empty"]
    assert refusal(rummikub("R1", "K1", pool=""), Draw()).codes == ["pool-empty"]


@pytest.mark.parametrize(("pool", "rack"), [("Y1-5", "R1 Y1 Y2 Y3"), ("Y1", "R1 Y1"), ("", "R1")])
def test_a_time_out_costs_three_tiles_or_what_the_pool_has(pool, rack):
    after = apply(rummikub("R1", "K1", pool=pool, turn_seconds=120), Timeout())
    assert write_tiles(after.racks[0]) == rack
    assert after.passes == (0 if pool else 1)


def test_time_cannot_run_out_with_no_limit():
    assert refusal(rummikub("R1", "K1"), Timeout()).codes == ["no-time-limit"]


def test_going_out_wins_the_sum_of_the_other_racks():
    state = rummikub("R1 R2 R3", "K13 J", "B4")
    assert apply(state, lay(state, "R1 R2 R3")).outcome.scores == (42, -38, -4)


def test_going_out_beats_a_joker_that_costs_nothing():
    state = replace(rummikub("J", "R1 R2 R3", joker_penalty=0), turn=1)
    assert apply(state, lay(state, "R1 R2 R3")).outcome.winners == (1,)


def test_when_all_pass_in_a_row_the_lowest_rack_wins_the_differences():
    state = rummikub("K13 K2", "R8", "B13 B9", "Y10 Y9", pool="")
    for _ in range(4):
        assert state.outcome is None
        state = apply(state, Pass())
    assert state.outcome.scores == (-7, 32, -14, -11)


def test_a_play_starts_the_count_of_passes_again():
    state = apply(rummikub("K13", "R1 R2 R3 B9", pool=""), Pass())
    state = apply(state, lay(state, "R1 R2 R3"))
    assert apply(state, Pass()).outcome is None


def test_a_tie_goes_to_fewer_tiles_and_then_to_the_earlier_player():
    racks = rummikub("K8", "R3 R5", "B8").racks
    assert [score(racks, starter, Rules()).winners for starter in range(3)] == [(0,), (2,), (2,)]


def test_an_opening_is_shown_at_its_best_and_later_sets_as_laid():
    first, later = (rummikub("J R9 R10 K1", "K2", opened=opened) for opened in (False, True))
    assert write_sets(apply(first, lay(first, "J R9 R10")).table) == "R9 R10 J"
    assert write_sets(apply(later, lay(later, "J R9 R10")).table) == "J R9 R10"


def test_an_opening_cannot_turn_a_joker_of_the_table_around():
    state = rummikub("K10-12 K1", "K2", table="J R5 R6", opened=False)
    assert write_sets(apply(state, lay(state, "R5 R6 J, K10-12")).table) == "J R5 R6, K10 K11 K12"


def test_with_play_on_the_opening_may_then_be_joined_to_the_table():
    state = rummikub("R10-12 K1", "K2", table="R7-9", opened=False, play_on=True)
    assert apply(state, lay(state, "R7-12")).opened == (True, False)


def test_a_refusal_carries_every_reason_with_its_facts():
    state = rummikub("R1 R2 R3 K5", "K2", table="B4-7", opened=False)
    reasons = refusal(state, lay(state, "R1 R2 R3, B4 B5 B6, K5 Y5")).reasons
    assert {reason.code: dict(reason.data) for reason in reasons} == {
        "bad-set": {"set": 2, "tiles": "K5 Y5"},
        "table-tile-missing": {"tiles": "B7"},
        "tile-not-in-rack": {"tiles": "Y5"},
        "opening-touches-table": {},
        "opening-too-low": {"points": 6, "needed": 30},
    }


def test_one_tile_cannot_stand_in_for_its_twin():
    state = rummikub("R7 R7", "K2", table="R4-6, K7 B7 Y7")
    (run, group), seven = state.table, state.racks[0][0]
    assert refusal(state, Play(((*run, seven), (*group, seven)))).codes == ["tile-not-in-rack"]


def test_a_seat_is_told_what_it_drew_and_what_others_played():
    state = apply(rummikub("K1", "R1-3 B9"), Draw())
    state = apply(state, lay(state, "R1-3"))
    assert view(state, 0).news == {state.racks[0][-1].id, *(tile.id for tile in state.table[0])}
    assert view(state, 1).news == frozenset()
