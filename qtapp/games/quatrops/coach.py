"""Quatr'Opérations as it is taught: a play is as large as the operations that it uses."""

from collections.abc import Sequence
from itertools import count

from qtapp.core.chance import Chance
from qtapp.core.coach import Coach, Exercise, Finding, Grade
from qtapp.core.errors import BadInput, Reason
from qtapp.core.limit import Limit
from qtapp.core.questions import Position
from qtapp.games.quatrops.cards import ANY_NUMBERS, ANY_VALUES, NUMBERS, Card, Draw, Sign, pile
from qtapp.games.quatrops.notation import read_draw, read_hand, read_number, read_steps
from qtapp.games.quatrops.puzzles import try_puzzle
from qtapp.games.quatrops.rules import FULL_HAND, Reward, read_rules
from qtapp.games.quatrops.solver import solve
from qtapp.games.quatrops.state import Dealt, Move, Play, State, View

ANY_CARDS = "sprint"
"""The switch of a position whose cards need not be those of the box."""


def position_of(hand: Sequence[int], draw: Draw, target: int, **rules: object) -> Position:
    texts = {"hand": " ".join(map(str, hand)), "ops": " ".join(map(str, draw))}
    return Position({**texts, "target": str(target)}, {}, rules)


def _read_any_draw(text: str) -> Draw:
    return tuple(step.operation for step in read_steps(text, ANY_VALUES))


class QuatropsCoach(Coach[State, View, Move]):
    """What a position does not name is filled in from the deck."""

    unit = "operations"

    def size(self, view: View, move: Move) -> int:
        return len(move.steps) if isinstance(move, Play) else 0

    def most(self, view: View, limit: Limit) -> int:
        limit.spend()
        best = solve((card.number for card in view.hand), view.draw, view.top.number, view.rules)
        return len(best[1]) if best else 0

    def wins(self, view: View, size: int) -> bool:
        return len(view.hand) == 1 and Reward.of(size) is not Reward.TAKE_A_CARD

    def set_up(self, position: Position) -> State:
        rules, ids = read_rules(position.rules), count()
        has_any_cards = position.switches.get(ANY_CARDS, False)
        numbers = ANY_NUMBERS if has_any_cards else NUMBERS
        hand = tuple(Card(each, next(ids)) for each in read_hand(position.text("hand"), numbers))
        if not 0 < len(hand) <= FULL_HAND:
            raise BadInput(f"a hand has 1 to {FULL_HAND} cards", Reason("not-a-hand"))
        ops, size = position.text("ops"), rules.cards_a_pile
        draw = _read_any_draw(ops) if has_any_cards else read_draw(ops, rules.drawn_signs)
        face_up = (draw[at : at + size] for at in range(0, len(draw), size))
        if len(read_hand(position.text("target"), numbers)) != 1:
            raise BadInput("there is one number to reach", Reason("not-a-target"))
        top = Card(read_number(position.text("target"), numbers), next(ids))
        rest = tuple(Card(number, next(ids)) for number in rules.numbers[len(hand) + 1 :])
        return State(
            rules=rules,
            hands=(hand, rest[:FULL_HAND]),
            stock=rest[FULL_HAND:],
            top=top,
            under=(),
            piles=tuple((*up, *(x for x in pile(up[0].sign) if x not in up)) for up in face_up),
            turn=0,
            last=Dealt(0),
            chance=Chance("position"),
        )

    def position(self, view: View) -> Position:
        hand = [card.number for card in view.hand]
        rules = {"negatives": view.rules.negatives, "operations": view.rules.operations}
        return position_of(hand, view.draw, view.top.number, **rules)

    def try_puzzle(self, grade: Grade, chance: Chance, limit: Limit) -> Exercise | None:
        limit.spend()
        found = try_puzzle(grade, chance)
        return found and Exercise(position_of(*found), len(Sign))

    def tally(self, findings: Sequence[Finding]) -> dict[str, int]:
        return {
            **super().tally(findings),
            "fours_found": sum(1 for each in findings if each.played == len(Sign)),
            "fours_possible": sum(1 for each in findings if each.best == len(Sign)),
        }


COACH = QuatropsCoach()
