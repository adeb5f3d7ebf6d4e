"""Which tiles of a half-built turn may not be parted, under `jokers=locked`."""

from collections.abc import Iterable

from qtapp.games.rummikub.locks import is_only_a_group, swappings
from qtapp.games.rummikub.tiles import JOKER, Table, Tile, Tiles, faces, tiles_on
from qtapp.games.rummikub.turn import Turn


def held_sets(turn: Turn, table: Table) -> Table:
    """For each set that is still locked and still whole, the tiles that it holds.

    A set that nobody has touched stays locked, even if a tile that would free it lies elsewhere.
    """
    if not turn.locked:
        return ()
    played, held = set(tiles_on(table)) - set(tiles_on(turn.table)), []
    for tiles in (each for each in turn.table if JOKER in faces(each)):
        home = next((now for now in table if _lie_as_before(tiles, tiles, now)), None)
        fixed = _fixed(tiles, played.intersection(home) if home else played)
        if fixed and any(_lie_as_before(fixed, tiles, now) for now in table):
            held.append(fixed)
    return tuple(held)


def is_lock_broken(turn: Turn, before: Table, after: Table) -> bool:
    """Whether tiles that are held in one draft are apart in the next, and not for being freed."""
    if not turn.locked:
        return False
    locked = set(tiles_on(_fixed(each, turn.played(after)) for each in turn.table))
    parted = locked.difference(tiles_on(held_sets(turn, after)))
    return not parted.isdisjoint(tiles_on(held_sets(turn, before)))


def _fixed(tiles: Tiles, played: Iterable[Tile]) -> Tiles:
    """Those of a set that no swap with the played tiles lets go."""
    choices = list(swappings(faces(tiles), faces(played)))
    if any(each.is_free for each in choices):
        return ()
    return tuple(
        tile
        for place, tile in enumerate(tiles)
        if all(each.tiles[place] == tile.face for each in choices)
    )


def _lie_as_before(fixed: Tiles, before: Tiles, now: Tiles) -> bool:
    if not set(fixed) <= set(now):
        return False
    shifts = {now.index(tile) - before.index(tile) for tile in fixed}
    return len(shifts) <= 1 or is_only_a_group(faces(before)) or is_only_a_group(faces(now))
