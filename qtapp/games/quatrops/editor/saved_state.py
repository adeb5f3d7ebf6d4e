"""What the Quatr'Opérations editor saves, besides its line."""

from collections import Counter
from dataclasses import dataclass, field, replace

from qtapp.core.editor_state import EditorState
from qtapp.games.quatrops.cards import Card, Operation
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor.keyboard import Typing
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.sums import Sum, figure_names, sums

_FAIR_TRIES = 2
_TRIES_KEPT = 3
"""Enough to tell when help is due. Keeping them all would make each save slower."""


@dataclass(frozen=True)
class QuatropsState(EditorState[Line]):
    """`taken` lasts until its player has moved, `figures` for the match, and the rest one turn."""

    answers: tuple[tuple[Sum, int], ...] = ()
    """The first tries at each sum, and the last. A settled sum is not asked again in the turn."""
    tries: int = 0
    """How many there have been in all."""
    told: tuple[Sum, ...] = ()
    """Those whose result the player asked for."""
    entry: str = ""
    """The answer being typed."""
    joker: Operation | None = None
    """The one whose value is being asked for."""
    typing: Typing | None = None
    """None unless the line was last changed from the keyboard."""
    has_kept_draw: bool = False
    taken: Card | None = None
    """The card that came from the stock."""
    figures: dict[str, int] = field(default_factory=dict)

    def unanswered(self, rules: Rules, largest: int | None) -> Sum | None:
        settled = {*self.told, *(each for each, answer in self.answers if answer == each.result)}
        found = (each for each in sums(self.history.now, rules) if each not in settled)
        return next((x for x in found if not largest or max(x.number, x.result) <= largest), None)

    def answers_to(self, asked: Sum) -> list[int]:
        return [given for each, given in self.answers if each == asked]

    def tries_at(self, asked: Sum) -> int:
        return len(self.answers_to(asked))

    def guessed(self, rules: Rules) -> int:
        """How many of the line's results had to be told, or took more than two tries."""
        line = sums(self.history.now, rules)
        return sum(each in self.told or self.tries_at(each) > _FAIR_TRIES for each in line)

    def with_answer(self, asked: Sum) -> "QuatropsState":
        """With the entry taken as an answer to a sum. Only the first try is counted."""
        given, figures = int(self.entry), Counter(self.figures)
        if not self.tries_at(asked):
            names = figure_names(asked.step.operation.sign)
            figures.update(names[:1] if given == asked.result else names)
        others = [each for each in self.answers if each[0] != asked]
        kept = [each for each in self.answers if each[0] == asked][:_TRIES_KEPT]
        answers, tries = (*others, *kept, (asked, given)), self.tries + 1
        return replace(self, entry="", answers=answers, tries=tries, figures=dict(figures))
