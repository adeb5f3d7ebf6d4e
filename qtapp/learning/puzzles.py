"""Puzzles from a seed, which is the same puzzle on every computer, and what the daily one earns."""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from qtapp.core.chance import Chance
from qtapp.core.coach import Exercise, Grade
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.limit import Limit
from qtapp.learning.progress import PuzzleRecord, Solved

MOST_STARS = 3
QUICK_SECONDS = 180


class Puzzle(NamedTuple):
    """The name of a puzzle."""

    grade: Grade
    seed: str

    @classmethod
    def of_the_day(cls, day: date) -> "Puzzle":
        return cls(Grade.MEDIUM, day.isoformat())

    def __str__(self) -> str:
        return f"{self.grade}/{self.seed}"

    def exercise(self, game: AnyGame, limit: Limit) -> Exercise:
        chance, coach = Chance("puzzle").fork(game.name, str(self)), coach_of(game)
        tries = (coach.try_puzzle(self.grade, chance.fork(number), limit) for number in count())
        return next(filter(None, tries))


def stars(solved: Solved) -> int:
    """One with a hint, two without, and three if it was quick as well."""
    is_quick = solved.seconds is not None and solved.seconds <= QUICK_SECONDS
    return 1 if solved.helped else MOST_STARS if is_quick else 2


def daily_solution(record: PuzzleRecord, game: str, day: date) -> Solved | None:
    name = str(Puzzle.of_the_day(day))
    return next((each for each in record.puzzles if (each.game, each.id) == (game, name)), None)


def streak(record: PuzzleRecord, game: str, today: date) -> int:
    """The days in a row whose puzzle was solved. Today's may still be to come."""
    solved = {each.id for each in record.puzzles if each.game == game}
    days = (str(Puzzle.of_the_day(today - timedelta(back))) in solved for back in count())
    return next(days) + sum(takewhile(bool, days))
