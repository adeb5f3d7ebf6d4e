from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from qtapp.core.chance import Chance
from qtapp.core.errors import BadInput
from qtapp.games.quatrops.calculation import faults, work_out
from qtapp.games.quatrops.cards import Operation, Sign
from qtapp.games.quatrops.rules import Rules
from qtapp.sprints.path import LEVELS, key_of, sprint_of, stars
from qtapp.sprints.problems import problem_around, problems
from qtapp.sprints.settings import Sprint, read_code, read_operations, usual_largest

KINDS = [each for size in range(1, 5) for each in combinations(Sign, size)]


def is_play(problem, steps):
    return not faults(problem.card, steps, problem.draw, problem.target, Rules())


@pytest.mark.parametrize(
    "sprint",
    [
        *(
            Sprint(3, each, up_to, top, 20)
            for each in KINDS
            for up_to, top in ((6, 100), (10, 1000))
        ),
        *LEVELS.values(),
    ],
)
def test_every_problem_has_a_play_that_needs_its_whole_draw(sprint):
    found = problems(sprint)
    assert len({(each.draw, each.target) for each in found}) == sprint.count
    for each in found:
        signs = sorted(sprint.operations * (2 if len(sprint.operations) <= 2 else 1))
        assert sorted(operation.sign for operation in each.draw) == signs
        assert all(operation.value <= sprint.up_to for operation in each.draw)
        assert each.card in each.hand
        assert each.target not in each.hand
        assert len(each.hand) <= 3
        assert len(each.steps) == len(each.draw)
        assert is_play(each, each.steps)
        assert not any(is_play(each, fewer) for fewer in combinations(each.steps, len(signs) - 1))
        assert max(*each.hand, *work_out(each.card, each.steps, Rules()).results) <= sprint.largest


def test_settings_that_allow_too_few_are_refused_with_the_count():
    sprint = Sprint(1, (Sign.PLUS,), 2, 10, 7)
    assert len(problems(sprint)) == 7
    with pytest.raises(BadInput, match="only 7 different problems, not 8"):
        problems(replace(sprint, count=8))


def test_code_gives_the_sprint_back_however_it_is_typed():
    luck = Random(1)
    for _ in range(200):
        numbers = luck.randint(2, 10), luck.randint(10, 1000), luck.randint(1, 50)
        sprint = Sprint(luck.randrange(1000), luck.choice(KINDS), *numbers)
        typed = sprint.code.lower().replace("-", " ").replace("o", "0").replace("i", "1")
        assert read_code(sprint.code) == read_code(f" {typed}\n") == sprint


@pytest.mark.parametrize("typed", ["", "VMRC", "VMRC-3CMY", "VMRC-3CMZ-VMRC-3CMZ", "éééé-éééé"])
def test_wrong_code_is_refused(typed):
    with pytest.raises(BadInput, match="not a sprint's code"):
        read_code(typed)


@pytest.mark.parametrize(("number", "sign", "value"), [(7, "x", 8), (13, "-", 6), (42, ":", 6)])
def test_problem_around_a_sum_cannot_be_solved_without_it(number, sign, value):
    operation = Operation(Sign(sign), value)
    for seed in range(20):
        problem = problem_around(number, operation, Chance(str(seed)))
        orders = (each for size in (1, 2) for each in permutations(problem.steps, size))
        assert {each[0].operation for each in orders if is_play(problem, each)} == {operation}


def test_points_and_stars():
    problem = problems(Sprint())[0]
    assert list(map(problem.points, range(5))) == [0, 1, 2, 3, 5]
    assert [stars(points, 50) for points in (24, 25, 35, 45)] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("signs", "tables"), [("x", (7,)), (":", (2, 5, 10)), ("+-", (3, 12)), ("+-x:", (2, 3, 11))]
)
def test_chosen_tables_are_the_very_cards_and_go_round_when_few(signs, tables):
    sprint = Sprint(3, read_operations(signs), 6, usual_largest(tables), 50, tables)
    found = problems(sprint)
    assert (len(found), read_code(sprint.code.lower()), sprint_of(key_of(sprint), 3, 50)) == (
        50,
        sprint,
        sprint,
    )
    for each in found:
        assert "".join(card.sign for card in each.draw) == signs
        assert {card.value for card in each.draw} <= set(tables)
        assert each.card > 1
    alike = [(each.draw, each.target) for each in found]
    assert len(set(alike[: len(set(alike))])) == len(set(alike))


def test_facts_of_the_table_come_before_larger_products():
    found = problems(Sprint(1, (Sign.TIMES,), count=9, tables=(2,)))
    assert sorted(each.card for each in found) == list(range(2, 11))


@pytest.mark.parametrize(
    ("signs", "largest", "setting"), [("x", 10, "largest"), ("+-", 100, "tables")]
)
def test_tables_that_give_no_problem_name_the_setting_to_change(signs, largest, setting):
    with pytest.raises(BadInput, match=setting):
        problems(Sprint(1, read_operations(signs), largest=largest, tables=(7,)))
