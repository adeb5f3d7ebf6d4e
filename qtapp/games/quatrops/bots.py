"""The computer players. A level is what it notices, as a person of that skill would."""

from random import Random

from qtapp.core.game import Bot
from qtapp.core.limit import Limit, LimitReached
from qtapp.games.quatrops.calculation import work_out
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.solver import calculations
from qtapp.games.quatrops.state import Move, NewDraw, Pass, Play, View

_SMALL_PRODUCT = 30
_NOTICED_BY_A_BEGINNER = {1: 1.0, 2: 0.7, 3: 0.35, 4: 0.08}
"""The chance of seeing that a card can be played with so many operations."""


def _plays(view: View, limit: Limit) -> list[Play]:
    """Every play, or those found before the limit fell."""
    plays: list[Play] = []
    try:
        for card in view.hand:
            for steps in calculations(card.number, view.draw, view.top.number, view.rules):
                plays.append(Play(card, steps))
                limit.spend()
    except LimitReached:
        pass
    return plays


def _choose(view: View, plays: list[Play]) -> Move:
    if plays:
        return max(plays, key=lambda play: len(play.steps))
    return NewDraw() if view.may_redraw else Pass()


def _is_easy(play: Play, view: View) -> bool:
    """Whether no product or quotient leaves the first times tables, and nothing is negative."""
    results = work_out(play.card.number, play.steps, view.rules).results
    return all(
        after >= 0
        and (step.operation.sign in (Sign.PLUS, Sign.MINUS) or max(before, after) <= _SMALL_PRODUCT)
        for before, step, after in zip(
            (play.card.number, *results), play.steps, results, strict=False
        )
    )


def beginner(view: View, source: Random, limit: Limit) -> Move:
    """Finds short sums and small products, and misses most long calculations."""
    noticed = {
        (card, length)
        for card in view.hand
        for length, chance in _NOTICED_BY_A_BEGINNER.items()
        if source.random() < chance
    }
    plays = [
        play
        for play in _plays(view, limit)
        if (play.card, len(play.steps)) in noticed and _is_easy(play, view)
    ]
    return _choose(view, plays)


def expert(view: View, source: Random, limit: Limit) -> Move:
    """Finds every play, and takes the one with the most operations."""
    return _choose(view, _plays(view, limit))


LEVELS: dict[str, Bot[View, Move]] = {"beginner": beginner, "expert": expert}
