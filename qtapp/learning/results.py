"""What a finished match adds to its players' records."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from qtapp.core.coach import Finding
from qtapp.core.game import coach_of
from qtapp.core.match import AnyMatch
from qtapp.core.opponents import FIRST_RATING, rating_of
from qtapp.core.options import PerSeat
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.learning.progress import PEOPLE, Missed, Result

_MISSED_A_MATCH = 3


class Entry(NamedTuple):
    """All that one match adds to one record."""

    result: Result
    missed: tuple[Missed, ...] = ()


def result_of(record: Record, match: AnyMatch, seat: int, when: datetime) -> Result:
    setup, standing = record.setup, match.standing
    seated = [level for level in setup.game.levels if any(p.level == level for p in setup.players)]
    characters = (each.portrait for each in setup.players if each.is_computer and each.portrait)
    story = repr((setup.game.name, record.seed, seat, match.written()))
    return Result(
        id=hashlib.sha256(story.encode(errors="replace")).hexdigest()[:16],
        when=when.replace(microsecond=0),
        game=setup.game.name,
        against=seated[-1] if seated else PEOPLE,
        won=seat in standing.leaders,
        score=standing.totals[seat],
        helped=record.extras.is_helped(seat),
        figures=record.extras.figures.get(str(seat), {}),
        characters=() if _has_head_start(setup, seat) else tuple(characters),
        hinted_turns=len(record.extras.hinted_moves(seat)),
        winners=len(standing.leaders),
    )


def _has_head_start(setup: Setup, seat: int) -> bool:
    """Whether the seat began with fewer pieces than another."""
    own = (each for each in setup.game.options if isinstance(each, PerSeat))
    counts = (getattr(setup.rules, each.key) for each in own)
    return any(each[seat % len(each)] < max(each) for each in counts)


def with_opponents(result: Result, setup: Setup, seat: int, known: Mapping[str, int]) -> Result:
    """The result, with the ratings that the other seats had. `known` are those of people."""
    game, others = setup.game, setup.players[:seat] + setup.players[seat + 1 :]
    ratings = (rating_of(game, each) or known.get(each.person, FIRST_RATING) for each in others)
    return replace(result, opponents=tuple(ratings)) if game.scale else result


def worth_another_try(findings: Iterable[Finding]) -> list[Finding]:
    """The turns at which more was there. The one that cost most is last."""
    missed = (each for each in findings if each.had_more)
    return sorted(missed, key=lambda each: (each.is_missed_win, each.best - each.played))


def reviewed(result: Result, match: AnyMatch, own: Sequence[Finding]) -> Entry:
    """The result with its figures, and the turns that are most worth another try."""
    game, coach = match.game, coach_of(match.game)
    missed = tuple(
        Missed(
            f"{result.id}/{each.move}",
            game.name,
            coach.position(game.view(match.states[each.move - 1], each.seat)),
            each.best,
        )
        for each in worth_another_try(own)[-_MISSED_A_MATCH:]
    )
    return Entry(replace(result, figures=result.figures | coach.tally(own)), missed)
