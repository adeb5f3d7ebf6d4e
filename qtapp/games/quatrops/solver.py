"""The exact solver: every calculation that takes a card to the number on the table."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from qtapp.games.quatrops.calculation import operate
from qtapp.games.quatrops.cards import VALUES, Draw, Sign, Step, Steps
from qtapp.games.quatrops.rules import Rules


def _before(result: int, sign: Sign, value: int) -> int:
    """The only number that this step could take to the result."""
    if sign is Sign.PLUS:
        return result - value
    if sign is Sign.MINUS:
        return result + value
    return result // value if sign is Sign.TIMES else result * value


def _first_steps(operations: Draw) -> Iterator[tuple[Step, int, Draw]]:
    for place, operation in enumerate(operations):
        rest = operations[:place] + operations[place + 1 :]
        for value in VALUES if operation.value is None else (operation.value,):
            yield Step(operation, value), value, rest


class Ways:
    """The ways to one target with one draw.

    It works back from the target once, for all cards, so that no search meets a dead end.
    """

    def __init__(self, draw: Draw, target: int, rules: Rules) -> None:
        self._draw, self._rules = draw, rules
        self._starts: dict[Draw, set[int]] = {(): {target}}
        """For some operations, the numbers that all of them together take to the target."""
        for count in range(1, len(draw)):
            for used in combinations(draw, count):
                self._starts[used] = {
                    number
                    for step, value, rest in _first_steps(used)
                    for result in self._starts[rest]
                    for number in (_before(result, step.operation.sign, value),)
                    if operate(number, step.operation.sign, value, rules) == result
                }

    def calculations(self, number: int) -> Iterator[Steps]:
        """Yield every legal calculation from one card, the longest first."""
        for count in range(len(self._draw), 0, -1):
            for used in combinations(self._draw, count):
                yield from self._using(number, used)

    def _using(self, number: int, operations: Draw) -> Iterator[Steps]:
        if not operations:
            yield ()
        for step, value, rest in _first_steps(operations):
            result = operate(number, step.operation.sign, value, self._rules)
            if isinstance(result, int) and result in self._starts[rest]:
                for steps in self._using(result, rest):
                    yield (step, *steps)


def solve(hand: Iterable[int], draw: Draw, target: int, rules: Rules) -> tuple[int, Steps] | None:
    """The card and the calculation with the most operations; None if there is no play."""
    ways = Ways(draw, target, rules)
    plays = [(number, steps) for number in hand if (steps := next(ways.calculations(number), ()))]
    return max(plays, key=lambda play: len(play[1]), default=None)
