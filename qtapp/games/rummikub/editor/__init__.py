"""The Rummikub editor: the table as the player has rearranged it, and the order of their rack."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from qtapp.core.display import LAST_MOVE, CommandState, Keys, Message, Place, Preview, Scope
from qtapp.core.editor import Editor
from qtapp.core.errors import IllegalMove
from qtapp.core.gestures import (
    COMMIT,
    DISMISS,
    IDLE,
    Command,
    Gesture,
    NeedsPlace,
    Response,
    Submission,
)
from qtapp.core.history import History
from qtapp.core.layout import Cell, Layout
from qtapp.core.snapshot import SharedDraft, Snapshot
from qtapp.games.rummikub.editor import display
from qtapp.games.rummikub.editor.display import RACK, TABLE, TIDY, RummikubDisplay
from qtapp.games.rummikub.editor.saved_state import STATE_CODEC, RummikubState
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.state import Drew, View
from qtapp.games.rummikub.table.draft import Draft
from qtapp.games.rummikub.table.grid import Spread, cells_of, is_valid_spread, placed, table_of
from qtapp.games.rummikub.table.placement import find_room, following, packed
from qtapp.games.rummikub.table.rack import Rack
from qtapp.games.rummikub.tiles import Table, Tiles, faces, tiles_on
from qtapp.games.rummikub.turn import Refusal


def _shared_spread(snapshot: Snapshot[View]) -> Spread:
    return tuple(sorted(placed(snapshot.view.table, snapshot.layout)))


@dataclass(frozen=True)
class RummikubEditor(Editor[View, Spread, RummikubDisplay]):
    """A rack can be arranged and the table tidied at any time. Tiles move only in one's turn."""

    state: RummikubState
    state_type = RummikubState
    codec = STATE_CODEC

    @staticmethod
    def first_draft(snapshot: Snapshot[View]) -> Spread:
        return packed(snapshot.view.table) if snapshot.keeps_tidy else _shared_spread(snapshot)

    @cached_property
    def table(self) -> Draft:
        return Draft(self.view.own_turn, self.draft)

    @property
    def has_played(self) -> bool:
        """Whether the sets differ from those of the turn's start. Where they lie is no play."""
        history = self.state.history
        return bool(display.changed_sets(table_of(history.first), table_of(history.now)))

    def following(self, snapshot: Snapshot[View]) -> Self:
        later = super().following(snapshot)
        is_newly_tidy = snapshot.keeps_tidy and not self.snapshot.keeps_tidy
        return (later._laid_out(packed) if is_newly_tidy else later).settled()

    def at_new_turn(self, before: Self) -> Self:
        editor, view, state = super().at_new_turn(before), self.view, self.state
        now, shown = self.snapshot, before.draft
        if not now.log or now.round_start != before.snapshot.round_start:
            editor = editor.with_state(rack=Rack(), has_own_layout=False, penalty=None)
        elif state.has_own_layout and not now.keeps_tidy and is_valid_spread(shown):
            editor = editor.with_history(History(following(view.table, shown)))
        if before.snapshot.can_move:
            last = view.last
            penalty = last.count if isinstance(last, Drew) and last.timed_out else None
            editor = editor.with_state(penalty=penalty)
        if state.sort in display.SORTS and set(view.rack) != set(before.view.rack):
            rack = editor.state.rack.holding(view.rack).sorted(display.SORTS[state.sort])
            editor = editor.with_state(rack=rack)
        return editor

    def settled(self) -> Self:
        state, sort = self.state, self.state.sort
        rack = state.rack.holding(self.table.rack, lent=tiles_on(self.table.move.table))
        if not (state.rack.slots or state.rack.away):
            sort = sort or display.SORT_RUNS
            rack = rack.sorted(display.SORTS[sort])
        has_own_layout = state.has_own_layout or self.snapshot.keeps_tidy
        return self.with_state(rack=rack, sort=sort, has_own_layout=has_own_layout)

    # Gestures.

    def handle(self, gesture: Gesture) -> tuple[Self, Response]:
        """Drawing would throw a finished set away, so the first try only says so."""
        if gesture == Command(IDLE) and self.snapshot.can_move and self._has_laid_a_set:
            question = Message("confirm-take-back" if self.table.faults else "confirm-idle")
            if self.state.reply != (question,):
                return self.with_reply(question, is_warning=True), None
        return super().handle(gesture)

    def check_lift(self, keys: Keys) -> None:
        if not self._is_in_rack(keys):
            self.require_turn()
            self.table.check_lift(self._tiles(keys))

    def drop(self, keys: Keys, place: Place) -> Self:
        is_by_hand = place.zone == RACK and self._is_in_rack(keys)
        table, rack = self._after_drop(keys, place)
        editor = self.with_state(rack=rack, sort="" if is_by_hand else self.state.sort)
        if self.snapshot.can_move:
            return editor.with_draft(table.spread).with_state(penalty=None)
        return editor

    def insert(self, keys: Keys, anchor: int, *, is_after: bool) -> Self:
        tiles, (beside,), editor = self._tiles(keys), self._tiles((anchor,)), self
        if anchor in keys:
            return self
        if not self._is_in_rack((anchor,)):
            self.require_turn()
            editor = self.with_draft(self.table.insert(tiles, beside, is_after=is_after).spread)
            return editor.with_state(penalty=None)
        if not self._is_in_rack(keys):
            self.require_turn()
            editor = self.with_draft(self.table.take_back(tiles).spread)
        rack = self.state.rack.insert(tiles, beside, is_after=is_after)
        return editor.with_state(rack=rack, sort="")

    def send(self, keys: Keys) -> Self | NeedsPlace:
        self.require_turn()
        table, tiles = self.table, self._tiles(keys)
        after = table.send(tiles) if self._is_in_rack(keys) else table.take_back(tiles)
        if after:
            return self.with_draft(after.spread)
        offered = " ".join(str(each.tiles[0].id) for each, _ in table.places_for(tiles))
        return NeedsPlace((Message("choose-place", {"sets": offered}),))

    def run(self, command: str) -> Self | Submission:
        state = self.state
        if command == COMMIT:
            return Submission(self.table.move, None if state.has_own_layout else self.table.layout)
        if command == IDLE:
            layout = None if state.has_own_layout else find_room(self.view.table, self.draft)
            return Submission(self.view.idle_move, layout)
        if command == TIDY:
            return self._laid_out(packed)
        if command == DISMISS:
            return self.with_state(penalty=None)
        return self.with_state(sort=command, rack=state.rack.sorted(display.SORTS[command]))

    def preview(self, keys: Keys, place: Place) -> Preview | None:
        try:
            table, rack = self._after_drop(keys, place)
        except IllegalMove:
            return None
        slots = rack.slots if place.zone == RACK else {}
        places = {tile.id: Place(RACK, *cell) for tile, cell in slots.items()}
        if not self.snapshot.can_move:
            return Preview(places)
        places |= {tile.id: Place(TABLE, *cell) for tile, cell in cells_of(table.spread).items()}
        return Preview(places, display.outlines(table.spread, table.held, movable=False))

    def pieces_from(self, key: int) -> Keys:
        tiles = self._ends_of_sets.get(key) or self.state.rack.runs.get(key)
        return tuple(tile.id for tile in tiles) if tiles else (key,)

    def is_target(self, key: int) -> bool:
        return key not in self.state.rack.runs

    # What is shown.

    def build_display(self) -> RummikubDisplay:
        view, table, state, can_move = self.view, self.table, self.state, self.snapshot.can_move
        seen = self.snapshot.view_after(self.snapshot.recent.start - 1) or view
        is_opening = can_move and not table.turn.opened and view.rules.opening > 0
        cells = [*state.rack.slots.values(), *state.rack.away.values()]
        return RummikubDisplay(
            zones={
                TABLE: display.table_pieces(self.snapshot, table.spread, state.hinted_pieces),
                RACK: display.rack_pieces(self.snapshot, state.rack.slots, state.hinted_pieces),
            },
            outlines=display.outlines(
                table.spread,
                table.held,
                movable=can_move,
                changed=display.changed_sets(seen.table, view.table),
                points=state.is_warning,
                offered=" ".join(str(each.data.get("sets", "")) for each in state.reply).split(),
            ),
            commands=self._commands(table),
            messages=self._messages(table),
            notice=None if state.penalty is None else Message("penalty", {"count": state.penalty}),
            table_size=table.size,
            rack_size=state.rack.size,
            rack_columns=1 + max((cell.column for cell in cells), default=0),
            tidy_order=display.tidy_order(table.spread) if state.has_own_layout else (),
            pool=view.pool,
            may_draw_from_pool=can_move and view.pool > 0 and not self.has_played,
            opening=(table.turn.opening_points(table.move.table), view.rules.opening)
            if is_opening
            else None,
        )

    # Sharing and saving.

    def arranged_like(self, other: Self) -> Self:
        if self.state.has_own_layout or other.state.has_own_layout:
            return self._laid_out(partial(following, shown=other.draft))
        return self

    def first_layout(self) -> Layout:
        cells = {each.tiles: Cell(each.row, each.column) for each in self.state.history.first}
        return tuple(cells[tiles] for tiles in self.view.table if tiles in cells)

    def shared_draft(self) -> SharedDraft:
        move = self.table.move
        if self.state.has_own_layout:
            return SharedDraft(move, find_room(move.table, _shared_spread(self.snapshot)))
        return SharedDraft(move, self.table.layout)

    def watching(self, shared: SharedDraft | None) -> Self:
        if shared and self.state.has_own_layout:
            return replace(self, watched=following(shared.pieces.table, self.draft))
        return replace(self, watched=placed(shared.pieces.table, shared.layout) if shared else None)

    def is_first_draft(self, draft: Spread) -> bool:
        if not (sorted(table_of(draft)) == sorted(self.view.table) and is_valid_spread(draft)):
            return False
        return self.state.has_own_layout or draft == _shared_spread(self.snapshot)

    def is_valid_draft(self, draft: Spread) -> bool:
        laid, before = tiles_on(table_of(draft)), set(tiles_on(self.view.table))
        is_whole = before <= set(laid) <= before | set(self.view.rack)
        return is_whole and len(set(laid)) == len(laid) and is_valid_spread(draft)

    def repaired(self) -> Self:
        sort = self.state.sort if self.state.sort in display.SORTS else ""
        return self.with_state(rack=self.state.rack.repaired(), sort=sort)

    @property
    def _has_laid_a_set(self) -> bool:
        """Whether a legal set holds a tile of the rack."""
        own = set(self.view.rack)
        return any(is_set(faces(x)) and not own.isdisjoint(x) for x in table_of(self.draft))

    @cached_property
    def _ends_of_sets(self) -> dict[int, Tiles]:
        """By id, each tile of the table with the rest of its set."""
        sets = table_of(self.draft)
        return {tile.id: tiles[at:] for tiles in sets for at, tile in enumerate(tiles)}

    def _laid_out(self, lay: Callable[[Table], Spread]) -> Self:
        """With the sets moved on this screen alone, and in every undo step."""
        history = self.state.history.mapped(lambda each: lay(table_of(each)))
        editor = replace(self, watched=self.watched and lay(table_of(self.watched)))
        return editor.with_state(has_own_layout=True, history=history)

    def _messages(self, table: Draft) -> tuple[Message, ...]:
        if not self.snapshot.can_move:
            return (display.last_move(self.view) if self.snapshot.log else LAST_MOVE,)
        if self.has_played:
            return display.advice(table)
        return LAST_MOVE, display.prompt(table, can_draw=self.view.pool > 0)

    def _commands(self, table: Draft) -> dict[str, CommandState]:
        can_move, idle = self.snapshot.can_move, "draw" if self.view.pool else "pass"
        why_not = display.advice(table)[0] if can_move and table.faults else None
        own = [*display.SORTS, *([] if self.state.penalty is None else [DISMISS])]
        may_tidy = bool(table.spread) and bool(can_move or self.snapshot.log)
        return {
            COMMIT: CommandState("end-turn", can_move and not why_not, why_not),
            IDLE: CommandState(f"take-back-and-{idle}" if self.has_played else idle, can_move),
            **{name: CommandState(name, scope=Scope.OWN) for name in own},
            TIDY: CommandState(TIDY, may_tidy, scope=Scope.TABLE),
        }

    def _after_drop(self, keys: Keys, place: Place) -> tuple[Draft, Rack]:
        table, rack = self.table, self.state.rack
        if place.zone == TABLE or not self._is_in_rack(keys):
            self.require_turn()
        tiles = self._tiles(keys)
        if place.zone == TABLE:
            return table.put(tiles, place.row, place.column), rack
        table = table if self._is_in_rack(keys) else table.take_back(tiles)
        return table, rack.put(tiles, place.row, place.column)

    def _tiles(self, keys: Keys) -> Tiles:
        known = {tile.id: tile for tile in self.view.rack + tiles_on(self.view.table)}
        if not keys or not known.keys() >= set(keys):
            raise IllegalMove.because(Refusal.TILE_NOT_IN_RACK)
        return tuple(known[key] for key in dict.fromkeys(keys))

    def _is_in_rack(self, keys: Keys) -> bool:
        return {tile.id for tile in self.state.rack.slots}.issuperset(keys)
