"""The exact chance that a card can be played on a number, over all the draws that may come.

A set of draws is an integer with one bit for each of the 7 × 7 × 7 × 7 draws.
"""

from collections import defaultdict
from functools import cache
from itertools import product

from qtapp.games.quatrops.calculation import operate
from qtapp.games.quatrops.cards import NUMBERS, VALUES, Sign, pile
from qtapp.games.quatrops.rules import Rules

_COUNT: int = len(pile(Sign.PLUS)) ** len(Sign)
EVERY_DRAW = (1 << _COUNT) - 1


def chance(draws: int) -> float:
    return draws.bit_count() / _COUNT


@cache
def _offering() -> dict[tuple[Sign, int], int]:
    """The draws in which a pile gives a value, by its own card or by its joker."""
    offering: dict[tuple[Sign, int], int] = defaultdict(int)
    for bit, draw in enumerate(product(*map(pile, Sign))):
        for sign, own in draw:
            for value in VALUES if own is None else (own,):
                offering[sign, value] |= 1 << bit
    return offering


@cache
def reach(number: int, negatives: bool) -> list[dict[int, int]]:
    """For each count of operations from 0, the draws that take a card to each target."""
    rules, offering = Rules(negatives=negatives), _offering()
    layer = {(frozenset(Sign), number): EVERY_DRAW}
    reached: list[dict[int, int]] = [{}]
    for _ in Sign:
        before, layer = layer, defaultdict(int)
        for (signs, start), draws in before.items():
            for sign in signs:
                rest = signs - {sign}
                for value in VALUES:
                    result = operate(start, sign, value, rules)
                    if isinstance(result, int) and (rest or result in NUMBERS):
                        layer[rest, result] |= draws & offering[sign, value]
        reached.append(defaultdict(int))
        for (_, result), draws in layer.items():
            if result in NUMBERS:
                reached[-1][result] |= draws
    return reached
