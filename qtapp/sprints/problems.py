"""Makes a sprint's problems. A later release must give the same ones for the same sprint."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, islice, permutations, product
from typing import NamedTuple

from qtapp.core.chance import Chance
from qtapp.core.coach import Exercise
from qtapp.core.errors import BadInput, Reason
from qtapp.core.facts import Fact
from qtapp.games.quatrops.calculation import operate
from qtapp.games.quatrops.cards import Card, Draw, Operation, Sign, Step, Steps
from qtapp.games.quatrops.coach import ANY_CARDS, position_of
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.sums import sums
from qtapp.sprints.settings import LARGEST, Sprint

_MOST_CARDS = 3
_USUAL_TABLES = 10
_DECOYS_WITHIN = 9
_MOST_NEEDLESS = 50
"""After so many plays in a row with a needless card, a draw is given up: its cards cancel out."""
_INVERSES = ((Sign.PLUS, Sign.MINUS), (Sign.TIMES, Sign.DIVIDE))
_RULES = Rules()


class Problem(NamedTuple):
    """`steps` use the whole draw, and take `card`, which is in the hand, to the target."""

    hand: tuple[int, ...]
    draw: Draw
    target: int
    card: int
    steps: Steps
    largest: int = LARGEST[-1]
    """A step that goes past it is shown, and not asked."""

    def points(self, operations: int, guessed: int = 0) -> int:
        """One for each operation that was not guessed, and one more if that is the whole draw."""
        earned = operations - guessed
        return earned + 1 if earned == len(self.draw) else earned

    @property
    def most_points(self) -> int:
        return self.points(len(self.draw))

    @property
    def operations(self) -> Steps:
        """The faces of the draw."""
        return tuple(map(Step.of, self.draw))

    @property
    def exercise(self) -> Exercise:
        """Any play solves it."""
        position = position_of(self.hand, self.draw, self.target)
        return Exercise(replace(position, switches={ANY_CARDS: True}), 1, self.largest)


def problems(sprint: Sprint) -> tuple[Problem, ...]:
    """No two have the same draw and target, unless chosen tables give too few.

    Raises `BadInput` if there are not enough.
    """
    chance, count = Chance(f"sprint/{sprint.seed}"), sprint.count
    draws = chance.fork("draws").shuffled(_draws(sprint))
    cards = range(2 if sprint.tables else 1, sprint.largest + 1)

    def made(is_wanted: Callable[[Problem], bool]) -> Iterator[Problem]:
        return _in_turn(
            filter(is_wanted, _with_draw(draw, cards, chance.fork(*map(str, draw))))
            for draw in draws
        )

    if sprint.tables:
        is_taught = partial(_is_taught, max(_USUAL_TABLES, *sprint.tables))
        found = list(islice(chain(made(is_taught), made(lambda x: not is_taught(x))), count))
        found = _going_round(found, sprint, chance)
    elif len(found := list(islice(made(lambda _: True), count))) < count:
        raise BadInput(
            f"these settings allow only {len(found)} different problems, not {count}; "
            "raise up-to or largest, or lower count",
            Reason("too-few", {"count": len(found)}),
        )
    # With one operation, the whole task is to choose the card.
    least = _MOST_CARDS - 1 if len(found[0].draw) == 1 else 0
    return tuple(
        _with_decoys(each, max(least, at * _MOST_CARDS // count), sprint.largest, chance.fork(at))
        for at, each in enumerate(found)
    )


def _is_taught(most: int, problem: Problem) -> bool:
    """Whether each of its products and divisions is in tables that go up to `most`."""
    return all(
        min(number, result) <= most
        for number, step, result in sums(Line(Card(problem.card, 0), problem.steps), _RULES)
        if step.operation.sign in _INVERSES[1]
    )


def _going_round(found: list[Problem], sprint: Sprint, chance: Chance) -> list[Problem]:
    """Again and again in a new order, with none twice in a row."""
    if not found:
        if len(sprint.tables) == 1 and sprint.operations in _INVERSES:
            message = "these cards only undo each other; add to tables, or change operations"
            raise BadInput(message, Reason("cards-cancel"))
        raise BadInput("these settings give no problem; raise largest", Reason("no-problem"))
    every = list(found)
    while len(every) < sprint.count:
        again = chance.fork("again", len(every)).shuffled(found)
        every += again[::-1] if again[0] == every[-1] else again
    return every[: sprint.count]


def problems_around(facts: Sequence[Fact], chance: Chance) -> tuple[Problem, ...]:
    """Each fact as the first step of a problem.

    A child who has missed no product and no division may not know them, and gets the sum alone.
    """
    signs = tuple(Sign) if any(each.sign in _INVERSES[1] for each in facts) else ()
    return tuple(
        problem_around(x.number, Operation(Sign(x.sign), x.value), chance.fork(at), signs)
        for at, x in enumerate(chance.shuffled(facts))
    )


def problem_around(
    number: int, operation: Operation, chance: Chance, signs: Iterable[Sign] = Sign
) -> Problem:
    """One that begins with this sum, and cannot be solved in the other order."""
    others = (Operation(sign, value) for sign in signs for value in (2, 3))
    orders = [(operation, each) for each in chance.shuffled(others)]
    for largest, order in product((Sprint.largest, LARGEST[-1]), orders):
        target = _result(number, order, largest)
        shortcuts = (_result(number, each, LARGEST[-1]) for each in ((), order[1:], order[::-1]))
        if target and target not in shortcuts:
            return _problem(number, order, target)
    result = operate(number, operation.sign, operation.value or 0, _RULES)
    # The result is in sight, so the task is to find the card.
    return _with_decoys(
        _problem(number, (operation,), int(result)), 2, LARGEST[-1], chance.fork("decoys")
    )


def _problem(card: int, order: Draw, target: int) -> Problem:
    draw = sorted(order, key=lambda each: (list(Sign).index(each.sign), each.value))
    return Problem((card,), tuple(draw), target, card, tuple(map(Step.of, order)))


def _draws(sprint: Sprint) -> list[Draw]:
    """With no × 1 or ÷ 1 and, where the values leave a choice, no card that undoes another."""
    each_kind = 2 if len(sprint.operations) <= 2 and not sprint.tables else 1
    piles = (
        [
            Operation(sign, value)
            for value in sprint.tables or range(1 if sign in _INVERSES[0] else 2, sprint.up_to + 1)
        ]
        for sign in sprint.operations
    )
    draws = [sum(parts, ()) for parts in product(*(combinations(p, each_kind) for p in piles))]
    return [draw for draw in draws if not _has_inverse_pair(draw)] or draws


def _has_inverse_pair(draw: Draw) -> bool:
    return any(
        (one.sign, other.sign) in _INVERSES and one.value == other.value
        for one, other in combinations(draw, 2)
    )


def _with_draw(draw: Draw, cards: range, chance: Chance) -> Iterator[Problem]:
    """One problem for each target that this draw can reach with no needless card."""
    orders, targets = chance.fork("orders").shuffled(permutations(draw)), set()
    needless, largest = 0, cards[-1]
    for card in chance.fork("cards").shuffled(cards):
        for order in orders:
            target = _result(card, order, largest)
            if target is None or target in targets:
                continue
            shorter = (each for size in range(len(order)) for each in combinations(order, size))
            if all(_result(card, each, LARGEST[-1]) != target for each in shorter):
                targets.add(target)
                needless = 0
                yield _problem(card, order, target)
            elif (needless := needless + 1) == _MOST_NEEDLESS:
                return


def _result(number: int, operations: Sequence[Operation], largest: int) -> int | None:
    """None unless every step gives a whole number from 1 to `largest`."""
    for sign, value in operations:
        result = operate(number, sign, value or 0, _RULES)
        if not (isinstance(result, int) and 1 <= result <= largest):
            return None
        number = result
    return number


def _in_turn(sources: Iterable[Iterator[Problem]]) -> Iterator[Problem]:
    """The first of each source, then the second of each, and so on."""
    while sources:
        unfinished = []
        for source in sources:
            if problem := next(source, None):
                unfinished.append(source)
                yield problem
        sources = unfinished


def _with_decoys(problem: Problem, count: int, largest: int, chance: Chance) -> Problem:
    card = problem.card
    near = range(max(1, card - _DECOYS_WITHIN), min(largest, card + _DECOYS_WITHIN) + 1)
    decoys = chance.shuffled(each for each in near if each not in (card, problem.target))
    return problem._replace(hand=tuple(sorted((card, *decoys[:count]))), largest=largest)
