"""What the Rummikub editor saves, and how its tiles are written."""

from dataclasses import dataclass, field

from qtapp.core.codec import Codec
from qtapp.core.editor_state import EditorState
from qtapp.games.rummikub.notation import read_tiles
from qtapp.games.rummikub.table.grid import Placed, Spread
from qtapp.games.rummikub.table.rack import Rack
from qtapp.games.rummikub.tiles import Tile


def _write_tile(tile: Tile) -> str:
    return f"{tile.face}/{tile.id}"


def _read_tile(text: str) -> Tile:
    name, key = text.split("/")
    (face,) = read_tiles(name)
    return Tile(face, int(key))


def _write_set(each: Placed) -> str:
    """As text, since a list for each tile of each undo step would pass a saved game's limit."""
    return " ".join([str(each.row), str(each.column), *map(_write_tile, each.tiles)])


def _read_set(text: str) -> Placed:
    row, column, first, *others = text.split()
    return Placed(int(row), int(column), tuple(map(_read_tile, (first, *others))))


@dataclass(frozen=True)
class RummikubState(EditorState[Spread]):
    """The rack's order lasts for the round."""

    rack: Rack = field(default_factory=Rack)
    sort: str = ""
    """The command by which the rack is kept sorted, until the player arranges it by hand."""
    has_own_layout: bool = False
    """The table has been tidied at this screen. Its sets then lie elsewhere for the others."""
    penalty: int | None = None
    """The tiles drawn for running out of time, until the player has read of it."""


STATE_CODEC = Codec()
STATE_CODEC.spell(Tile, _read_tile, _write_tile)
STATE_CODEC.spell(Placed, _read_set, _write_set)
