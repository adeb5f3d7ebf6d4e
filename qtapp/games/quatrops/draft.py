"""The half-built turn: the line of cards that the player in turn is laying out."""

from dataclasses import dataclass, replace

from qtapp.games.quatrops.calculation import Working, work_out
from qtapp.games.quatrops.cards import VALUES, Card, Operation, Step, Steps
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.state import Play


@dataclass(frozen=True)
class Line:
    """A Number card and operations in order. Either may come first."""

    card: Card | None = None
    steps: Steps = ()
    is_face_down: bool = False
    """It is another player's, and has a card that may not be seen yet."""

    def as_others_see_it(self) -> "Line":
        """Otherwise a player who tries each card in turn would show the whole hand."""
        steps = (x if x.value in VALUES else Step.of(x.operation) for x in self.steps)
        return Line(None, tuple(steps), self.is_face_down or self.card is not None)

    @property
    def move(self) -> Play | None:
        return Play(self.card, self.steps) if self.card else None

    @property
    def operations(self) -> list[Operation]:
        return [step.operation for step in self.steps]

    @property
    def open_joker(self) -> Operation | None:
        """The first joker that has no value yet."""
        return next((step.operation for step in self.steps if step.value is None), None)

    def working(self, rules: Rules) -> Working:
        return work_out(self.card.number, self.steps, rules) if self.card else Working((), None)

    def with_card(self, card: Card | None) -> "Line":
        return replace(self, card=card)

    def with_operation(self, operation: Operation, place: int) -> "Line":
        """Add an operation, or move one that is there already; a joker keeps its value."""
        step = next((each for each in self.steps if each.operation == operation), None)
        others = self.without(operation).steps
        return replace(self, steps=(*others[:place], step or Step.of(operation), *others[place:]))

    def without(self, operation: Operation) -> "Line":
        return replace(
            self, steps=tuple(step for step in self.steps if step.operation != operation)
        )

    def with_value(self, joker: Operation, value: int) -> "Line":
        steps = (Step(joker, value) if step.operation == joker else step for step in self.steps)
        return replace(self, steps=tuple(steps))
