"""Packs tiles around locked sets, by branch and bound over each set's choice of swaps."""

from collections.abc import Iterator, Sequence

from qtapp.core.limit import Limit
from qtapp.games.rummikub.locks import first_broken, swappings
from qtapp.games.rummikub.solver.blocks import Block, readings
from qtapp.games.rummikub.solver.openings import without
from qtapp.games.rummikub.solver.packing import pack
from qtapp.games.rummikub.tiles import JOKER, Faces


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
    rack = played + optional
    locked = sorted(locked, key=lambda each: each.count(JOKER))
    best: list[Faces] | None = None

    def search(waiting: Sequence[Faces], blocks: tuple[Block, ...], swaps: Faces) -> None:
        """It packs as if the `waiting` sets were free. No choice of theirs plays more."""
        nonlocal best, at_least
        called_in = without(swaps, played)
        required = without(table + played + called_in, [x for each in blocks for x in each.tiles])
        spare, wanted = without(optional, called_in), max(0, at_least - len(called_in))
        if not (sets := pack(required, spare, limit, at_least=wanted, blocks=blocks)):
            return
        laid = without(sum(sets, ()), table)
        most = len(laid) - len(played)
        if not waiting or first_broken(locked, laid, sets) is None:
            best, at_least = sets, most + 1
            return
        for kept, more in _choices(waiting[0], without(rack, swaps)):
            if at_least > most:
                return
            search(waiting[1:], blocks + kept, swaps + more)

    search(locked, (), ())
    return best


def _choices(locked: Faces, rack: Faces) -> Iterator[tuple[tuple[Block, ...], Faces]]:
    """What stays whole, and the swaps. Those with swaps are nearly always best, and come first."""
    for each in swappings(locked, rack):
        if each.is_free:
            yield (), each.swaps
        else:
            yield from (((block,), each.swaps) for block in readings(each.tiles))
