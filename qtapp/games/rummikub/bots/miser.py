"""The player who plays only to win: a yardstick, and the last of the characters.

Every tile on the table helps the others as much as itself, while a tile in its rack helps it
alone. So it gives away as little as the rules allow, until it can lay all its tiles at once.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from qtapp.core.limit import Limit
from qtapp.games.rummikub.bots.plain import no_jokers
from qtapp.games.rummikub.bots.searching import (
    is_someone_close,
    most_points,
    most_tiles,
    play_of,
    searching,
    way_out,
)
from qtapp.games.rummikub.locks import locked_sets
from qtapp.games.rummikub.scoring import rack_value
from qtapp.games.rummikub.sets import points
from qtapp.games.rummikub.solver.best import Solution, solve_with
from qtapp.games.rummikub.solver.openings import sets_within, without
from qtapp.games.rummikub.state import View
from qtapp.games.rummikub.tiles import BOXES, JOKER, Faces, faces, tiles_on

_FAR_FROM_OUT = 8
"""While the other racks are this large, there is time to wait for an opening with no joker."""
_SETS_PAIRED = 60


def give_nothing_away(view: View, limit: Limit) -> Solution | None:
    if not view.own_turn.opened:
        return _open(view, limit)
    if out := way_out(view, limit):
        return out
    if not view.pool:
        return _outwait(view, limit)
    # Over several rounds points count, and one round lost with a full rack undoes many wins.
    if view.rules.rounds > 1 and len(view.counts) > 2 and is_someone_close(view):
        most = most_tiles(view, limit)
        return most and most_points(view, limit, most, faces(view.rack))
    return None


def _gift(tiles: Faces) -> tuple[int, int]:
    return tiles.count(JOKER), len(tiles)


def _open(view: View, limit: Limit) -> Solution | None:
    most, rack, rules = most_tiles(view, limit), faces(view.rack), view.rules
    if most is None or len(most.played) == len(rack):
        return most
    sets = sorted(sets_within(rack), key=_gift)
    choices: list[tuple[Faces, ...]] = [(each,) for each in sets]
    if not rules.opens_with_one_set:
        choices += combinations_with_replacement(sets[:_SETS_PAIRED], 2)
    openings = (
        Solution(sum(chosen, ()), (*map(faces, view.table), *chosen))
        for chosen in sorted(choices, key=lambda chosen: _gift(sum(chosen, ())))
        if sum(map(points, chosen)) >= rules.opening and not without(sum(chosen, ()), rack)
    )
    least = next(openings, most)
    others = (count for seat, count in enumerate(view.counts) if seat != view.seat)
    can_wait = view.pool > len(view.counts) and min(others) >= _FAR_FROM_OUT
    if JOKER in least.played and can_wait:
        return most_tiles(view, limit, no_jokers(rack))
    return least


def _small_plays(view: View, limit: Limit) -> Iterator[Solution]:
    rack = faces(view.rack)
    singles = sorted(set(no_jokers(rack)), key=lambda face: (-face.number, face))
    for tiles in (*((face,) for face in singles), *sorted(sets_within(rack), key=_gift)):
        if found := play_of(view, tiles, limit):
            yield found


def _outwait(view: View, limit: Limit) -> Solution | None:
    """With the pool empty, whoever lays many tiles first lets the next player out."""
    table, rack, rules = faces(tiles_on(view.table)), faces(view.rack), view.rules
    # With two players, the tiles that are nowhere in sight are the other's rack.
    unseen = without(BOXES[rules.box].faces(), table + rack)
    is_duel = len(view.counts) == 2
    if is_duel and view.passes and rack_value(rack, rules) < rack_value(unseen, rules):
        return None
    for play in _small_plays(view, limit):
        locked = locked_sets(play.sets, rules)
        if not is_duel or not solve_with(table + play.played, unseen, (), limit, locked):
            return play
    most = most_tiles(view, limit)
    return most and most_points(view, limit, most, faces(view.rack))


miser = searching(give_nothing_away)
