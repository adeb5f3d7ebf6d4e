"""The exact chance that a card can be played on a number, over all the draws that may come."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product

from qtapp.games.quatrops.calculation import operate
from qtapp.games.quatrops.cards import NUMBERS, VALUES, Sign, pile
from qtapp.games.quatrops.rules import Rules


class Odds:
    """A set of draws is an integer with one bit for each draw that the piles can give."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self.reach = rules, cache(self._reach)
        piles = (combinations(pile(Sign(each)), rules.cards_a_pile) for each in rules.operations)
        draws = [sum(parts, ()) for parts in product(*piles)]
        self.every_draw = (1 << len(draws)) - 1
        self._offering: dict[tuple[int, int], int] = defaultdict(int)
        """By place in the draw and value, the draws whose card there has it or is a joker."""
        for bit, draw in enumerate(draws):
            for place, (_, own) in enumerate(draw):
                for value in VALUES if own is None else (own,):
                    self._offering[place, value] |= 1 << bit

    def chance(self, draws: int) -> float:
        return draws.bit_count() / self.every_draw.bit_length()

    def _reach(self, number: int) -> list[dict[int, int]]:
        """For each count of operations from 0, the draws that take a card to each target."""
        signs = self._rules.drawn_signs
        layer = {(frozenset(range(len(signs))), number): self.every_draw}
        reached: list[dict[int, int]] = [{}]
        for _ in signs:
            before, layer = layer, defaultdict(int)
            for (places, start), draws in before.items():
                for place, value in product(places, VALUES):
                    result = operate(start, signs[place], value, self._rules)
                    if isinstance(result, int) and (len(places) > 1 or result in NUMBERS):
                        layer[places - {place}, result] |= draws & self._offering[place, value]
            reached.append(defaultdict(int))
            for (_, result), draws in layer.items():
                if result in NUMBERS:
                    reached[-1][result] |= draws
        return reached


@cache
def odds_of(operations: str, negatives: bool) -> Odds:
    return Odds(Rules(negatives=negatives, operations=operations))
