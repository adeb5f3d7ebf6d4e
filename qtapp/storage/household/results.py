"""The results of matches. `totals` adds them up, so that no screen reads them all."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from qtapp.core.codec import require
from qtapp.learning.career import RESULTS_KEPT, Career, Totals, figures_counted
from qtapp.learning.people import Person
from qtapp.learning.progress import Result
from qtapp.learning.results import Entry
from qtapp.storage.household import puzzles
from qtapp.storage.household.people import enrol
from qtapp.storage.sqlite.connection import Connection

_SELECT = """SELECT id, at, game, against, won, score, helped, figures, opponents, characters,
    hinted_turns, winners, rating FROM results"""
_RATINGS = range(10_000)


def _result(
    key: str,
    at: str,
    game: str,
    against: str,
    won: int,
    score: int,
    helped: int,
    figures: str,
    opponents: str,
    characters: str,
    hinted_turns: int,
    winners: int,
    rating: int | None,
) -> Result:
    require((rating or 0) in _RATINGS, "rating")
    counts = {name: int(count) for name, count in dict(json.loads(figures)).items()}
    head = key, datetime.fromisoformat(at), game, against, bool(won), score, bool(helped), counts
    others = tuple(map(int, opponents.split())), tuple(characters.split())
    return Result(*head, *others, hinted_turns, winners, rating)


def _total(kind: str, name: str, count: int) -> tuple[tuple[str, str], int]:
    require(kind != "rating" or abs(count) in _RATINGS, "rating")
    return (kind, name), count


def _rating(person: str, value: int) -> tuple[str, int]:
    require(value in _RATINGS, "rating")
    return person, value


def read_totals(db: Connection, person: str, game: str) -> Career:
    """A career without its recent results."""
    query = "SELECT kind, name, count FROM totals WHERE person = ? AND game = ?"
    return Career(dict(db.rows(_total, query, person, game)))


def read_career(db: Connection, person: str, game: str) -> Career:
    query = f"{_SELECT} WHERE person = ? AND game = ? ORDER BY place DESC LIMIT {RESULTS_KEPT}"
    recent = reversed(db.rows(_result, query, person, game))
    return replace(read_totals(db, person, game), recent=tuple(recent))


def read_ratings(db: Connection, game: str) -> dict[str, int]:
    query = "SELECT person, count FROM totals WHERE game = ? AND kind = 'rating' AND name = 'value'"
    return dict(db.rows(_rating, query, game))


def read_all_results(db: Connection, person: str) -> list[Result]:
    return db.rows(_result, f"{_SELECT} WHERE person = ? ORDER BY at, place", person)


def add_match(db: Connection, entries: Mapping[Person, Entry]) -> None:
    """A result that is there already stands as it was, and at most gets more figures."""
    keys = {key: entry for person, entry in entries.items() if (key := enrol(db, person))}
    match = min((each.result.id for each in keys.values()), default="")
    for key, (result, missed) in keys.items():
        before = read_totals(db, key, result.game)
        known = db.rows(_result, f"{_SELECT} WHERE person = ? AND id = ?", key, result.id)
        if not known:
            career = before.after(result, keys.keys() - {key})
            insert_result(db, key, career.recent[-1], match)
            _write_totals(db, key, result.game, career.totals)
        elif added := {x: y for x, y in result.figures.items() if x not in known[0].figures}:
            figures = json.dumps(known[0].figures | added)
            db.run(
                "UPDATE results SET figures = ? WHERE person = ? AND id = ?",
                figures,
                key,
                result.id,
            )
            more = figures_counted(replace(known[0], figures=added)).items()
            _write_totals(db, key, result.game, {x: before.totals.get(x, 0) + y for x, y in more})
        else:
            continue
        puzzles.add_missed(db, key, missed)


def insert_result(db: Connection, person: str, result: Result, match: str) -> None:
    """It is in no total until `recount`."""
    query = "SELECT place FROM results WHERE person = ? AND game = ? ORDER BY place DESC"
    last = db.value(query, person, result.game)
    db.run(
        f"INSERT OR IGNORE INTO results VALUES ({', '.join('?' * 16)})",
        *(person, result.id, result.when.isoformat(), result.game, result.against, result.won),
        *(result.score, result.helped, json.dumps(result.figures)),
        *(" ".join(map(str, result.opponents)), " ".join(result.characters)),
        *(result.hinted_turns, result.winners, result.rating, match),
        last + 1 if isinstance(last, int) else 1,
    )


def recount(db: Connection, people: Iterable[str]) -> None:
    """Make their totals and ratings again from their results, in the order of time."""
    shared = """SELECT own.id, other.person FROM results AS own JOIN results AS other USING (match)
        WHERE own.person = ?1 AND other.person != ?1"""
    for person in people:
        careers, companions = defaultdict[str, Career](Career), defaultdict(set)
        for key, other in db.run(shared, person):
            companions[key].add(str(other))
        for place, result in enumerate(read_all_results(db, person)):
            career = careers[result.game] = careers[result.game].after(
                result, companions[result.id]
            )
            values = career.recent[-1].rating, place, person, result.id
            db.run("UPDATE results SET rating = ?, place = ? WHERE person = ? AND id = ?", *values)
        db.run("DELETE FROM totals WHERE person = ?", person)
        for game, career in careers.items():
            _write_totals(db, person, game, career.totals)


def _write_totals(db: Connection, person: str, game: str, totals: Totals) -> None:
    rows = ((person, game, *key, count) for key, count in totals.items())
    db.executemany("INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?)", rows)
