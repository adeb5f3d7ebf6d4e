"""Sprints in the window, and the sums that they record."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import permutations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTextToSpeech import QTextToSpeech
from PySide6.QtWidgets import QPlainTextEdit, QPushButton

from qtapp.core.facts import Fact
from qtapp.core.opponents import word_of
from qtapp.core.players import Player
from qtapp.games.quatrops.calculation import work_out
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.notation import write_play
from qtapp.games.quatrops.rules import Rules
from qtapp.learning.mastery import Answer, Mastery
from qtapp.sprints.path import LEVELS
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint
from qtapp.storage.paths import household_file
from qtapp.storage.settings import LANGUAGES, SETTINGS
from qtapp.ui.screens.progress.tables_grid import TablesGrid
from qtapp.ui.widgets import speech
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


def open_path(me, age="Older\nor a grown-up"):
    me.window.go_home()
    me.visit("Quatr’Opérations", "The path")
    if me.sheet:
        me.push(age)


def open_sprint(me, sprint, who="The computer"):
    open_path(me)
    me.push("Made to measure…")
    me.window.current.code.setText(sprint.code)
    me.push("Open")
    me.push(who)


def answer_all(me):
    while asked := me.board.client.editor.asked:
        type_in(f"={asked.result}=")


def lay_by_clicks(me, problem):
    editor = me.board.client.editor
    me.click(next(each.id for each in editor.view.hand if each.number == problem.card))
    for step in problem.steps:
        me.click(editor.key_of(step.operation))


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
    assert (me.reads("24 points of 30"), me.reads("Well done!")) == (True, True)
    assert practice_of("").stars == {key: 2}
    assert [each.text() for each in me.sheet.buttons[-2:]] == ["Again", "Next step"]
    me.push("Next step")
    assert me.window.flows.sprints.run.levels == {0: list(LEVELS)[1]}
    me.window.flows.learning.show_progress(person(""), QUATROPS)
    assert me.reads("This week, 1 minute on 1 day, with 8 problems solved and 2 skipped.")


def test_two_cards_of_a_sign_and_a_ten_can_be_typed(me):
    sprints = (Sprint(seed, (Sign.PLUS,), 10, 1000, 1) for seed in range(1000))
    sprint = next(s for s in sprints if [each.value for each in problems(s)[0].draw] == [1, 10])
    open_sprint(me, sprint)
    type_in("x")
    assert me.status == "That operation is not in the draw."
    solve(me, problems(sprint)[0])
    assert me.reads("+ 3 points")


def test_bad_settings_and_a_bad_code_are_explained(me):
    open_path(me)
    me.push("Made to measure…")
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
    open_path(me)
    me.push("My hard sums · 1")
    type_in("7 x3 = 21 =")
    assert practice_of("zoé").facts[Fact(7, "x", 3, 21)].mastery is Mastery.LEARNING


@pytest.mark.parametrize("language", LANGUAGES)
def test_screens_show_the_record_and_fit_the_smallest_window(me, language):
    answer("", HARD, 54, days_ago=2)
    answer("", HARD, 48)
    SETTINGS.change(language=language)
    me.window.resize(me.window.minimumSize())
    me.window.flows.sprints.show_path()
    assert cut_off(me.window) == []
    me.window.flows.learning.show_progress(person(""), QUATROPS)
    assert cut_off(me.window) == []
    assert me.window.findChildren(TablesGrid)[2].cells[8, 7] is Mastery.HARD
    assert me.reads("7\xa0×\xa08\xa0(2\xa0")


def test_phones_can_give_each_child_their_own_hard_sums(me):
    add_answers("Zoé", [Answer(Fact(7, "x", 8, 56), 54, datetime(2026, 1, 1), 3000)])
    open_path(me)
    me.push("On phones…")
    me.sheet.findChild(QPlainTextEdit).setPlainText("Zoé\nTom")
    me.push("Each one’s hard sums first")
    assert cut_off(me.window) == []
    me.push(me.sheet.buttons[-1])
    server = me.window.flows.network.live.server
    for letter, name in zip("ab", ("Zoé", "Tom"), strict=True):
        Tablet(me.qtbot, server.config.port, server.config.code, letter * 16).claim(name)
    (own, *_), usual = (each.problems for each in server.run.work.values())
    assert (own.card, str(own.steps[0]), len(usual)) == (7, "x8", 10)
    assert not me.reads("Pupil")


@pytest.mark.parametrize(
    ("age", "step", "operations", "opponent"),
    [
        ("6 years old\nYear 2 · Grade 1", 0, "+-", "chick"),
        ("8 years old\nYear 4 · Grade 3", 4, "+-x:", "chick"),
        ("10 years old\nYear 6 · Grade 5", 7, "+-x:", "adaptive"),
    ],
)
def test_child_gives_an_age_once_and_starts_at_the_right_place(me, age, step, operations, opponent):
    me.push("Play: Quatr’Opérations")
    me.push(age)
    setup = me.table.table.setup
    assert (setup.rules.operations, word_of(setup.players[1])) == (operations, opponent)
    assert (setup.says_no_play, setup.players[0].in_head) == (True, True)
    me.window.go_home()
    me.visit("Quatr’Opérations", "The path")
    assert me.sheet is None
    me.push("Let’s go!")
    assert me.window.flows.sprints.run.levels == {0: list(LEVELS)[step]}


def test_wrong_age_is_put_right_from_the_path(me):
    me.visit("Quatr’Opérations", "The path")
    for age, step in (("Older", len(LEVELS) - 1), ("7", 2)):
        me.push(next(x for x in me.sheet.findChildren(QPushButton) if age in x.text()))
        assert me.window.current.road.lit == step
        me.push("My age…")


def test_sprint_that_was_left_goes_on_from_home_with_its_points_and_its_line(me):
    open_sprint(me, sprint := replace(LEVELS["+-/6/20"], seed=5))
    first, second, *_ = problems(sprint)
    solve(me, first)
    me.push("Next")
    type_in(str(second.card))
    me.window.go_home()
    me.push("Go on with my sprint")
    assert me.reads("Problem 2 of 10 · 5\xa0points")
    assert me.sees("line") == [str(second.card)]


def test_keypad_stays_put_and_every_wrong_answer_is_said_to_be_wrong(me):
    open_sprint(me, sprint := Sprint(1, (Sign.PLUS,), 6, 20, 1), "I do, in my head")
    lay_by_clicks(me, problems(sprint)[0])
    place = me.button("1").geometry()
    for wrong in (97, 98, 99):
        type_in(f"{wrong}=")
        assert me.status.startswith(f"No, it is not {wrong}.")
    assert (me.button("Tell me").isVisible(), me.button("1").geometry()) == (True, place)
    answer_all(me)
    me.push("Play")
    # The first operation took four tries, which costs the point for all of them too.
    assert (me.reads("+ 1 point"), me.reads("within two tries")) == (True, True)
    assert all(each.result for each in me.board.client.display().notes)


def test_step_past_the_limit_is_shown_and_not_asked_and_earns_its_point(me):
    def way(problem):
        for order in permutations(problem.steps):
            results, failure = work_out(problem.card, order, Rules())
            if not failure and max(results) > 20:
                return problem._replace(steps=order)
        return None

    level = replace(LEVELS["+-/6/20"], count=1)
    sprint = next(x for seed in range(99) if way(*problems(x := replace(level, seed=seed))))
    open_sprint(me, sprint, "I do, in my head")
    lay_by_clicks(me, way(*problems(sprint)))
    answer_all(me)
    me.push("Play")
    assert me.reads("+ 5 points")
    facts = practice_of("").facts
    assert len(facts) < 4
    assert all(max(each.number, each.result) <= 20 for each in facts)


def test_table_of_twelve_is_chosen_and_can_be_typed(me):
    open_path(me)
    for text in (
        "Made to measure…",
        "Add",
        "Subtract",
        "Divide",
        "12",
        "Start",
        "I do, in my head",
    ):
        me.push(text)
    problem = me.window.flows.sprints.run.work[0].problem
    type_in(f"{problem.card} x12 = {problem.target} =")
    me.push("Play")
    assert (problem.target, me.reads("+ 2 points")) == (12 * problem.card, True)


def test_family_phone_goes_on_to_another_sprint_and_home_offers_what_it_left(me):
    open_path(me, "6 years old\nYear 2 · Grade 1")
    me.push("On phones…")
    me.sheet.name.setText("Zoé")
    me.push("OK")
    me.push(me.sheet.buttons[-1])
    server = me.window.flows.network.live.server
    phone = Tablet(me.qtbot, server.config.port, server.config.code).claim("Zoé")
    for problem in server.run.work[0].problems:
        phone.solve(problem)
        phone.command("next")
    assert phone.page["lines"][:2] == ["★★★", "Brilliant!"]
    assert [each["label"] for each in phone.page["commands"][:2]] == ["Next step", "Again"]
    phone.command("next-step")
    phone.solve(server.run.work[0].problems[0])
    for text in ("Back", "Stop it"):
        me.push(text)
    me.window.go_home()
    me.push("Go on with my sprint")
    assert me.window.flows.sprints.run.work[0].problems == server.run.work[0].problems
    assert me.reads("Problem 2 of 10")


def test_task_and_sum_are_read_aloud_where_there_is_a_voice(me, monkeypatch):
    voice, said = QTextToSpeech("mock"), []
    monkeypatch.setattr(speech, "engine", lambda: voice)
    monkeypatch.setattr(voice, "say", said.append)
    open_sprint(me, sprint := Sprint(1, (Sign.MINUS,), 6, 20, 1), "I do, in my head")
    me.push("Read aloud")
    lay_by_clicks(me, problem := problems(sprint)[0])
    assert said[0].startswith(f"Reach {problem.target}.")
    assert said[-1] == f"What is {problem.card} minus {problem.steps[0].value}?"
