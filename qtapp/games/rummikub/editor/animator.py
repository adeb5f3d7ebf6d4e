"""The frames of a Rummikub move: the draw for who starts, a tile taken, and a play."""

from collections.abc import Mapping
from dataclasses import replace

from qtapp.core.display import LAST_MOVE, Mark, Message, Outline, Piece, seat_source
from qtapp.core.editor_parts import FLY, PUT_DOWN, ZOOM_OUT, Animator, Frame
from qtapp.core.layout import Cell
from qtapp.games.rummikub.editor import RummikubEditor, display
from qtapp.games.rummikub.editor.display import POOL, RACK, TABLE, RummikubDisplay
from qtapp.games.rummikub.state import Dealt, Drew, Heat, Played
from qtapp.games.rummikub.table.frames import frames
from qtapp.games.rummikub.table.grid import SIZES, Spread, cells_of, size_of, table_of
from qtapp.games.rummikub.table.placement import following
from qtapp.games.rummikub.tiles import Tile

_MOVE_MS, _LOOK_MS, _HEAT_MS, _LONGEST_PLAY_MS = 420, 1000, 1900, 7000
_WHOLE_TABLE = Frame(cue=Message(ZOOM_OUT))


class RummikubAnimator(Animator[RummikubEditor]):
    """A play's frames leave the rack out, so that it can be arranged meanwhile."""

    def latest_move(
        self, before: RummikubEditor, after: RummikubEditor, *, is_unseen: bool
    ) -> list[Frame]:
        event, log = after.view.last, after.snapshot.log
        if isinstance(event, Dealt):
            return [_WHOLE_TABLE, *(_heat(before.display(), each, event) for each in event.heats)]
        if isinstance(event, Drew) and event.seat != after.view.seat:
            data: dict[str, int | str] = {"source": POOL, "seat": event.seat, "count": event.count}
            return [Frame(cue=Message(FLY, data))]
        if not isinstance(event, Played) or before.snapshot.can_move:
            return []
        laid_by = display.laid_by(log[before.snapshot.recent.start :])
        # How many tiles are played would give away, from the start, whether they are the last.
        meanwhile = Message("is-playing", {"seat": event.seat})
        start, *moves = _play(before.display(), before.draft, after.draft, laid_by, meanwhile)
        sounded = (Frame(each.display, start.ms, event, Message(PUT_DOWN)) for each in moves)
        return [_WHOLE_TABLE, *sounded]

    def earlier_move(self, editor: RummikubEditor, at: int) -> list[Frame]:
        now = editor.snapshot
        before, after = (now.view_after(each) or now.view for each in (at - 1, at))
        goal = following(after.table, editor.state.history.first)
        laid_by = display.laid_by(now.log[min(at, now.recent.start) : at + 1])
        return _play(editor.display(), following(before.table, goal), goal, laid_by)


def _play(
    base: RummikubDisplay,
    before: Spread,
    after: Spread,
    laid_by: Mapping[Tile, int],
    meanwhile: Message = LAST_MOVE,
) -> list[Frame]:
    """The table before, after each single move, and at rest. `meanwhile` is said until then."""
    moves, start = list(frames(before, after)), cells_of(before)
    jokers = display.jokers_as(before), display.jokers_as(after)
    changed = display.changed_sets(table_of(before), table_of(after))
    base = replace(
        base,
        table_size=max(size_of(before), size_of(after), base.table_size),
        outlines=(),
        messages=(meanwhile,),
        is_warning=False,
        may_draw_from_pool=False,
    )

    def picture(cells: Mapping[Tile, Cell], *, is_last: bool = False) -> RummikubDisplay:
        def piece(tile: Tile, cell: Cell) -> Piece:
            meant = jokers[0] if cell == start.get(tile) and not is_last else jokers[1]
            face, seat = meant.get(tile, tile.face), laid_by.get(tile)
            if seat is None:
                return Piece(tile.id, face, *cell)
            return Piece(tile.id, face, *cell, Mark.NEWS, seat_source(seat), seat)

        return replace(base, zones={TABLE: display.pieces(cells, piece)})

    at_rest = replace(
        picture(cells_of(after), is_last=True),
        outlines=display.outlines(after, movable=False, changed=changed),
        messages=(LAST_MOVE,),
    )
    ms = min(_MOVE_MS, _LONGEST_PLAY_MS // max(1, len(moves)))
    moving = (Frame(picture(each), ms) for each in ((start, *moves[:-1]) if moves else ()))
    return [*moving, Frame(at_rest, _LOOK_MS)]


def _heat(base: RummikubDisplay, heat: Heat, dealt: Dealt) -> Frame:
    """The tiles drawn to see who starts. They are no tiles of the round, so have other keys."""
    first = -10 * (1 + dealt.heats.index(heat))
    left = (SIZES[0].columns - 3 * len(heat) + 2) // 2
    highest = max(face.number for _, face in heat)
    drawn, names = [], []
    for place, (seat, face) in enumerate(heat):
        key, column, name = first - seat, left + 3 * place, Message("name", {"seat": seat})
        mark = Mark.MINE if face.number == highest else Mark.NONE
        drawn.append(Piece(key, face, 1, column, mark, POOL))
        names.append(Outline(keys=(key,), faces=(face,), row=1, column=column, note=name))
    shown = replace(
        base,
        zones={TABLE: tuple(drawn), RACK: ()},
        outlines=tuple(names),
        messages=(LAST_MOVE if heat is dealt.heats[-1] else Message("tie"),),
        table_size=SIZES[0],
        may_draw_from_pool=False,
        opening=None,
    )
    return Frame(shown, _HEAT_MS, dealt)
