"""The exact solver: every calculation that takes a card to the number on the table."""

from collections.abc import Iterable, Iterator

from qtapp.games.quatrops.calculation import operate
from qtapp.games.quatrops.cards import VALUES, Draw, Step, Steps
from qtapp.games.quatrops.rules import Rules


def calculations(number: int, draw: Draw, target: int, rules: Rules) -> Iterator[Steps]:
    """Yield every legal calculation from one card."""
    for index, operation in enumerate(draw):
        rest = draw[:index] + draw[index + 1 :]
        for value in VALUES if operation.value is None else (operation.value,):
            result = operate(number, operation.sign, value, rules)
            if isinstance(result, int):
                if result == target:
                    yield (Step(operation, value),)
                if rest:
                    for steps in calculations(result, rest, target, rules):
                        yield (Step(operation, value), *steps)


def longest(number: int, draw: Draw, target: int, rules: Rules) -> Steps:
    """The calculation from one card that uses the most operations; empty if there is none."""
    best: Steps = ()
    for steps in calculations(number, draw, target, rules):
        if len(steps) == len(draw):
            return steps
        best = max(best, steps, key=len)
    return best


def solve(hand: Iterable[int], draw: Draw, target: int, rules: Rules) -> tuple[int, Steps] | None:
    """The card and the calculation with the most operations; None if there is no play."""
    best: tuple[int, Steps] | None = None
    for number in dict.fromkeys(hand):
        steps = longest(number, draw, target, rules)
        if len(steps) > (len(best[1]) if best else 0):
            best = number, steps
        if len(steps) == len(draw):
            break
    return best
