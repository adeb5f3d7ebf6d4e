"""What the Quatr'Opérations editor shows: its zones, its commands, its notes and its messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from qtapp.core.display import Display, Message
from qtapp.games.quatrops.calculation import faults
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor.saved_state import QuatropsState
from qtapp.games.quatrops.helping import help_with
from qtapp.games.quatrops.rules import Reward
from qtapp.games.quatrops.state import View
from qtapp.games.quatrops.sums import Sum, sums

DRAW, LINE, TARGET, HAND, STOCK = "draw", "line", "target", "hand", "stock"
KEEP, NEW_DRAW = "keep", "new-draw"
DIGITS = tuple("1234567890")
MINUS, ERASE, ANSWER, TELL = "minus", "erase", "answer", "tell"
"""With the digits, the commands of the keypad."""
TRIES_BEFORE_HELP = 2


class Note(NamedTuple):
    """What is written under a step: its result, the answer being typed, or why it fails."""

    result: int | None = None
    entry: str = ""
    failure: str = ""


@dataclass(frozen=True, kw_only=True)
class QuatropsDisplay(Display):
    """The face of a Number card is its number, and that of an Operation card its `Step`."""

    stock: int
    signs: tuple[Sign, ...]
    """Those of the draw, in its order."""
    hand_size: int
    notes: tuple[Note, ...]
    next_slot: int | None
    is_equal: bool | None
    """Whether the line makes the number to reach; None while that is not known."""
    reward: Reward | None
    number_line: tuple[int, ...] = ()
    counting_from: int | None = None
    """Where the player starts on the number line."""
    asked: Sum | None = None
    entry: str = ""
    """The answer that is being typed."""


def about_sum(code: str, each: Sum, **more: int) -> Message:
    return Message(code, {"number": each.number, "operation": str(each.step), **more})


def question(asked: Sum, wrong: Sequence[int]) -> tuple[Message, ...]:
    """A slip gets another try, and a second slip gets help. The sum itself comes last."""
    said = [Message("wrong", {"given": given}) for given in wrong[-1:]]
    if wrong:
        said.append(help_with(asked) if len(wrong) >= TRIES_BEFORE_HELP else Message("try-again"))
    return *said, about_sum("question", asked)


def working(seat: int, line: Line, view: View) -> tuple[Message, ...]:
    """Another player's card, and each of the sums so far."""
    done = ", ".join(f"{number} {step} {result}" for number, step, result in sums(line, view.rules))
    card = line.card.number if line.card else 0
    return Message("plays-card", {"seat": seat, "card": card}), Message("working", {"sums": done})


def line_faults(line: Line, view: View) -> list[Message]:
    if line.card is None:
        return [Message("no-card")]
    return faults(line.card.number, line.steps, view.draw, view.top.number, view.rules)


def advice(line: Line, view: View, *, is_match: bool) -> Message:
    """Why the line cannot be played yet, or that it can."""
    if reasons := line_faults(line, view):
        return reasons[-1]
    if is_match and len(view.hand) == 1 and Reward.of(len(line.steps)) is Reward.TAKE_A_CARD:
        return Message("too-short-to-win")
    return Message("can-end", {"target": view.top.number})


def notes(line: Line, view: View, state: QuatropsState, asked: Sum | None) -> tuple[Note, ...]:
    """They stop at the sum that is being asked."""
    found: list[Note] = []
    for each in sums(line, view.rules):
        if each == asked:
            return (*found, Note(entry=state.entry or "?"))
        found.append(Note(each.result))
    failure = line.working(view.rules).failure
    return (*found, Note(failure=failure.code)) if failure else tuple(found)
