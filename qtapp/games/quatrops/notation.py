"""Cards as text: the draw `+2 -5 x3 :J`, the play `7 +2 x3 -5 :J2`, and how people type them."""

import re
import unicodedata
from collections.abc import Sequence

from qtapp.core.errors import BadInput, Reason, quoted
from qtapp.core.options import whole_number
from qtapp.games.quatrops.cards import NUMBERS, VALUES, Draw, Operation, Sign, Step, Steps

_SPELLINGS = str.maketrans(
    {"×": "x", "*": "x", "X": "x", "÷": ":", "/": ":", "−": "-", "–": "-", "j": "J"}
    | {"[": "(", "]": ")"}
    | dict.fromkeys(",;|\ufeff", " ")
)
_STEP = re.compile(r"\s*([-+x:])\s*(?:(J)\s*([0-9]{1,9})?|([0-9]{1,9}))(?=[-+x:\s]|$)")
_BRACKETS_ROUND_ONE = re.compile(r"\(\s*([-+x:]?\s*J?\s*[0-9]*)\s*\)")


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SPELLINGS).strip()


def read_number(text: str, numbers: range = NUMBERS) -> int:
    number = whole_number(plain(text))
    if number is None or number not in numbers:
        message = f"unknown Number card {quoted(text)}; a card shows 0 to {numbers[-1]}"
        raise BadInput(message, Reason("unknown-card", {"word": text}))
    return number


def read_hand(text: str, numbers: range = NUMBERS) -> tuple[int, ...]:
    return tuple(read_number(word, numbers) for word in plain(text).split())


def read_steps(text: str, values: range = VALUES) -> Steps:
    steps = []
    position = 0
    while position < len(text):
        match = _STEP.match(text, position)
        if match is None:
            raise _unknown(text[position:].split()[0])
        position = match.end()
        sign, joker, chosen, printed = match.groups()
        if joker:
            steps.append(Step(Operation(Sign(sign), None), int(chosen) if chosen else None))
        elif int(printed) in values:
            steps.append(Step.of(Operation(Sign(sign), int(printed))))
        else:
            raise _unknown(match[0].strip())
    return tuple(steps)


def _unknown(word: str) -> BadInput:
    message = f"unknown operation {quoted(word)}; it is +, -, x or : with 1 to 6, or J"
    return BadInput(message, Reason("unknown-operation", {"word": word}))


def read_draw(text: str, signs: Sequence[Sign] = tuple(Sign)) -> Draw:
    """Read the four operations, in any order. `signs` are those that the rules draw.

    >>> " ".join(map(str, read_draw("−5, ÷j, +2, ×3")))
    '+2 -5 x3 :J'
    """
    steps = read_steps(plain(text))
    for step in steps:
        if step.operation.value != step.value:
            message = f"a joker in the draw has no value yet: write {step.operation}"
            raise BadInput(message, Reason("unknown-operation", {"word": str(step)}))
    for sign in Sign:
        count = sum(1 for step in steps if step.operation.sign is sign)
        if count != signs.count(sign):
            each = "one each of + - x :" if len(set(signs)) == len(Sign) else "two each of + -"
            message = f"a draw has {each}, but this one has {count} of {sign}"
            raise BadInput(message, Reason("not-a-draw"))
    if len(set(steps)) < len(steps):
        raise BadInput("a pile has only one of each card", Reason("not-a-draw"))
    return tuple(step.operation for sign in Sign for step in steps if step.operation.sign is sign)


def drawn_as(printed: Operation, draw: Draw) -> Operation:
    """The card that a sign and a value stand for: that very one, or else the sign's joker."""
    joker = Operation(printed.sign, None)
    return joker if printed not in draw and joker in draw and printed.value in VALUES else printed


def read_result(text: str) -> int | None:
    """The number after the "=" that may end a calculation."""
    result = plain(text).partition("=")[2]
    if result.strip() and whole_number(result) is None:
        raise BadInput(f"only the last result may follow '=', not {quoted(result.strip())}")
    return whole_number(result)


def _without_brackets(written: str) -> str:
    """Those that all open before the card agree with the order from left to right."""
    written = _BRACKETS_ROUND_ONE.sub(r" \1 ", written)
    if "(" in written.lstrip("( "):
        raise BadInput(
            "a calculation goes from left to right, and these brackets would change its order"
        )
    if written.count("(") != written.count(")"):
        raise BadInput("a bracket has no partner")
    return written.replace("(", " ").replace(")", " ").strip()


def read_play(text: str, draw: Draw = ()) -> tuple[int, Steps]:
    """Read a card and its operations. With the `draw`, a joker may be given by its value alone.

    >>> write_play(*read_play("(7+2)*3 -5 /j2 = 11"))
    '7 +2 x3 -5 :J2'
    """
    read_result(text)
    written = _without_brackets(plain(text).partition("=")[0])
    card = re.match("[0-9]+", written)
    if card is None:
        raise BadInput(f"a play begins with a Number card, as in '7 +2', not {quoted(text)}")
    number, steps = read_number(card[0]), read_steps(written[card.end() :])
    used: list[Operation] = []
    for each in steps:
        meant = drawn_as(each.operation, tuple(x for x in draw if x not in used))
        used.append(meant if meant in draw else drawn_as(each.operation, draw))
    return number, tuple(map(Step, used, (each.value for each in steps)))


def write_play(number: int, steps: Steps) -> str:
    return " ".join(map(str, (number, *steps)))
