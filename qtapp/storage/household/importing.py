"""Brings in what earlier releases have recorded, each entry once, whenever their files change.

A digest of each entry stays when its person is erased, so that nothing brings them back.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.learning.progress import PuzzleRecord, Result
from qtapp.storage.answer_rows import answer_row
from qtapp.storage.household import people, puzzles, results, sums
from qtapp.storage.household.earlier_files import (
    EARLIER_FILES,
    PROGRESS,
    PROGRESS_JSON,
    EarlierRecord,
)
from qtapp.storage.losses import Loss, note_loss
from qtapp.storage.sqlite.connection import Connection

T = TypeVar("T")

_MARK_TIES = """UPDATE results SET winners =
    (SELECT sum(won) FROM results AS other WHERE other.match = results.match)
    WHERE won AND match LIKE '% %'"""


def import_earlier_records(db: Connection) -> None:
    seen, changed = dict(db.execute("SELECT name, version FROM earlier_files")), False
    for file in EARLIER_FILES:
        if (version := file.version) in (None, seen.get(file.name)):
            continue
        db.run("INSERT OR REPLACE INTO earlier_files VALUES (?, ?)", file.name, version)
        contents, repeats = file.read(), Counter[object]()
        # Somebody who has only a name in the JSON may since have been renamed in SQLite.
        is_outdated = file is PROGRESS_JSON and PROGRESS.version is not None
        for name, record in contents.records.items():
            changed |= _import(db, name, record, repeats, takes_empty=not (seen or is_outdated))
        if not contents.is_whole:
            note_loss(Loss(file.name, str(file.path), is_earlier_file=True))
    if changed:
        db.run(_MARK_TIES)
        results.recount(db, [each.id for each in people.read_people(db)])


def _import(
    db: Connection, name: str, record: EarlierRecord, repeats: Counter[object], *, takes_empty: bool
) -> bool:
    """Returns whether it has added any result."""

    def new(entries: Iterable[T], identity: Callable[[T], object]) -> tuple[T, ...]:
        return tuple(each for each in entries if _is_new(db, identity(each), repeats))

    key = name.casefold()
    games = new(record.games, lambda each: (each.id, str(each.when)))
    answers = new(record.answers, answer_row)
    stars = new(record.stars, lambda each: (key, each))
    more = PuzzleRecord(
        new(record.puzzles, lambda each: (each.game, each.id, str(each.when))),
        new(record.missed, lambda each: each.id),
        new(record.hinted, lambda each: (key, each)),
    )
    if not (games or answers or stars or more != PuzzleRecord() or takes_empty):
        return False
    everybody = people.read_people(db)
    person = everybody.get(db.value("SELECT person FROM old_names WHERE name = ?", key) or "")
    person = person or everybody.labelled(name) or Person(name)
    in_head = record.in_head if person.in_head is None else person.in_head
    chosen = replace(person, portrait=person.portrait or record.portrait, in_head=in_head)
    if record.answers or record.stars:
        people.enrol(db, chosen)
    else:
        people.note_playing(db, [chosen])
    people.note_old_name(db, name, person.id)
    for result in games:
        # The results of one match have the same time, to the second.
        results.insert_result(db, person.id, _rated(result), f"{result.game} {result.when}")
    puzzles.add_puzzles(db, person, more)
    sums.insert_answers(db, person.id, answers)
    sums.add_stars(db, person, dict(stars))
    sums.recount(db, [person.id] if answers else [])
    return bool(games)


def _is_new(db: Connection, identity: object, repeats: Counter[object]) -> bool:
    """Two entries of one file that look alike are told apart by their order."""
    repeats[identity] += 1
    digest = hashlib.sha256(ascii((identity, repeats[identity])).encode()).digest()
    number = int.from_bytes(digest[:8], signed=True)
    return db.run("INSERT OR IGNORE INTO earlier_entries VALUES (?)", number).rowcount > 0


def _rated(result: Result) -> Result:
    """A result of the first release was a duel with its level."""
    scale = GAMES[result.game].scale if result.game in GAMES else None
    level = scale.levels.get(result.against) if scale else None
    return replace(result, opponents=(level,)) if level and not result.opponents else result
