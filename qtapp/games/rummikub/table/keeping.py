"""A rack's order and a half-built turn, as JSON. What does not fit the game is left out."""

from qtapp.core.fields import whole_rows
from qtapp.core.layout import Cell
from qtapp.games.rummikub.table.draft import Draft
from qtapp.games.rummikub.table.grid import Placed, is_sound, table_of
from qtapp.games.rummikub.table.rack import LARGEST_RACK, Rack
from qtapp.games.rummikub.tiles import Tiles, tiles_on


def write_rack(rack: Rack) -> list[list[int]]:
    """Each tile's id, row and column. Those that are on the table for now come last."""
    return [[tile.id, *cell] for tile, cell in (*rack.slots.items(), *rack.away.items())]


def read_rack(kept: object, tiles: Tiles, lent: Tiles) -> Rack:
    cells = {row[0]: Cell(*row[1:]) for row in whole_rows(kept) if len(row) == 3}
    known = {
        tile: cell
        for tile in (*tiles, *lent)
        if (cell := cells.get(tile.id))
        and 0 <= cell.row < LARGEST_RACK.rows
        and 0 <= cell.column < LARGEST_RACK.columns
    }
    # A tile that is away claims its slot only if it is still free.
    return Rack({}, known).holding(tiles, lent=lent)


def write_draft(draft: Draft) -> list[list[int]]:
    """Each set's row and column, and then the ids of its tiles."""
    return [[each.row, each.column, *(tile.id for tile in each.tiles)] for each in draft.spread]


def read_draft(kept: object, start: Draft) -> Draft:
    turn, rows = start.turn, whole_rows(kept)
    known = {tile.id: tile for tile in tiles_on(turn.table) + turn.rack}
    ids = [key for row in rows for key in row[2:]]
    if any(len(row) < 3 for row in rows) or len(ids) != len(known.keys() & ids):
        return start
    spread = tuple(
        sorted(Placed(row[0], row[1], tuple(known[key] for key in row[2:])) for row in rows)
    )
    is_whole = set(tiles_on(turn.table)) <= set(tiles_on(table_of(spread)))
    return Draft(turn, spread) if is_whole and is_sound(spread) else start
