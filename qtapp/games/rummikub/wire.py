"""Rummikub over a network. A tile is its face and its id: `["R7", 12]`."""

from functools import partial

from qtapp.core.codec import Codec, require
from qtapp.core.layout import Layout
from qtapp.core.wire import Wire, without_unused
from qtapp.games.rummikub.notation import read_tiles
from qtapp.games.rummikub.rules import LATER_OPTIONS, PENALTY_TILES, RACK_SIZE, Rules, read_rules
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.state import Dealt, Draw, Drew, Event, Pass, Play, Played, View
from qtapp.games.rummikub.table.grid import is_valid_spread, placed
from qtapp.games.rummikub.tiles import BOXES, Face, Table, Tiles, faces, tiles_on

_MOST_HEATS = 30
_Chosen = Play | Draw | Pass
"""A time-out is the clock's move, and nobody's choice."""


def _read_face(text: str) -> Face:
    (face,) = read_tiles(text)
    return face


def _check_tiles(tiles: Tiles, box: int) -> None:
    require(len({tile.id for tile in tiles}.intersection(range(box))) == len(tiles), "tile ids")


def _check_layout(table: Table, layout: Layout) -> None:
    require(
        all(table) and len(layout) == len(table) and is_valid_spread(placed(table, layout)),
        "layout",
    )


def check_view(view: View, layout: Layout) -> None:
    players, box, laid = len(view.counts), view.rules.box, tiles_on(view.table)
    require(len(view.opened) == players and len(view.revealed) in (0, players), "seats")
    require(view.seat is not None and len(view.rack) == view.counts[view.seat], "rack")
    require(0 <= view.pool <= box - RACK_SIZE * players, "pool")
    require(view.pool + sum(view.counts) + len(laid) == box, "count of tiles")
    _check_tiles(laid + view.rack, box)
    _check_tiles(tiles_on(view.revealed), box)
    require(all(is_set(faces(tiles)) for tiles in view.table), "set")
    _check_layout(view.table, layout)


def check_event(event: Event, seats: range) -> None:
    match event:
        case Dealt(heats=heats):
            require(len(heats) <= _MOST_HEATS, "draw for the start")
            for heat in heats:
                require(0 < len(heat) <= len(seats), "draw for the start")
                require(all(seat in seats for seat, _ in heat), "seat")
        case Played(tiles=tiles):
            _check_tiles(tiles, max(BOXES))
        case Drew(count=count):
            require(0 <= count <= PENALTY_TILES, "draw")


def check_draft(draft: Play, layout: Layout, view: View) -> None:
    laid, before = tiles_on(draft.table), set(tiles_on(view.table))
    _check_tiles(laid, view.rules.box)
    _check_layout(draft.table, layout)
    require(before <= set(laid), "table")
    added = set(laid) - before
    if view.seat == view.turn:
        require(added <= set(view.rack), "tile")
    else:
        _check_tiles(laid + view.rack, view.rules.box)


_codec = Codec(for_network=True)
_codec.spell(Face, _read_face)
_codec.read_with(Rules, read_rules)
_codec.write_with(Rules, partial(without_unused, later=LATER_OPTIONS))
_codec.tag(Event, _Chosen)
WIRE = Wire(_codec, View, Event, _Chosen, Play, check_view, check_event, check_draft)
