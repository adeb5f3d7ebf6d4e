"""Reads the `board` field of a saved game or a ticket, which names tiles by their ids."""

from dataclasses import dataclass, field
from typing import Any

from qtapp.core.codec import CODEC
from qtapp.core.layout import Cell
from qtapp.games.rummikub.editor import RummikubEditor
from qtapp.games.rummikub.table.grid import Placed, Spread
from qtapp.games.rummikub.table.rack import Rack
from qtapp.games.rummikub.tiles import Tiles, tiles_on


@dataclass(frozen=True)
class SavedBoard:
    """A set is its row, column and tiles' ids. A rack has each tile's id, row and column."""

    draft: tuple[tuple[int, ...], ...] = ()
    racks: dict[str, tuple[tuple[int, int, int], ...]] = field(default_factory=dict)

    def spread(self, tiles: Tiles) -> Spread | None:
        """None if there is no draft, or it names other tiles than these."""
        known = {tile.id: tile for tile in tiles}
        if not self.draft or not all(row[2:] and known.keys() >= {*row[2:]} for row in self.draft):
            return None
        sets = (Placed(row, at, tuple(known[key] for key in ids)) for row, at, *ids in self.draft)
        return tuple(sorted(sets))

    def rack(self, seat: int | None, tiles: Tiles) -> Rack:
        cells = {key: Cell(row, column) for key, row, column in self.racks.get(str(seat), ())}
        return Rack({tile: cells[tile.id] for tile in tiles if tile.id in cells})


def read_legacy_board(editor: RummikubEditor, board: dict[str, Any]) -> RummikubEditor:
    saved, view = CODEC.read_valid_fields(board, SavedBoard), editor.view
    editor = editor.with_state(rack=saved.rack(view.seat, view.rack), sort="")
    spread = saved.spread(tiles_on(view.table) + view.rack)
    is_valid = spread is not None and editor.snapshot.can_move and editor.is_valid_draft(spread)
    return editor.with_draft(spread or ()) if is_valid else editor
