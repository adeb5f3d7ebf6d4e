"""What the Rummikub editor shows: its zones, its commands, its outlines and its messages."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass

from qtapp.core.display import LAST_MOVE, Display, Keys, Mark, Message, Outline, Piece, seat_source
from qtapp.core.layout import Cell
from qtapp.core.snapshot import Snapshot
from qtapp.games.rummikub.sets import Flaw, lack, stand_ins
from qtapp.games.rummikub.state import Dealt, Drew, Played, View
from qtapp.games.rummikub.table.draft import Draft
from qtapp.games.rummikub.table.grid import Placed, Size, Spread, cells_of, table_of
from qtapp.games.rummikub.table.placement import in_tidy_order, packed
from qtapp.games.rummikub.table.sorting import by_colour, by_number, by_sets
from qtapp.games.rummikub.tiles import JOKER, JokerAs, Table, Tile, faces, tiles_on
from qtapp.games.rummikub.turn import Refusal

TABLE, RACK, POOL = "table", "rack", "pool"
TIDY = "tidy"
SORT_RUNS, SORT_GROUPS, SORT_SETS = "sort-runs", "sort-groups", "sort-sets"
SORTS = {SORT_RUNS: by_colour, SORT_GROUPS: by_number, SORT_SETS: by_sets}


@dataclass(frozen=True, kw_only=True)
class RummikubDisplay(Display):
    """The grids grow with their tiles."""

    table_size: Size
    rack_size: Size
    rack_columns: int
    """How many of the rack's columns have held a tile in this turn."""
    tidy_order: Keys
    """On a table that has been tidied, the tiles in their order: for a screen that wraps it."""
    pool: int
    may_draw_from_pool: bool
    """A click on the pool draws. It must not throw a half-built turn away."""
    opening: tuple[int, int] | None
    """The points of the opening so far and those that it needs, while it is due."""


def pieces(cells: Mapping[Tile, Cell], piece: Callable[[Tile, Cell], Piece]) -> tuple[Piece, ...]:
    return tuple(piece(tile, cells[tile]) for tile in sorted(cells, key=cells.__getitem__))


def table_pieces(snapshot: Snapshot[View], spread: Spread, hinted: Keys) -> tuple[Piece, ...]:
    """What others laid since the player's last turn, or are laying now, bears their sign."""
    view = snapshot.view
    before, jokers = set(tiles_on(view.table)), jokers_as(spread)
    seats = laid_by(snapshot.log[snapshot.recent.start :])

    def piece(tile: Tile, cell: Cell) -> Piece:
        mark, source, seat = Mark.NONE, "", seats.get(tile)
        if tile not in before and view.turn == view.seat:
            mark = Mark.MINE
        elif tile not in before:
            mark, source, seat = Mark.NEWS, seat_source(view.turn), view.turn
        elif seat is not None or tile.id in view.news:
            mark = Mark.NEWS
        face = jokers.get(tile, tile.face)
        return Piece(tile.id, face, *cell, Mark.HINT if tile.id in hinted else mark, source, seat)

    return pieces(cells_of(spread), piece)


def rack_pieces(
    snapshot: Snapshot[View], slots: Mapping[Tile, Cell], hinted: Keys
) -> tuple[Piece, ...]:
    def piece(tile: Tile, cell: Cell) -> Piece:
        is_new = tile.id in snapshot.view.news
        mark = Mark.HINT if tile.id in hinted else Mark.NEWS if is_new else Mark.NONE
        is_drawn = (is_new or isinstance(snapshot.view.last, Dealt)) and snapshot.log
        return Piece(tile.id, tile.face, *cell, mark, POOL if is_drawn else "")

    return pieces(slots, piece)


def tidy_order(spread: Spread) -> Keys:
    runs, groups = in_tidy_order(table := table_of(spread))
    return (
        tuple(tile.id for each in runs + groups for tile in each) if spread == packed(table) else ()
    )


def jokers_as(spread: Spread) -> dict[Tile, JokerAs]:
    """What each joker in a finished set stands for."""
    return {
        tile: JokerAs(meant)
        for each in spread
        if JOKER in faces(each.tiles)
        for tile, meant in zip(each.tiles, stand_ins(faces(each.tiles)), strict=True)
        if tile.face.is_joker and meant
    }


def laid_by(events: Iterable[object]) -> dict[Tile, int]:
    """The seat that laid each tile."""
    return {tile: each.seat for each in events if isinstance(each, Played) for tile in each.tiles}


def changed_sets(before: Table, after: Table) -> set[frozenset[Tile]]:
    return set(map(frozenset, after)) - set(map(frozenset, before))


def lacking(missing: int | Flaw) -> Message:
    """What is wrong with a set."""
    if isinstance(missing, Flaw):
        return Message(missing.name.lower().replace("_", "-"))
    return Message("needs-tiles", {"count": missing})


def outlines(
    spread: Spread,
    held: Table = (),
    *,
    movable: bool,
    changed: Container[frozenset[Tile]] = (),
    points: bool = False,
    offered: Container[str] = (),
) -> tuple[Outline, ...]:
    """The sets with `held` tiles are locked. With `points`, the faulty ones are pointed at.

    So are those that the player is to choose from, which are `offered` by their first tile's id.
    """
    locked = set(tiles_on(held))

    def outline(each: Placed) -> Outline:
        keys, shown = tuple(tile.id for tile in each.tiles), faces(each.tiles)
        note = lacking(missing) if (missing := lack(shown)) else None
        return Outline(
            keys=keys,
            faces=shown,
            row=each.row,
            column=each.column,
            note=note,
            is_faulty=note is not None,
            has_grip=movable,
            is_changed=frozenset(each.tiles) in changed,
            is_pointed_at=(note is not None and points) or str(keys[0]) in offered,
            is_locked=not locked.isdisjoint(each.tiles),
        )

    return tuple(map(outline, spread))


def prompt(draft: Draft, *, can_draw: bool) -> Message:
    """What to do at the start of a turn."""
    rules = draft.turn.rules
    if draft.turn.opened or not rules.opening:
        return Message("play-or-draw" if can_draw else "play-or-pass")
    return Message(
        "open-with-one" if rules.opens_with_one_set else "open", {"needed": rules.opening}
    )


def advice(draft: Draft) -> tuple[Message, ...]:
    """Why the turn cannot end yet, or that it can."""
    table = draft.move.table
    if lacks := [missing for tiles in table if (missing := lack(faces(tiles)))]:
        is_wrong = any(isinstance(missing, Flaw) for missing in lacks)
        jokers = (tile for tile in tiles_on(draft.turn.table) if tile.face.is_joker)
        if not is_wrong and any((joker,) in table for joker in jokers):
            return (Message("joker-free"),)
        count = Message("sets-wrong" if is_wrong else "sets-unfinished", {"count": len(lacks)})
        return (count, *map(lacking, list(dict.fromkeys(lacks))[:2]))
    if not draft.faults:
        return (Message("can-end"),)
    if draft.faults[-1].code == Refusal.OPENING_TOO_LOW and draft.turn.rules.opens_with_one_set:
        return (Message("needs-one-set", {"needed": draft.turn.rules.opening}),)
    return (draft.faults[0],)


def last_move(view: View) -> Message:
    """A player who has just drawn is told which tile."""
    drawn = [tile for tile in view.rack if tile.id in view.news]
    if (
        drawn
        and isinstance(view.last, Drew)
        and view.last.seat == view.seat
        and not view.last.timed_out
    ):
        return Message("drew", {"tile": str(drawn[0].face)})
    return LAST_MOVE
