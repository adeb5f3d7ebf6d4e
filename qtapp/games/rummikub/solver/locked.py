"""Packs tiles around locked sets: one sweep for each choice of swaps."""

from collections.abc import Iterator, Sequence
from itertools import product

from qtapp.core.limit import Limit
from qtapp.games.rummikub.locks import Swapped, swappings
from qtapp.games.rummikub.solver.blocks import readings
from qtapp.games.rummikub.solver.openings import without
from qtapp.games.rummikub.solver.packing import pack
from qtapp.games.rummikub.tiles import Faces


def pack_around(
    locked: Sequence[Faces],
    table: Faces,
    played: Faces,
    optional: Faces,
    limit: Limit,
    at_least: int = 0,
) -> list[Faces] | None:
    """As `pack` does with the `table` and the `played` tiles. The locked sets are on the table."""
    if not locked:
        return pack(table + played, optional, limit, at_least=at_least)
    # No play is larger than the best with free jokers, so one as large ends the search.
    if not (free := pack(table + played, optional, limit, at_least=at_least)):
        return None
    most = sum(map(len, free)) - len(table) - len(played)
    best: list[Faces] | None = None
    for choice in _choices(locked, played + optional):
        called_in = without([face for each in choice for face in each.swaps], played)
        kept = [each.tiles for each in choice if not each.is_free]
        required = without(table + played + called_in, sum(kept, ()))
        spare = without(optional, called_in)
        for blocks in product(*map(readings, kept)):
            if at_least > most:
                return best
            wanted = max(0, at_least - len(called_in))
            if sets := pack(required, spare, limit, at_least=wanted, blocks=blocks):
                best, at_least = sets, sum(map(len, sets)) - len(table) - len(played) + 1
    return best


def _choices(locked: Sequence[Faces], rack: Faces) -> Iterator[tuple[Swapped, ...]]:
    """Those with swaps come first, as they are nearly always the best."""
    if not locked:
        yield ()
        return
    for first in reversed(swappings(locked[0], rack)):
        for others in _choices(locked[1:], without(rack, first.swaps)):
            yield first, *others
