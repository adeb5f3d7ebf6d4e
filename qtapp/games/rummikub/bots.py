"""The computer players. Each plays as a kind of person does, from its own view alone."""

from collections.abc import Callable
from random import Random

from qtapp.core.game import Bot
from qtapp.core.limit import Limit, LimitReached
from qtapp.games.rummikub.identity import identify
from qtapp.games.rummikub.sets import is_in_order, points
from qtapp.games.rummikub.solver.best import Solution, solve
from qtapp.games.rummikub.solver.fitting import fit
from qtapp.games.rummikub.solver.openings import sets_within, without
from qtapp.games.rummikub.state import Move, Play, View
from qtapp.games.rummikub.tiles import JOKER, Faces, Table, faces

_CLOSE_TO_OUT = 3
"""With a rack this small, a player may go out on any turn."""


def _sets_at_a_glance(rack: Faces) -> list[Faces]:
    """Take the richest set in sight, again and again, with no thought for the next."""
    sets = []
    while best := max(sets_within(rack), key=points, default=None):
        sets.append(best)
        rack = without(rack, best)
    return sets


def _add_to_ends(sets: list[Faces], rack: Faces) -> list[Faces]:
    """Add each tile that fits the end of a set as it lies, looking at each tile once."""
    sets = sets.copy()
    for face in sorted(rack):
        longer = (
            (index, each)
            for index, tiles in enumerate(sets)
            for each in ((*tiles, face), (face, *tiles))
            if is_in_order(each)
        )
        if found := next(longer, None):
            sets[found[0]] = found[1]
    return sets


def _plain_play(view: View) -> Table | None:
    turn, rack = view.own_turn, faces(view.rack)
    laid = _sets_at_a_glance(rack)
    sets = [*map(faces, view.table), *laid]
    if turn.opened:
        sets = _add_to_ends(sets, without(rack, sum(laid, ())))
    after = identify(sets, view.table, view.rack)
    return None if turn.faults(after) else after


def beginner(view: View, source: Random, limit: Limit) -> Move:
    """Lays sets from its rack and sees the plainest additions."""
    after = _plain_play(view)
    return Play(after) if after else view.idle_move


def _searching(choose: Callable[[View, Limit], Solution | None]) -> Bot[View, Move]:
    """Make a bot of a way to choose a play. If the limit falls, it plays as a beginner."""

    def bot(view: View, source: Random, limit: Limit) -> Move:
        try:
            solution = choose(view, limit)
        except LimitReached:
            return beginner(view, source, limit)
        return Play(fit(solution, view.own_turn, limit)) if solution else view.idle_move

    return bot


def _sociable(view: View, limit: Limit) -> Solution | None:
    """Every tile that can go, but a joker only to open, to go out, or when the end is near."""
    rack, opened = faces(view.rack), view.own_turn.opened
    most = solve(view.table, rack, view.rules, limit, opened=opened)
    is_end_near = not view.pool or any(
        count <= _CLOSE_TO_OUT for seat, count in enumerate(view.counts) if seat != view.seat
    )
    if most is None or JOKER not in most.played or len(most.played) == len(rack) or is_end_near:
        return most
    plain = tuple(face for face in rack if face != JOKER)
    thrifty = solve(view.table, plain, view.rules, limit, opened=opened)
    return thrifty if thrifty or opened else most


expert = _searching(_sociable)

LEVELS: dict[str, Bot[View, Move]] = {"beginner": beginner, "expert": expert}
