"""The puzzles that each person has solved, had a hint for, or has waiting from their own games."""

import json
from collections.abc import Iterable
from datetime import datetime

from qtapp.core.codec import CODEC
from qtapp.core.questions import Position
from qtapp.learning.people import Person
from qtapp.learning.progress import Missed, PuzzleRecord, Solved
from qtapp.storage.household.people import enrol
from qtapp.storage.sqlite.connection import Connection

_MOST_MISSED = 60
_ADD_SOLVED = """INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (person, game, id)
    DO UPDATE SET at = excluded.at, helped = 0, seconds = excluded.seconds
    WHERE helped AND NOT excluded.helped"""
_DROP_SOLVED = """DELETE FROM missed_turns WHERE person = ?1 AND EXISTS (SELECT * FROM puzzles
    WHERE person = ?1 AND game = missed_turns.game AND id = missed_turns.id AND NOT helped)"""
_DROP_OLDEST = f"""DELETE FROM missed_turns WHERE rowid IN (SELECT rowid FROM missed_turns
    WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET {_MOST_MISSED})"""


def _solved(key: str, at: str, game: str, helped: int, seconds: int | None) -> Solved:
    return Solved(key, datetime.fromisoformat(at), game, bool(helped), seconds)


def _missed(key: str, game: str, position: str, goal: int) -> Missed:
    return Missed(key, game, CODEC.read(json.loads(position), Position), goal)


def _hinted(puzzle: str) -> str:
    return puzzle


def read_solved(db: Connection, person: str) -> tuple[Solved, ...]:
    query = "SELECT id, at, game, helped, seconds FROM puzzles WHERE person = ? ORDER BY at"
    return tuple(db.rows(_solved, query, person))


def read_puzzles(db: Connection, person: str) -> PuzzleRecord:
    missed = "SELECT id, game, position, goal FROM missed_turns WHERE person = ? ORDER BY rowid"
    hinted = "SELECT puzzle FROM hinted_puzzles WHERE person = ?"
    return PuzzleRecord(
        read_solved(db, person),
        tuple(db.rows(_missed, missed, person)),
        tuple(db.rows(_hinted, hinted, person)),
    )


def add_puzzles(db: Connection, person: Person, more: PuzzleRecord) -> None:
    """A hint spoils no puzzle that was solved without one."""
    if key := enrol(db, person):
        for each in more.puzzles:
            at = each.when.isoformat()
            db.run(_ADD_SOLVED, key, each.id, at, each.game, each.helped, each.seconds)
        for puzzle in more.hinted:
            db.run("INSERT OR IGNORE INTO hinted_puzzles VALUES (?, ?)", key, puzzle)
        add_missed(db, key, more.missed)


def add_missed(db: Connection, person: str, missed: Iterable[Missed]) -> None:
    """Only the latest are kept, and none that has been solved without a hint."""
    for each in missed:
        row = person, each.id, each.game, json.dumps(CODEC.write(each.position)), each.goal
        db.run("INSERT OR IGNORE INTO missed_turns VALUES (?, ?, ?, ?, ?)", *row)
    db.run(_DROP_SOLVED, person)
    db.run(_DROP_OLDEST, person)
