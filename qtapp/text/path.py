"""The steps of the path, in a child's words."""

from typing import NamedTuple

from qtapp.sprints.path import AGES
from qtapp.text.language import translate


class StepText(NamedTuple):
    """`sign` is a character or two, for a disc."""

    sign: str
    name: str
    description: str


def step_texts() -> list[StepText]:
    """One for each level of the path."""
    return [
        StepText("+", translate("Path", "Add"), translate("Path", "Plus, up to 20")),
        StepText("−", translate("Path", "Take away"), translate("Path", "Minus, up to 20")),
        StepText("±", translate("Path", "Up to 20"), translate("Path", "Plus and minus, up to 20")),
        StepText(
            "±", translate("Path", "Up to 100"), translate("Path", "Plus and minus, up to 100")
        ),
        StepText("×", translate("Path", "Multiply"), translate("Path", "The tables of 2 to 5")),
        StepText(
            translate("Path", "÷"),
            translate("Path", "Share"),
            translate("Path", "Dividing by 2 to 5"),
        ),
        StepText("3", translate("Path", "Three signs"), translate("Path", "Plus, minus and times")),
        StepText(
            "4", translate("Path", "Four signs"), translate("Path", "All four signs, up to 60")
        ),
        StepText(
            "★", translate("Path", "The summit"), translate("Path", "All the tables, up to 100")
        ),
    ]


def age_names() -> list[tuple[str, str]]:
    """For each age that is offered, its words and its school year."""
    years = (
        translate("Path", "Year 2 · Grade 1"),
        translate("Path", "Year 3 · Grade 2"),
        translate("Path", "Year 4 · Grade 3"),
        translate("Path", "Year 5 · Grade 4"),
        translate("Path", "Year 6 · Grade 5"),
    )
    ages = [translate("Path", "{age} years old").format(age=age) for age in AGES]
    older = translate("Path", "Older"), translate("Path", "or a grown-up")
    return [*zip(ages, years, strict=False), older]


def problem_title(number: int, count: int) -> str:
    return translate("Sprints", "Problem {number} of {count}").format(number=number, count=count)
