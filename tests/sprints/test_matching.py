import pytest

from qtapp.sprints.classes import Pupil
from qtapp.sprints.matching import match_names
from qtapp.sprints.pupil_names import split_name


def matched(pupils, text, answers=None):
    return match_names(pupils, [split_name(each) for each in text.split(", ")], answers or {})


def class_of(text):
    return [x._replace(id=at) for at, x in enumerate(matched([], text).pupils, 1)]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Léa ROUX, Tom BLANC", "Léa MOREL, Léa ROUX", [(0, "Léa M."), (1, "Léa R.")]),
        ("Léa ROUX, Tom BLANC", "MOREL Léa, ROUX Lea", [(0, "Léa M."), (1, "Léa R.")]),
        ("Hugo PETIT", "Hugo BERNARD", [(0, "Hugo B.")]),
        ("Léa ROUX, Léa MOREL", "MOREL Lea", [(2, "Léa M.")]),
        ("Tom, Tom, Zoé", "Tom, Tom, zoé, Max", [(1, "Tom"), (2, "Tom 2"), (3, "Zoé"), (0, "Max")]),
        ("Tom ROY, Tom ROY", "Tom ROY, Tom ROY", [(1, "Tom"), (2, "Tom 2")]),
        ("Léa, Tom", "Léa ROUX, Tom BLANC", [(1, "Léa"), (2, "Tom")]),
        ("Léa R., Léa M.", "Léa MOREL, Léa ROUX", [(2, "Léa M."), (1, "Léa R.")]),
    ],
)
def test_list_finds_the_pupils_who_are_there(before, after, expected):
    pupils, doubts = matched(class_of(before), after)
    assert ([each[:2] for each in pupils], doubts) == (expected, [])


def test_pupil_whom_the_teacher_has_renamed_is_found_and_keeps_that_name():
    renamed = class_of("Léa ROUX")[0]._replace(name="Lili", group=2)
    assert matched([renamed], "Léa ROUX") == ([renamed], [])


@pytest.mark.parametrize(("answer", "expected"), [(0, (1, "Hugo")), (None, (0, "Hugo B."))])
def test_lone_name_that_may_be_a_pupil_is_asked_about(answer, expected):
    pupils = [Pupil(1, "Hugo"), Pupil(2, "Zoé")]
    assert matched(pupils, "Hugo BERNARD").doubts == [(pupils[0], (0,))]
    (pupil,), doubts = matched(pupils, "Hugo BERNARD", {1: answer})
    assert (pupil[:2], doubts) == (expected, [])


def test_family_name_that_is_spelt_otherwise_in_the_same_list_is_asked_about():
    pupils = class_of("Léa ROUX, Tom PETIT, Zoé BLANC")
    assert matched(pupils, "Léa ROUX, Tom PETIT, Zoé BLANK").doubts == [(pupils[2], (2,))]
    assert matched(pupils, "Léa ROUX, Tom PETIT, Zoé BLANC, Zoé BLANK").doubts == []


def test_first_name_that_is_added_alone_may_be_a_second_pupil():
    pupils = class_of("Léa, Tom")
    assert matched(pupils, "Léa").doubts == [(pupils[0], (0,))]
    assert matched(class_of("Léa, Tom, Zoé, Max"), "Léa, Nour").doubts == [(pupils[0], (0,))]
    assert matched(pupils, "Léa", {1: None}).pupils[0][:2] == (0, "Léa 2")
