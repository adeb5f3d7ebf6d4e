"""The answers to `tablee solve quatrops` and `tablee check quatrops`."""

import time

from qtapp.core.questions import Answer, Position, Question, Text
from qtapp.games.quatrops.calculation import Refusal, faults
from qtapp.games.quatrops.notation import (
    read_draw,
    read_hand,
    read_number,
    read_play,
    read_result,
    write_play,
)
from qtapp.games.quatrops.rules import read_rules
from qtapp.games.quatrops.solver import solve

_WORDS: dict[str, str] = {
    Refusal.NO_OPERATION: "a play needs at least one operation",
    Refusal.OPERATION_NOT_DRAWN: "{operation} is not in the draw",
    Refusal.OPERATION_REUSED: "{operation} is used twice",
    Refusal.JOKER_VALUE: "{operation} needs a value from 1 to 6",
    Refusal.NOT_WHOLE: "{number} {operation} is not a whole number",
    Refusal.NEGATIVE: "{number} {operation} is below zero",
    Refusal.WRONG_RESULT: "the result is {result}, not {target}",
}

_POSITION = (
    Text("ops", 'the draw, as "+2 -5 x3 :J"'),
    Text("target", "the number on the table"),
)


def _solve(asked: Position) -> Answer:
    rules, hand = read_rules(asked.rules), read_hand(asked.texts["hand"])
    draw, target = (
        read_draw(asked.texts["ops"], rules.drawn_signs),
        read_number(asked.texts["target"]),
    )
    started = time.perf_counter()
    best = solve(hand, draw, target, rules)
    ms = round((time.perf_counter() - started) * 1000, 3)
    play = write_play(*best) if best else None
    return Answer({"play": play, "ms": ms}, f"{play} = {target}" if play else "no play")


def _check(asked: Position) -> Answer:
    rules, written = read_rules(asked.rules), asked.texts["play"]
    draw, target = (
        read_draw(asked.texts["ops"], rules.drawn_signs),
        read_number(asked.texts["target"]),
    )
    (number, steps), claimed = read_play(written, draw), read_result(written)
    reasons = faults(number, steps, draw, target, rules)
    if not reasons and claimed is not None:
        reasons = faults(number, steps, draw, claimed, rules)
    return Answer.verdict(reasons, _WORDS)


SOLVE = Question((Text("hand", 'the Number cards held, as "3 7"'), *_POSITION), _solve)
CHECK = Question((*_POSITION, Text("play", 'the calculation, as "7 +2 x3 -5 :J2"')), _check)
