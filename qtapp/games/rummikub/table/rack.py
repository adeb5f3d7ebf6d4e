"""The order of a rack: rows of free slots, which only its owner sees."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from qtapp.core.layout import Cell
from qtapp.games.rummikub.sets import Flaw, lack
from qtapp.games.rummikub.table.grid import Size
from qtapp.games.rummikub.tiles import Tile, Tiles, faces, tiles_on

_SIZES = (Size(2, 15), Size(2, 19), Size(3, 23), Size(4, 30), Size(5, 36))
_SPARE_SLOTS = 4


def _size_for(count: int, cells: Iterable[Cell] = ()) -> Size:
    rows, columns = (max(each) for each in zip((0, 0), *cells, strict=True))
    return next(
        size
        for size in _SIZES
        if count + _SPARE_SLOTS <= size.rows * size.columns
        and rows < size.rows
        and columns < size.columns
    )


@dataclass(frozen=True)
class Rack:
    """The slot of each tile. `away` remembers those of tiles that may yet come back."""

    slots: Mapping[Tile, Cell] = field(default_factory=dict)
    away: Mapping[Tile, Cell] = field(default_factory=dict)

    @property
    def size(self) -> Size:
        return _size_for(len(self.slots), [*self.slots.values(), *self.away.values()])

    def holding(self, tiles: Tiles, *, lent: Tiles = ()) -> "Rack":
        """The rack with exactly these tiles. `lent` ones are on the table for now.

        A tile that comes back finds its slot again; a new one goes after the last.
        """
        known = {**self.away, **self.slots}
        slots = {tile: self.slots[tile] for tile in tiles if tile in self.slots}
        away = {tile: known[tile] for tile in lent if tile in known}
        for tile in tiles:
            if tile not in slots and tile in known and known[tile] not in slots.values():
                slots[tile] = known[tile]
        size = _size_for(len(tiles), [*slots.values(), *away.values()])
        for tile in tiles:
            if tile not in slots:
                taken = set(slots.values())
                free = [cell for cell in _cells(size) if cell not in taken]
                last = max(taken, default=Cell(0, -1))
                slots[tile] = next((cell for cell in free if cell > last), free[-1])
        return Rack(slots, away)

    def repaired(self) -> "Rack":
        """A rack from a file, with no slot out of range. `holding` then gives each tile its own."""
        rows, columns = _SIZES[-1]
        known = {**self.away, **self.slots}.items()
        return Rack(
            {}, {tile: at for tile, at in known if 0 <= at.row < rows and 0 <= at.column < columns}
        )

    def sorted(self, sort: Callable[[Tiles], list[Tiles]]) -> "Rack":
        """Put the tiles in groups, with a gap after each. The rack grows by one size for that."""
        groups = sort(tuple(self.slots))
        tiles = tiles_on(groups)
        size = _size_for(len(tiles))
        larger = _SIZES[min(_SIZES.index(size) + 1, len(_SIZES) - 1)]
        for room, gap, may_split in (
            (size, 1, False),
            (size, 1, True),
            (larger, 1, True),
            (size, 0, False),
        ):
            slots = _in_rows(groups, room.columns, gap, splits_last=may_split)
            if all(row < room.rows and column < room.columns for row, column in slots.values()):
                return Rack(slots)
        return Rack(dict(zip(tiles, _cells(size), strict=False)))

    def put(self, tiles: Tiles, row: int, column: float) -> "Rack":
        """Put tiles side by side from a slot on. Those in the way slide toward a free slot."""
        size, line = self._line_without(tiles)
        first = max(0, min(round(column), size.columns - len(tiles)))
        at = min(min(row, size.rows - 1) * size.columns + first, len(line) - 1)
        for tile in tiles:
            at = _insert(line, at, tile, size.columns, is_first=tile is tiles[0]) + 1
        return self._with_line(size, line)

    def insert(self, tiles: Tiles, anchor: Tile, *, is_after: bool) -> "Rack":
        """Put tiles right before another, or after it."""
        size, line = self._line_without(tiles)
        at = line.index(anchor) + is_after
        for tile in tiles:
            at = _insert(line, at, tile, size.columns, is_first=False) + 1
        return self._with_line(size, line)

    def _line_without(self, tiles: Tiles) -> tuple[Size, list[Tile | None]]:
        """Every slot in reading order, of a rack that has room for these tiles."""
        by_cell = {cell: tile for tile, cell in self.slots.items() if tile not in tiles}
        size = _size_for(len(by_cell) + len(tiles), [*self.slots.values(), *self.away.values()])
        return size, [by_cell.get(cell) for cell in _cells(size)]

    def _with_line(self, size: Size, line: list[Tile | None]) -> "Rack":
        slots = {tile: cell for tile, cell in zip(line, _cells(size), strict=True) if tile}
        return Rack(slots, {tile: cell for tile, cell in self.away.items() if tile not in slots})

    @cached_property
    def runs(self) -> Mapping[int, Tiles]:
        """By id, each tile and those that touch it on the right, as far as they may be one set."""
        runs: dict[Cell, Tiles] = {}
        for tile in sorted(self.slots, key=self.slots.__getitem__, reverse=True):
            row, column = cell = self.slots[tile]
            tiles = (tile, *runs.get(Cell(row, column + 1), ()))
            while isinstance(lack(faces(tiles)), Flaw):
                tiles = tiles[:-1]
            runs[cell] = tiles
        return {tiles[0].id: tiles for tiles in runs.values()}


def _in_rows(groups: list[Tiles], columns: int, gap: int, *, splits_last: bool) -> dict[Tile, Cell]:
    """With `splits_last`, the last group may go on in the next row."""
    slots, row, column = {}, 0, 0
    for group in groups:
        for part in zip(group) if splits_last and group is groups[-1] else [group]:
            if column and column + len(part) > columns:
                row, column = row + 1, 0
            slots.update({tile: Cell(row, at) for at, tile in enumerate(part, column)})
            column += len(part)
        column += gap
    return slots


def _cells(size: Size) -> list[Cell]:
    return [Cell(row, column) for row in range(size.rows) for column in range(size.columns)]


def _insert(line: list[Tile | None], at: int, tile: Tile, columns: int, *, is_first: bool) -> int:
    """Make room at a slot with the nearest free one, in the same row if possible.

    Returns where the tile went. A later tile of several goes after the one before it.
    """
    row = (at if is_first else at - 1) // columns
    hole = min(
        (index for index, each in enumerate(line) if each is None),
        key=lambda index: (index // columns != row, abs(index - at), index < at),
    )
    del line[hole]
    if hole < at and not is_first:
        at -= 1
    line.insert(at, tile)
    return at
