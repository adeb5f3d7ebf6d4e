"""What happens to the sets on the table when tiles are lifted from them or dropped on them."""

from collections.abc import Collection
from itertools import groupby

from qtapp.core.layout import Cell
from qtapp.games.rummikub.sets import SHORTEST, Flaw, is_in_order, is_set, lack, run_start
from qtapp.games.rummikub.table.grid import Placed, Size, Spread, table_of
from qtapp.games.rummikub.table.placement import nearest_room, packed, settle
from qtapp.games.rummikub.tiles import HIGHEST, Tile, Tiles, faces
from qtapp.games.rummikub.turn import Turn


def lift(spread: Spread, lifted: Collection[Tile]) -> Spread:
    """Take tiles away. A run splits where they were; anything else closes up."""
    rest = []
    for each in spread:
        kept = [(at, tile) for at, tile in enumerate(each.tiles, each.column) if tile not in lifted]
        if run_start(faces(each.tiles)) is None:
            parts = [kept] if kept else []
        else:
            stretches = groupby(enumerate(kept), key=lambda pair: pair[1][0] - pair[0])
            parts = [[spot for _, spot in stretch] for _, stretch in stretches]
        rest += [Placed(each.row, part[0][0], tuple(tile for _, tile in part)) for part in parts]
    return tuple(rest)


class Drop:
    """Tiles coming down on a table from which they have been lifted.

    `column` is that of the first tile, with the fraction that tells on which side of
    another tile it is. A row under the grid stands for any free place. With a `target`,
    they touch no other set.
    """

    def __init__(
        self,
        turn: Turn,
        spread: Spread,
        size: Size,
        tiles: Tiles,
        row: int,
        column: float,
        target: Placed | None = None,
    ) -> None:
        self._turn, self._spread, self._size, self._column = turn, spread, size, column
        self._new = Placed(row, round(column), tiles)
        self._touched = [target] if target else sorted(filter(self._new.touches, spread))

    @property
    def covered(self) -> Placed | None:
        """The set that the tiles overlap the most."""

        def overlap(each: Placed) -> int:
            return min(each.end, self._new.end) - max(each.column, self._new.column)

        return max((each for each in self._touched if overlap(each) > 0), key=overlap, default=None)

    def is_open(self, each: Placed) -> bool:
        """Whether the player may change this set."""
        return self._turn.may_use_table or each.tiles[0] in self._turn.rack

    def result(self) -> Spread:
        if target := self.covered:
            return (
                self._replace_joker(target)
                or self.join(target)
                or self._split(target)
                or self._force_into(target)
            )
        neighbours = sorted(filter(self.is_open, self._touched), key=self._lack_with)
        return (
            self._bridge(sorted(neighbours))
            or (neighbours and self.join(neighbours[0]))
            or self.apart()
        )

    def _others(self, *gone: Placed) -> Spread:
        return tuple(each for each in self._spread if each not in gone)

    def _inserted(self, target: Placed) -> Tiles:
        middle = self._column + len(self._new.tiles) / 2
        place = sum(1 for column in range(target.column, target.end) if column + 0.5 < middle)
        return target.tiles[:place] + self._new.tiles + target.tiles[place:]

    def _lack_with(self, target: Placed) -> int:
        missing = lack(faces(target.tiles + self._new.tiles))
        return HIGHEST if isinstance(missing, Flaw) else missing

    def _grown(self, target: Placed, tiles: Tiles, *gone: Placed) -> Spread:
        """Put `tiles` in the place of a set, with its first tile staying where it is."""
        ahead = next(place for place, tile in enumerate(tiles) if tile in target.tiles)
        grown = Placed(target.row, target.column - ahead, tiles)
        return settle(self._others(target, *gone), grown, self._size)

    def join(self, target: Placed) -> Spread | None:
        # Beside a finished set, a tile that is far from fitting begins a set of its own.
        tolerance = 1 if is_set(faces(target.tiles)) and not self.covered else HIGHEST - 1
        if self._lack_with(target) > tolerance:
            return None
        return self._grown(target, self._turn.as_shown(self._inserted(target)))

    def _bridge(self, neighbours: list[Placed]) -> Spread | None:
        if len(neighbours) != 2:
            return None
        left, right = neighbours
        tiles = left.tiles + self._new.tiles + right.tiles
        if not is_in_order(faces(tiles)):
            return None
        return self._grown(left, self._turn.as_shown(tiles), right)

    def _replace_joker(self, target: Placed) -> Spread | None:
        if len(self._new.tiles) > 1 or not is_set(faces(target.tiles)):
            return None
        (tile,), place = self._new.tiles, self._new.column - target.column
        joker = target.tiles[place]
        tiles = (*target.tiles[:place], tile, *target.tiles[place + 1 :])
        if not joker.face.is_joker or tile.face.is_joker or not is_in_order(faces(tiles)):
            return None
        spread = (*self._others(target), target._replace(tiles=tiles))
        return beside(spread, (joker,), Cell(target.row, target.end + 1))

    def _split(self, target: Placed) -> Spread | None:
        """Cut a run in two at a tile of which the dropped one is a second copy."""
        start, (tile, *more) = run_start(faces(target.tiles)), self._new.tiles
        if start is None or more or len(target.tiles) < SHORTEST:
            return None
        place = tile.face.number - start
        head, tail = target.tiles[: place + 1], (tile, *target.tiles[place + 1 :])
        if not 0 <= place < len(target.tiles) or tile.face != target.tiles[place].face:
            return None
        # The two halves are settled as one, with a stand-in for the gap between them.
        both = target._replace(tiles=(*head, tile, *tail))
        spread = settle(self._others(target), both, self._size)
        row, column, _ = laid = next(each for each in spread if each.tiles == both.tiles)
        halves = Placed(row, column, head), Placed(row, column + len(head) + 1, tail)
        return tuple(sorted((*(each for each in spread if each != laid), *halves)))

    def _force_into(self, target: Placed) -> Spread:
        """Let a player make a wrong set, which then says what is wrong with it."""
        tiles = self._inserted(target)
        return self._grown(target, tiles) if len(tiles) <= HIGHEST + 1 else self.apart()

    def apart(self) -> Spread:
        """Begin a new set, or several if the tiles are several sets side by side."""
        first, *more = _as_sets(self._new.tiles)
        row, column, dropped = self._new
        is_on_grid = row < self._size.rows
        spread = beside(
            self._spread, self._turn.as_shown(first), Cell(row, column) if is_on_grid else None
        )
        for tiles in more:
            near = Cell(row, column + dropped.index(tiles[0]) + 1) if is_on_grid else None
            spread = beside(spread, self._turn.as_shown(tiles), near)
        return spread


def _as_sets(tiles: Tiles) -> list[Tiles]:
    """Cut loose tiles into the longest stretches that may each become a set."""
    if not isinstance(lack(faces(tiles)), Flaw):
        return [tiles]
    cuts = range(len(tiles) - 1, 0, -1)
    whole = next((cut for cut in cuts if is_set(faces(tiles[:cut]))), None)
    cut = whole or next(cut for cut in cuts if not isinstance(lack(faces(tiles[:cut])), Flaw))
    return [tiles[:cut], *_as_sets(tiles[cut:])]


def beside(spread: Spread, tiles: Tiles, near: Cell | None) -> Spread:
    """Lay tiles as a set of their own, without moving any other."""
    room = nearest_room(spread, tiles, near)
    return tuple(sorted((*spread, room))) if room else packed((*table_of(spread), tiles))
