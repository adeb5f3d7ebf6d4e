"""What a person's results in one game come to. It is kept up to date one result at a time.

Helped games count toward no streak, win rate or advice.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from qtapp.learning.progress import Result
from qtapp.learning.ratings import Rating

Totals = Mapping[tuple[str, str], int]
"""Counts, each under a kind and a name, such as ("wins", "casual")."""

RESULTS_KEPT = 100
FORM_GAMES = 10


class Wins(NamedTuple):
    """A number of games, and how many were won. A tie is half a win."""

    games: int = 0
    wins: float = 0


@dataclass(frozen=True)
class Career:
    """`recent` has the latest `RESULTS_KEPT` results, oldest first. `totals` count them all."""

    totals: Totals = field(default_factory=dict)
    recent: tuple[Result, ...] = ()

    def after(self, result: Result, companions: Collection[str] = ()) -> "Career":
        """`companions` are the other people who played that match."""
        totals, outcome = Counter(self.totals), "ties" if result.is_tie else "wins"
        table = " ".join(sorted(companions))
        groups = [("helped-" if result.helped else "", result.against)]
        for prefix, name in groups + [("shared-", table)] * bool(table):
            totals[f"{prefix}games", name] += 1
            totals[prefix + outcome, name] += result.won
        totals.update(figures_counted(result))
        if not result.helped:
            is_win = result.won and not result.is_tie
            totals.update(("beaten", each) for each in result.characters if is_win)
            totals["streak", "now"] = totals["streak", "now"] + is_win if result.won else 0
            totals["streak", "best"] = max(totals["streak", "best"], totals["streak", "now"])
        rating = self._rating.after(result) if result.opponents else None
        for name, value in rating._asdict().items() if rating else ():
            totals["rating", name] = value
        result = replace(result, rating=rating.value if rating else None)
        return Career(totals, (*self.recent, result)[-RESULTS_KEPT:])

    @property
    def games(self) -> int:
        return self._named("games").total() + self._named("helped-games").total()

    @property
    def rating(self) -> int | None:
        """None before their first game."""
        return self.totals.get(("rating", "value"))

    @property
    def figures(self) -> Counter[str]:
        return self._named("figure")

    @property
    def beaten(self) -> set[str]:
        """The characters that were at a table where the player won."""
        return set(self._named("beaten"))

    @property
    def streaks(self) -> tuple[int, int]:
        """Wins in a row: now, and at best. A tie neither ends a streak nor adds to it."""
        return self._named("streak")["now"], self._named("streak")["best"]

    @property
    def won(self) -> Wins:
        """Of all the games without help."""
        return self._wins("", list(self._named("games")))

    @property
    def won_with_help(self) -> Wins:
        return self._wins("helped-", list(self._named("helped-games")))

    def against(self, level: str, *, helped: bool = False) -> Wins:
        return self._wins("helped-" if helped else "", [level])

    def together_with(self, people: Collection[str]) -> Wins:
        """In the matches that all of these played too."""
        tables = [x for x in self._named("shared-games") if set(people) <= set(x.split())]
        return self._wins("shared-", tables)

    def next_opponent(self, circuit: Sequence[str]) -> str | None:
        """The first character beyond the strongest that is beaten, or else the first left out."""
        beyond = max((at + 1 for at, each in enumerate(circuit) if each in self.beaten), default=0)
        return next((x for x in (*circuit[beyond:], *circuit) if x not in self.beaten), None)

    @property
    def newly_beaten(self) -> list[str]:
        """The characters that the last game has beaten for the first time."""
        wins = [x for x in self.recent[-1:] if x.won and not (x.is_tie or x.helped)]
        return [x for each in wins for x in each.characters if self._named("beaten")[x] == 1]

    @property
    def _rating(self) -> Rating:
        return Rating._make(
            self.totals.get(("rating", x), y) for x, y in Rating()._asdict().items()
        )

    def _named(self, kind: str) -> Counter[str]:
        return Counter({name: count for (each, name), count in self.totals.items() if each == kind})

    def _wins(self, prefix: str, names: Sequence[str]) -> Wins:
        games, wins, ties = (
            sum(self.totals.get((prefix + kind, name), 0) for name in names)
            for kind in ("games", "wins", "ties")
        )
        return Wins(games, wins + ties / 2)


def figures_counted(result: Result) -> Totals:
    """A game that was helped throughout counts toward no figure."""
    is_counted = result.hinted_turns or not result.helped
    return {("figure", name): count for name, count in result.figures.items() if is_counted}
