"""The half-built turn: the table as the player in turn has arranged it so far."""

from dataclasses import dataclass, replace
from functools import cached_property

from qtapp.core.errors import IllegalMove, Reason
from qtapp.core.layout import Layout
from qtapp.games.rummikub.sets import is_in_order, is_set
from qtapp.games.rummikub.state import Play
from qtapp.games.rummikub.table.dropping import Drop, beside, lift
from qtapp.games.rummikub.table.grid import Placed, Size, Spread, layout_of, size_of, table_of
from qtapp.games.rummikub.table.holding import held_sets, is_lock_broken
from qtapp.games.rummikub.tiles import Table, Tile, Tiles, faces, tiles_on
from qtapp.games.rummikub.turn import Refusal, Turn


@dataclass(frozen=True)
class Draft:
    """Each change returns a new draft, or raises `IllegalMove` if no turn could allow it."""

    turn: Turn
    spread: Spread

    @property
    def move(self) -> Play:
        return Play(table_of(self.spread))

    @property
    def layout(self) -> Layout:
        return layout_of(self.spread)

    @cached_property
    def size(self) -> Size:
        return size_of(self.spread)

    @cached_property
    def played(self) -> Tiles:
        return self.turn.played(self.move.table)

    @cached_property
    def rack(self) -> Tiles:
        return tuple(tile for tile in self.turn.rack if tile not in self.played)

    @cached_property
    def faults(self) -> list[Reason]:
        return self.turn.faults(self.move.table)

    @cached_property
    def held(self) -> Table:
        return held_sets(self.turn, self.move.table)

    def check_lift(self, tiles: Tiles) -> None:
        """Before the opening, the sets of others can be slid about but not taken apart."""
        theirs = frozenset(tiles) - set(self.turn.rack)
        is_whole_set = len(theirs) == len(tiles) and theirs in map(frozenset, self.turn.table)
        if theirs and not self.turn.may_use_table and not is_whole_set:
            raise IllegalMove.because(Refusal.OPENING_TOUCHES_TABLE)
        if any(0 < len(theirs.intersection(each)) < len(each) for each in self.held):
            raise IllegalMove.because(Refusal.JOKER_SET_LOCKED)

    def put(self, tiles: Tiles, row: int, column: float) -> "Draft":
        """Move tiles from the rack or the table to a place on the table."""
        return self._land(
            Drop(self.turn, self._without(tiles), self.size, tiles, row, column), tiles
        )

    def insert(self, tiles: Tiles, anchor: Tile, *, is_after: bool) -> "Draft":
        """Move tiles into the set that holds another, on one side of it."""
        rest = self._without(tiles)
        target = next(each for each in rest if anchor in each.tiles)
        middle = target.column + target.tiles.index(anchor) + (0.9 if is_after else 0.1)
        column = middle - len(tiles) / 2
        return self._land(
            Drop(self.turn, rest, self.size, tiles, target.row, column, target), tiles
        )

    def _without(self, tiles: Tiles) -> Spread:
        self.check_lift(tiles)
        if not {*self.turn.rack, *tiles_on(self.turn.table)}.issuperset(tiles):
            raise IllegalMove.because(Refusal.TILE_NOT_IN_RACK)
        return lift(self.spread, tiles)

    def _land(self, drop: Drop, tiles: Tiles) -> "Draft":
        if not drop.is_open(Placed(0, 0, tiles)):
            return self._with(drop.apart())
        if drop.covered and not drop.is_open(drop.covered):
            raise IllegalMove.because(Refusal.OPENING_TOUCHES_TABLE)
        after = self._with(drop.result())
        if is_lock_broken(self.turn, self.move.table, after.move.table):
            raise IllegalMove.because(Refusal.JOKER_SET_LOCKED)
        return after

    def take_back(self, tiles: Tiles) -> "Draft":
        """Return tiles to the rack. Only those that came from it this turn may go."""
        if not set(self.turn.rack).issuperset(tiles):
            raise IllegalMove.because(Refusal.TABLE_TILE_MISSING)
        return self._with(lift(self.spread, tiles))

    def send(self, tiles: Tiles) -> "Draft | None":
        """Play rack tiles at their one obvious place; None if several are as good.

        That is an unfinished set that they continue, else a set that they lengthen,
        else a free place.
        """
        choices = self.places_for(tiles)
        if not choices:
            return self._with(beside(self.spread, self.turn.as_shown(tiles), None))
        if len(choices) > 1:
            return None
        target, column = choices[0]
        drop = Drop(self.turn, self.spread, self.size, tiles, target.row, column)
        return self._with(drop.join(target) or self.spread)

    def places_for(self, tiles: Tiles) -> list[tuple[Placed, int]]:
        """The sets that rack tiles fit best, each with the column where they would go."""
        fits = [
            (each, column)
            for each in self.spread
            if (self.turn.may_use_table or each.tiles[0] in self.turn.rack)
            and (column := _column_beside(each, tiles)) is not None
            and not self._breaks_lock(each.tiles, tiles)
        ]
        unfinished = [fit for fit in fits if not is_set(faces(fit[0].tiles))]
        return unfinished or fits

    def _breaks_lock(self, target: Tiles, tiles: Tiles) -> bool:
        table, joined = self.move.table, self.turn.as_shown(target + tiles)
        return is_lock_broken(self.turn, table, tuple(joined if x == target else x for x in table))

    def _with(self, spread: Spread) -> "Draft":
        return replace(self, spread=tuple(sorted(spread)))


def _column_beside(target: Placed, tiles: Tiles) -> int | None:
    """Where the tiles go if they continue the set, at one end or the other."""
    if is_set(faces(target.tiles + tiles)) or is_in_order(faces(target.tiles + tiles)):
        return target.end
    return target.column - len(tiles) if is_in_order(faces(tiles + target.tiles)) else None
