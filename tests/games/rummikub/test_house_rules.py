from dataclasses import replace
from random import Random

import pytest

from qtapp.core.display import Place
from qtapp.core.gestures import COMMIT, HINT, Command, Drop, Lift, Send, Submission
from qtapp.core.limit import BOT_WORK, Limit
from qtapp.core.match import Match, NextRound
from qtapp.games.rummikub.notation import read_position, read_sets, read_tiles, write_sets
from qtapp.games.rummikub.rules import Rules
from qtapp.games.rummikub.solver.best import solve_with
from qtapp.games.rummikub.state import Timeout
from qtapp.games.rummikub.table.holding import held_sets
from qtapp.games.rummikub.tiles import COLOURS, JOKER, NUMBERS, Face
from qtapp.games.rummikub.turn import Turn
from tests.games.test_editors import editor_for
from tests.positions import RUMMIKUB, cases, lay, rummikub
from tests.table.tables import ask_for_hint, first_player_at

BOTS = {
    **RUMMIKUB.levels,
    **RUMMIKUB.yardsticks,
    **{key: each.bot for key, each in RUMMIKUB.scale.characters.items()},
}
FREE_PLACE = Place("table", 99, 0)


def locked(rack, table, **more):
    return rummikub(rack, "B13", table=table, jokers="locked", **more)


def piece(editor, name, zone):
    return next(each for each in editor.display().zones[zone] if str(each.face) == name)


def drop_on(editor, name, zone, target, shift=0):
    at = piece(editor, target, "table")
    editor.handle(Drop((piece(editor, name, zone).key,), Place("table", at.row, at.column + shift)))


def said(editor):
    return editor.display().messages[0].code


def padlocks(editor):
    return sum(each.is_locked for each in editor.display().outlines)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_time_out_costs_the_tables_own_number_of_tiles_and_is_no_pass(count):
    state = rummikub("K1", "K2", pool="Y1-9", turn_seconds=60, timeout_tiles=count)
    state = RUMMIKUB.apply(RUMMIKUB.apply(state, Timeout()), Timeout())
    assert (list(map(len, state.racks)), state.outcome) == ([1 + count] * 2, None)


@pytest.mark.parametrize(("target", "is_over"), [(0, False), (13, True), (14, False)])
def test_match_ends_after_the_round_that_reaches_the_target(target, is_over):
    state = rummikub("R7", "K13", table="R4-6", rounds=5, target_score=target)
    match = Match(RUMMIKUB, state.rules, 2, 1, state)
    match.play(0, lay(state, "R4-7"))
    assert match.standing.is_over is is_over
    if not is_over:
        match.play(0, NextRound())


def test_set_given_out_of_order_is_laid_with_its_joker_in_place():
    state = locked("R7 K1", "J R5 R6")
    assert write_sets(RUMMIKUB.apply(state, lay(state, "R7 J R5 R6")).table) == "J R5 R6 R7"


def test_tile_will_not_leave_a_locked_set_until_a_rack_tile_frees_its_joker():
    editor = editor_for(RUMMIKUB, locked("R5 K1 K2", "R4 J R6 R7, K5 B5 Y5 R5"))
    for name in ("R7", "J"):
        editor.handle(Lift((piece(editor, name, "table").key,)))
        assert (said(editor), padlocks(editor)) == ("joker-set-locked", 1)
    drop_on(editor, "R5", "table", "J")
    assert (said(editor), padlocks(editor)) == ("joker-set-locked", 1)
    drop_on(editor, "R5", "rack", "J")
    assert (said(editor), padlocks(editor)) == ("joker-free", 0)
    editor.handle(Drop((piece(editor, "R7", "table").key,), FREE_PLACE))
    assert len(editor.draft) == 4


def test_padlock_stays_until_the_tile_that_frees_the_joker_joins_its_set():
    editor = editor_for(RUMMIKUB, locked("Y9 R9 K1", "Y7 Y8 J, K9 B9 J"))
    editor.handle(Drop((piece(editor, "Y9", "rack").key,), FREE_PLACE))
    assert padlocks(editor) == 2
    editor.handle(Send((piece(editor, "R9", "rack").key,)))
    drop_on(editor, "R9", "table", "B9")
    assert padlocks(editor) == 1


def test_locked_set_moves_whole_and_grows_but_its_joker_keeps_its_place():
    editor = editor_for(RUMMIKUB, locked("R3 R8 K1", "R5 R6 J"))
    editor.handle(Drop(editor.display().outlines[0].keys, Place("table", 2, 8)))
    drop_on(editor, "R3", "rack", "R5", -1)
    assert said(editor) == "joker-set-locked"
    editor.handle(Send((piece(editor, "R8", "rack").key,)))
    assert write_sets(editor.handle(Command(COMMIT)).move.table) == "R5 R6 J R8"


def shared_cases():
    return [
        locked(each["rack"], each["table"], opened=each["opened"], box=each["rules"]["box"])
        for each in cases("rummikub-locked-solve")[::3]
    ]


@pytest.mark.parametrize("name", BOTS)
def test_bot_breaks_no_lock(name):
    states = shared_cases()
    states += [replace(each, pool=()) for each in states[::4]]
    moves = [BOTS[name](RUMMIKUB.view(each, 0), Random(1), Limit()) for each in states]
    assert any(
        RUMMIKUB.apply(*pair).table != pair[0].table for pair in zip(states, moves, strict=True)
    )
    for state, move in zip(states, moves, strict=True):
        RUMMIKUB.apply(state, move)


@pytest.mark.parametrize("is_begun", [False, True])
def test_hints_lead_to_a_legal_turn(is_begun):
    ended = 0
    for state in shared_cases():
        client = first_player_at(state)
        if is_begun:
            client.handle(Drop((state.racks[0][-1].id,), FREE_PLACE))
        ask_for_hint(client)
        if said(client).startswith("can-"):
            while client.editor.state.hint:
                client.handle(Command(HINT))
            submission = client.handle(Command(COMMIT))
            assert isinstance(submission, Submission)
            ended += RUMMIKUB.apply(state, submission.move).turn
    assert ended > 5


def test_review_counts_only_what_the_locks_allow():
    views = [
        RUMMIKUB.view(rummikub("K7 B7", "K1", table="R4 J R6 R7", jokers=x), 0)
        for x in ("free", "locked")
    ]
    assert [RUMMIKUB.coach().most(each, Limit()) for each in views] == [2, 0]


def test_large_rack_beside_a_locked_set_of_jokers_takes_little_work():
    box = [Face(colour, number) for colour in COLOURS for number in NUMBERS] * 3
    rack, jokers = tuple(Random(0).sample(box, 60)), (JOKER,) * 3
    assert len(solve_with(jokers, (), rack, Limit(BOT_WORK // 20), [jokers]).played) == 55


def test_set_that_stays_locked_is_not_tried_again_for_each_swap_of_another():
    rack = read_tiles(
        """K1 K2 K2 K3 K4 K4 K5 K6 K8 K8 K9 K9 K9 K11 K11 K12 K12 K12 R1 R1 R1 R2 R3 R4 R4 R4 R5 R6
        R6 R7 R7 R8 R8 R9 R11 R11 R12 R13 R13 R13 B1 B1 B3 B3 B3 B4 B4 B5 B6 B7 B7 B8 B8 B9 B10 B10
        B11 B11 B11 B13 B13 Y1 Y1 Y2 Y2 Y2 Y4 Y5 Y6 Y7 Y8 Y8 Y10 Y10 Y10 Y11 Y11 Y13 Y13 Y13"""
    )
    sets = read_sets("R9 J R11, J J J, Y3-6, Y4-7")
    assert len(solve_with(sum(sets, ()), (), rack, Limit(500_000), sets[:2]).played) == 71


def test_joker_that_was_swapped_is_let_go_while_the_other_holds_its_set():
    table, (five,) = read_position("R4 J J R7", "R5", 160)
    ((four, first, second, seven),) = table
    turn = Turn(table, (five,), True, Rules(box=160, jokers="locked"))
    assert held_sets(turn, ((four, five, second, seven), (first,))) == ((four, second, seven),)
