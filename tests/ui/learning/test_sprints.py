"""Sprints in the window, and the sums that they record."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from qtapp.core.facts import Fact
from qtapp.core.players import Player
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.notation import write_play
from qtapp.learning.mastery import Answer, Mastery
from qtapp.sprints.path import LEVELS
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint
from qtapp.storage.paths import household_file
from qtapp.storage.settings import LANGUAGES, SETTINGS
from qtapp.ui.screens.progress.tables_grid import TablesGrid
from tests.net.pupils import Tablet
from tests.positions import QUATROPS, quatrops
from tests.records import (
    add_answers,
    add_record,
    person,
    practice_of,
)
from tests.ui.test_keyboard import type_in
from tests.ui.test_languages import cut_off

HARD = Fact(7, "x", 8, 56)


def answer(name, fact, given, days_ago=0):
    when = datetime.now() - timedelta(days_ago)
    add_answers(name, [Answer(fact, given, when, 2000)])


def open_sprint(me, sprint):
    me.visit("Quatr’Opérations", "The path")
    me.window.current.code.setText(sprint.code)
    me.push("Open")
    me.push("The computer")


def solve(me, problem):
    type_in(write_play(problem.card, problem.steps))
    me.key(Qt.Key.Key_Return)


def test_level_is_played_for_points_and_keeps_its_stars(me):
    key, level = next(iter(LEVELS.items()))
    open_sprint(me, sprint := replace(level, seed=5))
    for problem in problems(sprint)[:8]:
        solve(me, problem)
        assert me.reads("+ 3 points")
        me.push("Next")
    me.window.remake()
    assert me.reads("Problem 9 of 10 · 24\xa0points")
    for _ in range(2):
        me.push("Skip")
        assert me.reads("Here is one way")
        me.push("Next")
    assert (me.reads("24 points of 30"), me.reads(sprint.code)) == (True, True)
    assert practice_of("").stars == {key: 2}


def test_two_cards_of_a_sign_and_a_ten_can_be_typed(me):
    sprints = (Sprint(seed, (Sign.PLUS,), 10, 1000, 1) for seed in range(1000))
    sprint = next(s for s in sprints if [each.value for each in problems(s)[0].draw] == [1, 10])
    open_sprint(me, sprint)
    type_in("x")
    assert me.status == "That operation is not in the draw."
    solve(me, problems(sprint)[0])
    assert me.reads("+ 3 points")


def test_bad_settings_and_a_bad_code_are_explained(me):
    me.visit("Quatr’Opérations", "The path")
    me.push("Open")
    assert me.reads("That is not a sprint’s code.")
    form = me.window.current.form
    for box in form.signs.values():
        box.setChecked(False)
    me.push("Start")
    assert me.reads("Choose at least one operation.")
    form.signs[Sign.TIMES].setChecked(True)
    form.largest.setValue(10)
    me.push("Start")
    assert me.reads("These settings give only 3 problems.")


def test_slip_of_an_unfinished_game_is_recorded_and_comes_back_as_a_hard_sum(me):
    add_record(
        "Zoé",
    )
    me.sit(quatrops("7", "1", target=22), Player(name="Zoé", in_head=True), Player("casual"))
    type_in("7 x3 = 22 = 21 =")
    with closing(sqlite3.connect(household_file())) as database:
        rows = database.execute("SELECT number, sign, value, given, is_first FROM answers")
        assert rows.fetchall() == [(7, "x", 3, 22, 1), (7, "x", 3, 21, 0)]
    me.window.go_home()
    me.visit("Quatr’Opérations", "The path")
    me.push("My hard sums: 1 sum today")
    type_in("7 x3 = 21 =")
    assert practice_of("zoé").facts[Fact(7, "x", 3, 21)].mastery is Mastery.LEARNING


@pytest.mark.parametrize("language", LANGUAGES)
def test_screens_show_the_record_and_fit_the_smallest_window(me, language):
    answer("", HARD, 54, days_ago=2)
    answer("", HARD, 48)
    SETTINGS.change(language=language)
    me.window.resize(me.window.minimumSize())
    me.window.flows.sprints.show_choice()
    assert cut_off(me.window) == []
    me.window.flows.learning.show_progress(person(""), QUATROPS)
    assert cut_off(me.window) == []
    assert me.window.findChild(TablesGrid).cells[8, 7] is Mastery.HARD
    assert me.reads("7\xa0×\xa08\xa0(2\xa0")


def test_phones_can_give_each_child_their_own_hard_sums(me):
    add_answers("Zoé", [Answer(Fact(7, "x", 8, 56), 54, datetime(2026, 1, 1), 3000)])
    me.visit("Quatr’Opérations", "The path")
    me.push("On phones…")
    me.sheet.findChild(QPlainTextEdit).setPlainText("Zoé\nTom")
    me.push("Whoever has hard sums does those instead")
    assert cut_off(me.window) == []
    me.push(me.sheet.buttons[-1])
    server = me.window.flows.network.live.server
    for letter, name in zip("ab", ("Zoé", "Tom"), strict=True):
        Tablet(me.qtbot, server.config.port, server.config.code, letter * 16).claim(name)
    (own,), usual = (each.problems for each in server.run.work.values())
    assert (own.card, str(own.steps[0]), len(usual)) == (7, "x8", 10)
