"""Numbers to reach with all four operations, graded by how much there is to work out."""

from typing import NamedTuple

from qtapp.core.chance import Chance
from qtapp.core.coach import Grade
from qtapp.games.quatrops.calculation import work_out
from qtapp.games.quatrops.cards import Draw, Operation, Sign
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.solver import Ways


class _Recipe(NamedTuple):
    cards: int
    highest_card: int
    values: tuple[int, ...]
    has_joker: bool
    solutions: range
    peak: range
    """The largest number on the way, in the solution that stays lowest."""


_RECIPES = {
    Grade.EASY: _Recipe(1, 10, (1, 2, 3), False, range(3, 25), range(13)),
    Grade.MEDIUM: _Recipe(2, 20, (2, 3, 4, 5, 6), False, range(1, 5), range(13, 37)),
    Grade.HARD: _Recipe(3, 26, (2, 3, 4, 5, 6), True, range(1, 3), range(37, 200)),
}


def try_puzzle(grade: Grade, chance: Chance) -> tuple[list[int], Draw, int] | None:
    """A hand, a draw, and the number to reach."""
    recipe, rules = _RECIPES[grade], Rules()
    target, *hand = chance.shuffled(range(1, recipe.highest_card + 1))[: recipe.cards + 1]
    joker = chance.fork("joker").shuffled(Sign)[0] if recipe.has_joker else None
    draw = tuple(
        Operation(sign, None if sign is joker else chance.fork(sign).shuffled(recipe.values)[0])
        for sign in Sign
    )
    ways = Ways(draw, target, rules)
    peaks = [
        max(number, *work_out(number, steps, rules).results)
        for number in hand
        for steps in ways.calculations(number)
        if len(steps) == len(Sign)
    ]
    is_fit = len(peaks) in recipe.solutions and min(peaks) in recipe.peak
    return (hand, draw, target) if is_fit else None
