"""Enters finished matches in the players' records, and reads those records for a new deal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from qtapp.core.coach import Finding
from qtapp.core.limit import BOT_WORK, Limit
from qtapp.core.record import BadRecord, Record
from qtapp.core.setup import Setup
from qtapp.learning.career import Career
from qtapp.learning.mastery import Answer
from qtapp.learning.people import People, Person
from qtapp.learning.ratings import adapted
from qtapp.learning.results import Entry, result_of, reviewed, with_opponents, worth_another_try
from qtapp.table.reviewer import Reviewer
from qtapp.table.scheduler import Scheduler

WORK_AT_ONCE = 40_000
"""How much of the review is done before anything is written. It covers a usual round."""


class RecordStore(Protocol):
    """Where the players' records are kept. One that cannot be read is empty."""

    def people(self) -> People: ...

    def ratings(self, game: str) -> Mapping[str, int]:
        """By person."""

    def career(self, person: str, game: str) -> Career: ...

    def note_choices(self, people: Iterable[Person], /) -> object:
        """Begin a record for each who has none."""

    def note_playing(self, people: Iterable[Person], /) -> object:
        """The same, for those at this screen: home turns to one of them."""

    def add_match(self, entries: Mapping[Person, Entry]) -> bool:
        """Returns whether it was stored."""

    def add_answers(self, person: Person, answers: Iterable[Answer]) -> object: ...

    def unrecorded(self) -> Iterator[tuple[Record, datetime, Path]]:
        """The finished games whose results could not be written, the oldest first."""

    def mark_recorded(self, game: Path) -> None: ...


class Summary(NamedTuple):
    """What a finished match has changed in the records."""

    ratings: Mapping[int, tuple[int | None, int]] = {}
    """By seat, each person's rating before and after it."""
    group_wins: tuple[dict[int, float], int] = ({}, 0)
    """Each person's wins in their games together, and how many those are."""
    careers: Mapping[int, Career] = {}
    """By seat, with this match."""
    worst_turns: Mapping[int, Finding] = {}
    """By seat, the turn that is most worth seeing again."""


class Results:
    """It writes a result at once. If its figures need a long review, those follow.

    It outlives the tables. Entering a match twice changes nothing.
    """

    def __init__(self, store: RecordStore, scheduler: Scheduler) -> None:
        self.store, self._scheduler = store, scheduler
        self._under_way: dict[Reviewer, Path | None] = {}

    def identify(self, setup: Setup, seats: list[int]) -> Setup:
        """The table with its people as they now are, and a record for those of these seats."""
        setup = self.store.people().identified(setup, seats)
        known = {at: replace(each, portrait="") for at, each in _people_at(setup, seats).items()}
        if here := [each for seat, each in known.items() if seat in setup.humans]:
            self.store.note_playing(here)
        if on_phones := [each for seat, each in known.items() if seat not in setup.humans]:
            self.store.note_choices(on_phones)
        return self.store.people().refreshed(setup)

    def ready_to_deal(self, setup: Setup) -> Setup:
        """People are identified, and adaptive players get their strength."""
        seats = setup.humans + [seat for seat in setup.guests if setup.players[seat].person]
        return adapted(self.identify(setup, seats), self.store.ratings(setup.game.name))

    def enter(self, record: Record, when: datetime, path: Path | None) -> Summary | None:
        """Enter a match that has just ended. None if the records could not be written."""
        self.catch_up(skipping=path)
        entered = self._enter(record, when, path)
        return entered and self._summary(record, *entered)

    def catch_up(self, skipping: Path | None = None) -> None:
        """Enter the results that could not be written before, until one still cannot."""
        for record, when, path in self.store.unrecorded():
            try:
                is_due = path != skipping and path not in self._under_way.values()
                if is_due and self._enter(record, when, path) is None:
                    return
            except BadRecord:
                self.store.mark_recorded(path)

    def finish_now(self) -> None:
        """Write whatever is still to come, before the app quits."""
        for reviewer in list(self._under_way):
            reviewer.run_now(Limit(BOT_WORK * 10))
            reviewer.advanced.emit()

    def _enter(
        self, record: Record, when: datetime, path: Path | None
    ) -> tuple[dict[int, Person], Reviewer] | None:
        """Returns whose results those are, by seat, and the review as far as it has got."""
        match, setup, seats = record.replay(), record.setup, _own_seats(record)
        setup = self.store.people().identified(setup, seats)
        people = _people_at(setup, seats if match.standing.is_over else [])
        reviewer = Reviewer(match, self._scheduler, list(people) if match.game.coach() else [])
        ratings = self.store.ratings(setup.game.name)

        def entry(seat: int) -> Entry:
            result = with_opponents(result_of(record, match, seat, when), setup, seat, ratings)
            hinted = record.extras.hinted_moves(seat)
            own = [x for x in reviewer.findings.values() if x.seat == seat and x.move not in hinted]
            return reviewed(result, match, own) if own and reviewer.is_complete else Entry(result)

        def write() -> bool:
            return not people or self.store.add_match({x: entry(at) for at, x in people.items()})

        def follow_review() -> None:
            if reviewer.is_complete or reviewer.has_failed:
                del self._under_way[reviewer]
                if (reviewer.has_failed or write()) and path:
                    self.store.mark_recorded(path)

        reviewer.run_now(Limit(WORK_AT_ONCE))
        if not write():
            return None
        if not reviewer.is_complete:
            self._under_way[reviewer] = path
            reviewer.advanced.connect(follow_review)
            reviewer.start()
        elif path:
            self.store.mark_recorded(path)
        return people, reviewer

    def _summary(self, record: Record, people: Mapping[int, Person], reviewer: Reviewer) -> Summary:
        game, keys = record.setup.game, {each.id for each in people.values()}
        careers = {seat: self.store.career(each.id, game.name) for seat, each in people.items()}
        ratings, worst = {}, {x.seat: x for x in worth_another_try(reviewer.findings.values())}
        for seat, career in careers.items():
            if own := [each.rating for each in career.recent if each.rating]:
                ratings[seat] = [None, *own][-2], own[-1]
        shared = {at: x.together_with(keys - {people[at].id}) for at, x in careers.items()}
        games = min(each.games for each in shared.values()) if len(keys) > 1 else 0
        return Summary(
            ratings, ({seat: each.wins for seat, each in shared.items()}, games), careers, worst
        )


def _own_seats(record: Record) -> list[int]:
    return record.setup.humans + [x for x in record.setup.guests if x in record.extras.phones]


def _people_at(setup: Setup, seats: Sequence[int]) -> dict[int, Person]:
    return {seat: Person.at(setup.players[seat]) for seat in seats if setup.players[seat].person}
