"""Finds the tiles that lie side by side."""

from collections.abc import Sequence
from itertools import combinations

from qtapp.core.photo import Spot

_FARTHEST, _MOST_SLIP = 2.9, 0.8
"""Between two centres: across in half widths, and up in half heights."""
_LEAST_PARALLEL = 0.8


def rows_of(spots: Sequence[Spot]) -> list[list[int]]:
    """Places in `spots`. A row runs from its own left to its right, and the top one comes first."""
    rows = {at: [at] for at in range(len(spots))}
    taken: set[tuple[int, bool]] = set()
    pairs = ((_distance(spots[a], spots[b]), a, b) for a, b in combinations(rows, 2))
    for _, one, other in sorted(each for each in pairs if each[0] <= _FARTHEST):
        sides = {
            (at, spots[at].place_of(spots[to].centre).real > 0)
            for at, to in ((one, other), (other, one))
        }
        if rows[one] is not rows[other] and not sides & taken:
            taken |= sides
            joined = rows[one] + rows[other]
            rows |= dict.fromkeys(joined, joined)
    ordered = [_in_order(spots, own) for at, own in rows.items() if at == own[0]]
    return sorted(ordered, key=lambda own: (spots[own[0]].centre.imag, spots[own[0]].centre.real))


def _distance(one: Spot, other: Spot) -> float:
    """Infinite unless they are in line, the same way up or opposite ways."""
    if abs(one.centre - other.centre) > 2 * _FARTHEST * abs(one.right):
        return float("inf")
    places = one.place_of(other.centre), other.place_of(one.centre)
    turn = one.right / other.right
    if abs(turn.real) < _LEAST_PARALLEL * abs(turn) or any(
        abs(each.imag) > _MOST_SLIP for each in places
    ):
        return float("inf")
    return sum(abs(each.real) for each in places) / 2


def _in_order(spots: Sequence[Spot], row: list[int]) -> list[int]:
    way = sum(spots[at].right for at in row) or 1
    return sorted(row, key=lambda at: (spots[at].centre / way).real)
