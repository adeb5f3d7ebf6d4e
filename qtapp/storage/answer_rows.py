"""An answer to a sum as a row, which is the same in every database."""

from datetime import datetime

from qtapp.core.codec import require
from qtapp.core.facts import Fact
from qtapp.learning.mastery import Answer, Tally

ANSWER_COLUMNS = "at, number, sign, value, result, given, ms, is_first"


def answer_row(answer: Answer) -> tuple[object, ...]:
    at = answer.when.isoformat(timespec="seconds")
    return at, *answer.fact, answer.given, answer.ms, answer.is_first


def read_answer(
    at: str, number: int, sign: str, value: int, result: int, given: int, ms: int, is_first: int
) -> Answer:
    fact = read_fact(number, sign, value, result)
    return Answer(fact, given, datetime.fromisoformat(at), ms, bool(is_first))


def read_fact(number: int, sign: str, value: int, result: int) -> Fact:
    require(sign in ("+", "-", "x", ":"), "sign")
    return Fact(number, sign, value, result)


def read_tally(asked: int, slips: int, ms: int) -> Tally:
    require(asked > 0 and 0 <= slips <= asked, "count of sums")
    return Tally(asked, slips, ms)
