"""Finds tiles on the board by their notation, and reads the board back in it."""

from qtapp.games.rummikub.notation import write_tiles
from qtapp.games.rummikub.table.draft import Draft
from qtapp.games.rummikub.table.grid import free_cells


def tile(me, name, zone="rack", twin=0):
    pieces = me.board.scene.zones[zone].model.rows
    return [piece.key for piece in pieces if str(piece.face) == name][twin]


def draft_of(me):
    editor = me.board.client.editor
    return Draft(editor.view.own_turn, editor.draft)


def rack(me):
    return " ".join(str(piece.face) for piece in me.board.rack_zone.model.rows)


def table(me):
    faces = {piece.key: str(piece.face) for piece in me.board.table_zone.model.rows}
    return ", ".join(" ".join(faces[key] for key in each.keys) for each in me.board.outlines.rows)


def committed(me):
    return ", ".join(map(write_tiles, me.state.table))


def after(me, key):
    """The cell that follows the set holding this tile."""
    (each,) = (each for each in me.board.outlines.rows if key in each.keys)
    return "table", each.row, each.column + len(each.keys)


def end_of(me, name):
    return after(me, tile(me, name, "table"))


def room_for(me, tiles):
    """Where a new set can begin. It makes room for itself as it grows."""
    draft = draft_of(me)
    cells = (free_cells(draft.spread, length, draft.size) for length in (len(tiles), 3))
    return "table", *next(filter(None, cells))[0]


def build(me, sets):
    """Drag tiles one by one until the table holds these sets."""
    for tiles in sets:
        if set(tiles) in map(set, me.drafted_move.table):
            continue
        first, *others = tiles
        me.drag(first.id, room_for(me, tiles))
        for each in others:
            me.drag(each.id, after(me, first.id))
