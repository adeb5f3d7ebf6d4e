"""Reviews a match in another thread, a few turns at a time."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from qtapp.core.coach import Finding
from qtapp.core.limit import Limit, LimitReached
from qtapp.core.match import AnyMatch
from qtapp.learning.review import review, turns_of
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler, Search

_TURNS_AT_A_TIME = 12


def _judge(match: AnyMatch, turns: Sequence[int], limit: Limit) -> list[Finding]:
    limit.work = math.inf
    return list(review(match, limit, turns))


class Reviewer:
    """Judges the turns of some seats, or of all. The match must not change meanwhile."""

    def __init__(
        self, match: AnyMatch, scheduler: Scheduler, seats: Sequence[int] | None = None
    ) -> None:
        self.advanced: Notifier[[]] = Notifier()
        """It has more findings, or has failed."""
        self.match, self._turns = match, turns_of(match, seats)
        self.findings: dict[int, Finding] = {}
        """By the number of the move."""
        self.has_failed = False
        self.search = Search(scheduler)

    @property
    def is_complete(self) -> bool:
        return len(self.findings) == len(self._turns)

    @property
    def percent_done(self) -> int:
        return 100 * len(self.findings) // max(1, len(self._turns))

    def start(self) -> None:
        if turns := self._turns[len(self.findings) :][:_TURNS_AT_A_TIME]:
            self.search.start(partial(_judge, self.match, turns), self._receive)

    def run_now(self, limit: Limit) -> None:
        """Judge the remaining turns in this thread, as far as the limit allows."""
        self.search.cancel()
        if self.is_complete:
            return
        with suppress(LimitReached):
            for finding in review(self.match, limit, self._turns[len(self.findings) :]):
                self.findings[finding.move] = finding

    def _receive(self, findings: list[Finding] | None) -> None:
        self.has_failed = findings is None
        if findings:
            self.findings |= {each.move: each for each in findings}
            self.start()
        self.advanced.emit()
