"""Enters finished matches in the players' records, and reads those records for a new deal."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from qtapp.core.limit import BOT_WORK, Limit
from qtapp.core.record import BadRecord, Record
from qtapp.core.setup import Setup
from qtapp.learning import trends
from qtapp.learning.mastery import Answer
from qtapp.learning.progress import Profile, Progress
from qtapp.learning.ratings import adapted, history
from qtapp.learning.results import result_of, reviewed, with_opponents
from qtapp.table.reviewer import Reviewer
from qtapp.table.scheduler import Scheduler

WORK_AT_ONCE = 40_000
"""How much of the review is done before anything is written. It covers a usual round."""


class RecordStore(Protocol):
    """Where the players' records are kept."""

    def read(self) -> Progress: ...

    def change(self, change: Callable[[Progress], Progress]) -> Progress | None:
        """None if it could not be stored."""

    def add_answers(self, name: str, answers: Iterable[Answer]) -> object: ...

    def unrecorded(self) -> Iterator[tuple[Record, datetime, Path]]:
        """The finished games whose results could not be written, the oldest first."""

    def mark_recorded(self, game: Path) -> None: ...


class Summary(NamedTuple):
    """What a finished match has changed in the records."""

    ratings: Mapping[int, tuple[int | None, int]] = {}
    """By seat, each person's rating before and after it."""
    group_wins: tuple[dict[int, int], int] = ({}, 0)
    """Each person's wins in their games together, and how many those are."""
    suggested_level: str | None = None
    """A stronger opponent to try."""


def recorded_names(setup: Setup, seats: Sequence[int]) -> dict[int, str]:
    """By seat. Of several people, one with no name has no record: it could be anybody."""
    players = setup.players
    return {seat: players[seat].name for seat in seats if players[seat].name or len(seats) == 1}


class Results:
    """It writes a result at once. If its figures need a long review, those follow.

    It outlives the tables. Entering a match twice changes nothing.
    """

    def __init__(self, store: RecordStore, scheduler: Scheduler) -> None:
        self.store, self._scheduler = store, scheduler
        self._under_way: dict[Reviewer, Path | None] = {}

    def ready_to_deal(self, setup: Setup) -> Setup:
        """Adaptive players get their strength, and guests who are known here their portraits."""
        if not (setup.guests or any(each.is_adaptive for each in setup.players)):
            return setup
        progress = self.store.read()
        players = (
            replace(each, portrait=progress.of(each.name).portrait or each.portrait)
            if each.is_guest and each.name
            else each
            for each in setup.players
        )
        return adapted(replace(setup, players=tuple(players)), progress)

    def enter(self, record: Record, when: datetime, path: Path | None) -> Summary | None:
        """Enter a match that has just ended. None if the records could not be written."""
        self.catch_up(skipping=path)
        progress = self._enter(record, when, path)
        return None if progress is None else _summary(record, progress)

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

    def _enter(self, record: Record, when: datetime, path: Path | None) -> Progress | None:
        match = record.replay()
        names = _names(record) if match.standing.is_over else {}
        reviewer = Reviewer(match, self._scheduler, list(names) if match.game.coach() else [])
        change = partial(_with_results, record, when, names, reviewer)

        def follow_review() -> None:
            if reviewer.is_complete or reviewer.has_failed:
                del self._under_way[reviewer]
                if (reviewer.has_failed or self.store.change(change) is not None) and path:
                    self.store.mark_recorded(path)

        reviewer.run_now(Limit(WORK_AT_ONCE))
        progress = self.store.change(change) if names else Progress()
        if progress is not None and not reviewer.is_complete:
            self._under_way[reviewer] = path
            reviewer.advanced.connect(follow_review)
            reviewer.start()
        elif progress is not None and path:
            self.store.mark_recorded(path)
        return progress


def _names(record: Record) -> dict[int, str]:
    phones = [seat for seat in record.setup.guests if seat in record.extras.phones]
    return recorded_names(record.setup, record.setup.humans + phones)


def _with_results(
    record: Record, when: datetime, names: dict[int, str], reviewer: Reviewer, before: Progress
) -> Progress:
    """A result that is there already stands as it was, and at most gets its figures."""
    progress, match = before, reviewer.match
    for seat, name in names.items():
        new = with_opponents(result_of(record, match, seat, when), record.setup, seat, before)
        known = next((each for each in progress.of(name).games if each.id == new.id), None)
        hinted = record.extras.hinted_moves(seat)
        own = [x for x in reviewer.findings.values() if x.seat == seat and x.move not in hinted]
        if own and reviewer.is_complete and not (known and "plays" in known.figures):
            progress = progress.adding(name, reviewed(known or new, match, own))
        elif not known:
            progress = progress.adding(name, Profile((new,)))
    return progress


def _summary(record: Record, progress: Progress) -> Summary:
    game, names, summary = record.setup.game, _names(record), Summary()
    ratings = {}
    for seat, name in names.items():
        if own := [rating for _, rating in history(game, progress.of(name).games)]:
            ratings[seat] = [None, *own][-2], own[-1]
    if len(names) > 1:
        summary = summary._replace(group_wins=trends.group_wins(progress, names, game.name))
    people = [each for each in record.setup.players if not each.is_computer]
    if len(people) == 1 and not record.extras.helped:
        results = [each for each in progress.of(people[0].name).games if each.game == game.name]
        summary = summary._replace(suggested_level=trends.next_level(results, list(game.levels)))
    return summary._replace(ratings=ratings)
