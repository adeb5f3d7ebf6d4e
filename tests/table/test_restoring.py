"""Whatever an editor can reach, it saves and restores exactly."""

import json
from itertools import product
from random import Random

import pytest

from qtapp.core.editor_saving import restore_editor, save_editor
from qtapp.core.gestures import Send, Type
from qtapp.core.players import Pace, Player
from qtapp.core.record import read
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.path import LEVELS
from qtapp.sprints.problems import problems
from qtapp.sprints.runner import Runner
from qtapp.table.client import Client
from tests.gestures import random_gesture
from tests.positions import QUATROPS, RUMMIKUB, quatrops
from tests.table.tables import WoundClock, open_table, table_at

RULE_SETS = [
    *(
        (RUMMIKUB, {"opening": opening, "opening_sets": sets, "play_on": on, "jokers": jokers})
        for opening, sets, on, jokers in product(
            (0, 30), ("any", "one"), (False, True), ("free", "locked")
        )
    ),
    (RUMMIKUB, {"box": 160, "turn_seconds": 15, "timeout_tiles": 0, "target_score": 50}),
    *(
        (QUATROPS, {"numbers": deck, "negatives": negatives, "hand": hand})
        for deck, negatives, hand in product(("1-26", "1-13"), (False, True), (2, 5))
    ),
]


@pytest.mark.parametrize("seed", range(len(RULE_SETS)))
def test_turn_in_a_saved_game_comes_back_under_every_rule_set(seed, caplog):
    (game, options), source = RULE_SETS[seed], Random(seed)
    setup = Setup(game, (Player(in_head=seed % 3 > 0), Player("expert")), options, Pace.INSTANT)
    table = open_table(setup, setup.new_match(seed))
    client = Client(table, [0])
    for step in range(120):
        table.scheduler.wind()
        if table.is_over:
            break
        client.handle(random_gesture(client.display(), source))
        if step % 3 == 0:
            record = read(table.record().to_bytes(), GAMES)
            again = open_table(record.setup, record.replay(), record.extras)
            assert again.editors[0].state == client.editor.state
    assert caplog.records == []


@pytest.mark.parametrize("in_head", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_turn_in_a_sprint_comes_back_at_every_level(level, in_head, caplog):
    source, own, clock = Random(level), problems(LEVELS[level]), WoundClock()
    work = Runner(own, WorkRecord(level), clock, in_head=in_head)
    for step in range(1, 300):
        if work.is_solved or step % 60 == 0:
            work.go_on()
        work.handle(random_gesture(work.client.display(), source))
        if not work.is_solved:
            record = WorkRecord(**json.loads(json.dumps(vars(work.record()))))
            again = Runner(own, record, clock, in_head=in_head)
            assert again.client.editor.state == work.client.editor.state
            assert again.client.display() == work.client.display()
    assert caplog.records == []


def test_sum_that_was_answered_is_not_asked_again_after_two_steps_of_one_sign():
    own = next(
        (each,) for each in problems(LEVELS["+-/10/100"]) if each.steps[0].operation.sign == "+"
    )
    work = Runner(own, WorkRecord(""), WoundClock(), in_head=True)
    first, second = (each for each in own[0].draw if each.sign == "+")
    work.client.handle(Send((work.client.editor.view.hand[0].id,)))
    work.client.handle(Send((work.client.editor.key_of(first),)))
    for character in f"{work.client.editor.draft.card.number + first.value}\r":
        work.client.handle(Type(character))
    work.client.handle(Send((work.client.editor.key_of(second),)))
    again = Runner(own, work.record(), WoundClock(), in_head=True)
    assert len(again.client.editor.draft.steps) == 2
    assert (again.client.editor.asked, again.record().sums) == (work.client.editor.asked, 1)


@pytest.mark.parametrize("saved", [{"history": 3}, "from another hand"])
def test_turn_that_cannot_be_restored_is_logged_and_announced(saved, caplog):
    fresh = table_at(quatrops("3 7", "9"), "human", "human").editors[0]
    if isinstance(saved, str):
        other = table_at(quatrops("4 8", "9"), "human", "human").editors[0]
        saved = save_editor(other.handle(Send((other.view.hand[0].id,)))[0])
    display = restore_editor(fresh, saved).display()
    assert ([each.code for each in display.messages], display.is_warning) == (["draft-lost"], True)
    assert [record.levelname for record in caplog.records] == ["WARNING"]
