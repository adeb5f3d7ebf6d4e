"""Lays out a calculation as it is typed, one character at a time: `7 +2 x3`."""

from dataclasses import dataclass, replace
from enum import StrEnum

from qtapp.core.display import Message
from qtapp.games.quatrops.cards import Operation, Sign
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.notation import drawn_as, plain
from qtapp.games.quatrops.state import View

# On AZERTY the digits need Shift. A French PC's unshifted 6 is the minus, which stays a minus.
_AZERTY = str.maketrans("&é\"'(§è_!çà", "12345678890")


class Bracket(StrEnum):
    """A "(" is taken for AZERTY's 5, until a true digit after it shows that it is a bracket."""

    NONE = ""
    LEADING = "leading"
    INNER = "inner"
    REFUSED = "refused"
    """An inner one is open, and what it holds is not laid."""
    CLOSED = "closed"
    SIGNED = "signed"
    """Nor are the operations that follow it: here, one has its sign and waits for its value."""


@dataclass(frozen=True)
class Typing:
    """What the next digit continues: a card's number, or the operation whose sign came last."""

    number: str = ""
    operation: Operation | None = None
    bracket: Bracket = Bracket.NONE


Typed = tuple[Line, Typing, Message | None]
"""The line after a character, what the next digit continues, and any remark."""


def meaning(character: str) -> str:
    """A digit or a sign as the notation writes it. Anything else stays as it is."""
    return plain(character.translate(_AZERTY)) or character


def type_after_bracket(line: Line, view: View, typing: Typing, character: str) -> Typed | None:
    """None if the character means what it always does."""
    is_digit, refusal = character.isascii() and character.isdigit(), Message("brackets")
    if typing.bracket is Bracket.REFUSED and character.isprintable():
        return line, Typing(bracket=Bracket.CLOSED) if character == ")" else typing, refusal
    if typing.bracket in (Bracket.CLOSED, Bracket.SIGNED):
        if meaning(character) in tuple(Sign):
            return line, Typing(bracket=Bracket.SIGNED), refusal
        if character in " )" or (is_digit and typing.bracket is Bracket.SIGNED):
            return line, typing if character == " " else Typing(bracket=Bracket.CLOSED), refusal
    if is_digit and typing.bracket is Bracket.INNER:
        return Line(), Typing(bracket=Bracket.REFUSED), refusal
    if is_digit and typing.bracket is Bracket.LEADING:
        return type_card(Line(), view, "", character)
    return None


def noting_bracket(before: Typing, after: Typing) -> Typing:
    """What follows a "(" that was typed as a 5."""
    is_leading = not (before.number or before.operation) or before.bracket is Bracket.LEADING
    return replace(after, bracket=Bracket.LEADING if is_leading else Bracket.INNER)


def type_sign(line: Line, view: View, sign: Sign) -> Typed:
    """A draw may have two cards of a sign, or none."""
    own = [each for each in view.draw if each.sign is sign]
    if not own:
        return line, Typing(), Message("not-drawn")
    operation = next((each for each in own if each not in line.operations), own[-1])
    return line.with_operation(operation, len(Sign)), Typing(operation=operation), None


def type_value(line: Line, view: View, operation: Operation, value: int) -> Typed:
    rest, typed = line.without(operation), Operation(operation.sign, value)
    meant = drawn_as(typed, tuple(each for each in view.draw if each not in rest.operations))
    if meant in view.draw:
        line, operation = rest.with_operation(meant, len(Sign)), meant
    if meant.is_joker:
        return line.with_value(meant, value), Typing(), None
    if value == 1 and any(x.sign is typed.sign and (x.value or 0) > 9 for x in view.draw):
        return line, Typing("1", operation), None
    if operation.is_joker or value == operation.value:
        return line, Typing(), None
    return line, Typing(), Message("draw-has", {"operation": str(operation)})


def type_card(line: Line, view: View, begun: str, digit: str) -> Typed:
    """A digit continues the number that was begun. After two digits, it may begin another."""
    hand, number = {str(card.number): card for card in view.hand}, begun + digit
    if not any(own.startswith(number) for own in hand):
        if digit not in hand or (line.card and len(number) <= 2):
            return line.with_card(None), Typing(), Message("no-such-card", {"typed": number})
        number = digit
    remark = None if number in hand else Message("typing", {"typed": number})
    return line.with_card(hand.get(number)), Typing(number), remark


def type_backspace(line: Line) -> Typed:
    shorter = line.without(line.operations[-1]) if line.steps else line.with_card(None)
    return shorter, Typing(), None
