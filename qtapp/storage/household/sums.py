"""Every sum answered, and the stars of the path of levels.

The tables `facts` and `days` add up `answers`, so that reading a record never goes through it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from qtapp.core.codec import require
from qtapp.core.facts import Fact
from qtapp.learning.mastery import Answer, Knowledge, Tally, due_facts
from qtapp.learning.people import Person
from qtapp.sprints.path import STAR_SHARES, first_step, next_step
from qtapp.sprints.settings import Sprint
from qtapp.storage.answer_rows import (
    ANSWER_COLUMNS,
    answer_row,
    read_answer,
    read_fact,
    read_tally,
)
from qtapp.storage.household.people import enrol, read_age
from qtapp.storage.sqlite.connection import Connection

_FACTS = "SELECT number, sign, value, result, asked, slips, ms, streak, due FROM facts"
_ADD_DAY = """INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT (person, day) DO UPDATE SET
    asked = asked + excluded.asked, slips = slips + excluded.slips, ms = ms + excluded.ms"""
_ADD_STARS = """INSERT INTO stars VALUES (?, ?, ?)
    ON CONFLICT (person, level) DO UPDATE SET count = max(count, excluded.count)"""


class Practice(NamedTuple):
    """One person's record. The days are in order."""

    facts: Mapping[Fact, Knowledge] = {}
    days: Mapping[date, Tally] = {}
    stars: Mapping[str, int] = {}
    first_age: int | None = None
    """None until they are asked."""

    @property
    def step(self) -> int:
        """The place on the path of the step that is next."""
        return next_step(self.stars, first_step(self.first_age))

    def hard_sums(self, today: date) -> list[Fact]:
        """As many as make a sprint."""
        return due_facts(self.facts, today)[: Sprint.count]


def _fact(
    number: int,
    sign: str,
    value: int,
    result: int,
    asked: int,
    slips: int,
    ms: int,
    streak: int,
    due: str | None,
) -> tuple[Fact, Knowledge]:
    day = None if due is None else date.fromisoformat(due)
    known = Knowledge(read_tally(asked, slips, ms), max(0, streak), day)
    return read_fact(number, sign, value, result), known


def _day(day: str, asked: int, slips: int, ms: int) -> tuple[date, Tally]:
    return date.fromisoformat(day), read_tally(asked, slips, ms)


def read_level(level: str, count: int) -> tuple[str, int]:
    require(0 <= count <= len(STAR_SHARES), "count of stars")
    return level, count


def read_stars(db: Connection, person: str) -> dict[str, int]:
    return dict(db.rows(read_level, "SELECT level, count FROM stars WHERE person = ?", person))


def read_practice(db: Connection, person: str) -> Practice:
    days = "SELECT day, asked, slips, ms FROM days WHERE person = ? ORDER BY day"
    facts = db.rows(_fact, f"{_FACTS} WHERE person = ?", person)
    stars, age = read_stars(db, person), read_age(db, person)
    return Practice(dict(facts), dict(db.rows(_day, days, person)), stars, age)


def add_answers(db: Connection, person: Person, answers: Iterable[Answer]) -> None:
    if key := enrol(db, person):
        insert_answers(db, key, answers := list(answers))
        where, known = (
            "person = ? AND number = ? AND sign = ? AND value = ?",
            dict[Fact, Knowledge](),
        )
        for fact in {each.fact for each in answers}:
            known.update(db.rows(_fact, f"{_FACTS} WHERE {where}", key, *fact[:3]))
        _count(db, key, known, answers)


def insert_answers(db: Connection, person: str, answers: Iterable[Answer]) -> None:
    """They are in no total until `recount`."""
    rows = ((person, *answer_row(each)) for each in answers)
    db.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def add_stars(db: Connection, person: Person, stars: Mapping[str, int]) -> None:
    """The best of each level stands."""
    if key := enrol(db, person):
        db.executemany(_ADD_STARS, ((key, *each) for each in stars.items()))


def set_stars(db: Connection, person: Person, stars: Mapping[str, int]) -> None:
    db.run("DELETE FROM stars WHERE person = ?", enrol(db, person))
    add_stars(db, person, stars)


def move_latest(db: Connection, table: str, moves: Iterable[tuple[Person, Person, int]]) -> None:
    """Give so many of the first person's latest rows to the second, for each move at once."""
    latest = f"SELECT ?, rowid FROM {table} WHERE person = ? ORDER BY rowid DESC LIMIT ?"
    keys = [(enrol(db, giver), enrol(db, taker), count) for giver, taker, count in moves]
    rows = [row for a, b, count in keys if b for row in db.run(latest, b, a, count)]
    db.executemany(f"UPDATE {table} SET person = ? WHERE rowid = ?", rows)
    recount(db, {key for *pair, _ in keys for key in pair if key})


def recount(db: Connection, people: Iterable[str]) -> None:
    """Make their totals again from their answers."""
    query = f"SELECT {ANSWER_COLUMNS} FROM answers WHERE person = ? AND is_first ORDER BY at, rowid"
    for person in people:
        for table in ("facts", "days"):
            db.run(f"DELETE FROM {table} WHERE person = ?", person)
        _count(db, person, {}, db.rows(read_answer, query, person))


def _count(
    db: Connection, person: str, facts: dict[Fact, Knowledge], answers: Iterable[Answer]
) -> None:
    days = defaultdict[date, Tally](Tally)
    for answer in (each for each in answers if each.is_first):
        facts[answer.fact] = facts.get(answer.fact, Knowledge()).after(answer)
        days[answer.when.date()] = days[answer.when.date()].plus(Tally.of(answer))
    rows = (
        (person, *fact, *tally, streak, due and due.isoformat())
        for fact, (tally, streak, due) in facts.items()
    )
    db.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    db.executemany(_ADD_DAY, ((person, day.isoformat(), *tally) for day, tally in days.items()))
