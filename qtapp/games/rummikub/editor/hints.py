"""What a hint says and marks, for the table as the player has it now."""

from collections.abc import Callable
from functools import partial

from qtapp.core.display import Keys, Message
from qtapp.core.editor_parts import Advisor, Hints
from qtapp.core.editor_state import Hint
from qtapp.core.limit import Limit
from qtapp.games.rummikub.editor import RummikubEditor
from qtapp.games.rummikub.editor.display import changed_sets
from qtapp.games.rummikub.editor.step_sentences import describe_step
from qtapp.games.rummikub.notation import write_tiles
from qtapp.games.rummikub.solver.finishing import TakeBack, go_on
from qtapp.games.rummikub.state import Draw, Move, Play
from qtapp.games.rummikub.table.draft import Draft
from qtapp.games.rummikub.table.grid import Spread, table_of
from qtapp.games.rummikub.table.rebuilding import moved_tiles, rebuild
from qtapp.games.rummikub.table.simple_plays import simplest_play
from qtapp.games.rummikub.tiles import Table, Tiles, tiles_on


class RummikubHints(Hints[RummikubEditor]):
    """The simplest play comes first. Once tiles are laid, a hint goes on from them."""

    def search(self, editor: RummikubEditor, advisor: Advisor) -> Callable[[Limit], object]:
        if editor.has_played:
            return partial(_advice_for, editor.table)
        return partial(_simplest, editor.table, super().search(editor, advisor))

    def drafted_move(self, editor: RummikubEditor) -> Play:
        return editor.table.move

    def explain(
        self, editor: RummikubEditor, move: Move | TakeBack
    ) -> tuple[Message, Hint[Spread] | None]:
        """It marks as many tiles as it speaks of."""
        draft, turn, table = editor.table, editor.table.turn, editor.table.move.table
        if isinstance(move, TakeBack) and (spare := _among(move.tiles, draft.played)):
            message = Message("take-back", {"tiles": write_tiles(spare)})
            return message, Hint(_keys(spare), (draft.take_back(spare).spread,), is_marked=True)
        if not (isinstance(move, Play) and (steps := _steps_to(draft, move.table))):
            if draft.played:
                return Message("no-hint" if draft.faults else "nothing-more"), None
            return Message("no-play" if turn.opened else "no-opening"), None
        marked, code = _among(tiles_on(move.table), draft.rack), "can-play"
        if draft.faults and changed_sets(turn.table, table):
            marked, code = moved_tiles(table, move.table) or marked, "can-finish"
        elif len(marked) == len(draft.rack):
            code = "can-win"
        elif draft.played:
            code = "can-play-more"
        return Message(code, {"count": len(marked)}), Hint(_keys(marked), steps)

    def describe(self, editor: RummikubEditor, draft: Spread) -> tuple[Message, Keys]:
        return describe_step(editor.draft, draft)

    def clue(self, editor: RummikubEditor, hint: Hint[Spread]) -> Keys:
        moved = moved_tiles(table_of(editor.draft), table_of(hint.drafts[-1]))
        return tuple(tile.id for tile in moved if tile not in editor.table.rack) or hint.pieces

    def steps(self, editor: RummikubEditor, hint: Hint[Spread]) -> tuple[Spread, ...]:
        return _steps_to(editor.table, table_of(hint.drafts[-1]))

    def is_spent(self, editor: RummikubEditor, hint: Hint[Spread]) -> bool:
        """Whether the player has done what it says, or has gone another way."""
        goal, draft = table_of(hint.drafts[-1]), editor.table
        foreseen = {*hint.pieces, *_keys(tiles_on(goal))}
        is_reached = set(map(frozenset, goal)) == set(map(frozenset, draft.move.table))
        return is_reached or not foreseen.issuperset(_keys(draft.played))


def _simplest(draft: Draft, find_best: Callable[[Limit], object], limit: Limit) -> object:
    best = find_best(limit)
    return Play(simplest_play(draft, best.table)) if isinstance(best, Play) else best


def _advice_for(draft: Draft, limit: Limit) -> Move | TakeBack:
    found = go_on(draft.turn, draft.move.table, limit)
    if found is None:
        return Draw()
    return found if isinstance(found, TakeBack) else Play(found)


def _steps_to(draft: Draft, goal: Table) -> tuple[Spread, ...]:
    return tuple(each.spread for each in rebuild(draft, goal))


def _among(tiles: Tiles, others: Tiles) -> Tiles:
    return tuple(tile for tile in tiles if tile in others)


def _keys(tiles: Tiles) -> tuple[int, ...]:
    return tuple(tile.id for tile in tiles)
