"""Says what one step of a hint does: which tiles it moves, from where, and to what."""

from qtapp.core.display import Keys, Message
from qtapp.games.rummikub.editor.display import changed_sets
from qtapp.games.rummikub.notation import write_tiles
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.table.grid import Spread, cells_of, table_of
from qtapp.games.rummikub.tiles import Tiles, faces, tiles_on


def describe_step(before: Spread, after: Spread) -> tuple[Message, Keys]:
    """The two are one step of `rebuild` apart."""
    old, new = table_of(before), table_of(after)
    if taken_back := tuple(x for x in tiles_on(old) if x not in tiles_on(new)):
        return _step("step-back", taken_back)
    changed = [tiles for tiles in new if frozenset(tiles) in changed_sets(old, new)]
    if grown := [tiles for tiles in changed if not any(set(tiles) <= set(x) for x in old)]:
        held = (tuple(x for x in grown[0] if x in tiles) for tiles in old)
        base = max(held, key=lambda tiles: (set(tiles) in map(set, old), len(tiles)), default=())
        moved = tuple(tile for tile in grown[0] if tile not in base)
    else:
        was, now = cells_of(before), cells_of(after)
        base, moved = (), min(changed, key=lambda x: (was[x[0]] == now[x[0]], len(x)), default=())
    if not (source := next((tiles for tiles in old if not set(tiles).isdisjoint(moved)), None)):
        return _step("step-add" if base else "step-lay", moved, base=write_tiles(base))
    if set(source) == set(moved):
        return _step("step-join", moved, base=write_tiles(base))
    rest = next((tiles for tiles in new if set(tiles) == set(source) - set(moved)), ())
    left = len(rest) if is_set(faces(rest)) else 0
    code = "step-move" if base else "step-take"
    return _step(code, moved, base=write_tiles(base), source=write_tiles(source), count=left)


def _step(code: str, moved: Tiles, **data: str | int) -> tuple[Message, Keys]:
    return Message(code, {"moved": write_tiles(moved), **data}), tuple(tile.id for tile in moved)
