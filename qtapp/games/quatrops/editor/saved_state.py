"""What the Quatr'Opérations editor saves, besides its line."""

from collections import Counter
from dataclasses import dataclass, field, replace

from qtapp.core.editor_state import EditorState
from qtapp.games.quatrops.cards import Card, Operation
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor.keyboard import Typing
from qtapp.games.quatrops.rules import Rules
from qtapp.games.quatrops.sums import Sum, figure_names, sums


@dataclass(frozen=True)
class QuatropsState(EditorState[Line]):
    """`taken` lasts until its player has moved, `figures` for the match, and the rest one turn."""

    answers: tuple[tuple[Sum, int], ...] = ()
    """Each try. A settled sum is not asked again in the turn, however the cards are moved."""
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

    def unanswered(self, rules: Rules) -> Sum | None:
        settled = {*self.told, *(each for each, answer in self.answers if answer == each.result)}
        return next((each for each in sums(self.history.now, rules) if each not in settled), None)

    def tries_at(self, asked: Sum) -> int:
        return sum(each == asked for each, _ in self.answers)

    def with_answer(self, asked: Sum) -> "QuatropsState":
        """With the entry taken as an answer to a sum. Only the first try is counted."""
        given, figures = int(self.entry), Counter(self.figures)
        if not self.tries_at(asked):
            names = figure_names(asked.step.operation.sign)
            figures.update(names[:1] if given == asked.result else names)
        answers = (*self.answers, (asked, given))
        return replace(self, entry="", answers=answers, figures=dict(figures))
