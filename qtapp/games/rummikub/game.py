"""Rummikub behind the contract that every game fulfils."""

from qtapp.core.coach import Coach
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import EditorParts
from qtapp.core.game import Game
from qtapp.core.layout import Layout
from qtapp.core.limit import Limit
from qtapp.core.snapshot import Snapshot
from qtapp.core.wire import Wire
from qtapp.games.rummikub import bots, flow, questions, writing
from qtapp.games.rummikub.bots.scale import SCALE
from qtapp.games.rummikub.bots.searching import most_tiles
from qtapp.games.rummikub.coach import COACH
from qtapp.games.rummikub.editor import RummikubEditor
from qtapp.games.rummikub.editor.animator import RummikubAnimator
from qtapp.games.rummikub.editor.hints import RummikubHints
from qtapp.games.rummikub.editor.legacy_board import read_legacy_board
from qtapp.games.rummikub.rules import LATER_OPTIONS, OPTIONS, Rules, read_rules
from qtapp.games.rummikub.solver.fitting import fit
from qtapp.games.rummikub.state import Move, Play, State, Timeout, View
from qtapp.games.rummikub.table.grid import is_valid_spread, placed
from qtapp.games.rummikub.table.placement import find_room
from qtapp.games.rummikub.wire import WIRE


class Rummikub(Game[Rules, State, View, Move]):
    """The 160-tile edition, for 2 to 6 players."""

    name = "rummikub"
    players = range(2, 7)
    options = OPTIONS
    later_options = LATER_OPTIONS
    levels = bots.LEVELS
    scale = SCALE
    yardsticks = bots.YARDSTICKS
    solve = questions.SOLVE
    check = questions.CHECK
    _rules = staticmethod(read_rules)
    deal = staticmethod(flow.deal)
    apply = staticmethod(flow.apply)
    view = staticmethod(flow.view)
    write_move = staticmethod(writing.write_move)
    read_move = staticmethod(writing.read_move)

    def idle_move(self, view: View) -> Move:
        return view.idle_move

    def advise(self, view: View, limit: Limit) -> Move:
        solution = most_tiles(view, limit)
        return Play(fit(solution, view.own_turn, limit)) if solution else view.idle_move

    def editor(self, snapshot: Snapshot[View]) -> AnyEditor:
        return RummikubEditor.start(snapshot)

    def editor_parts(self) -> EditorParts:
        return EditorParts(RummikubHints(), RummikubAnimator(), read_legacy_board=read_legacy_board)

    def wire(self) -> Wire:
        return WIRE

    def coach(self) -> Coach[State, View, Move]:
        return COACH

    def time_limit(self, rules: Rules) -> tuple[int, Move] | None:
        return (rules.turn_seconds, Timeout()) if rules.turn_seconds else None

    def target_score(self, rules: Rules) -> int:
        return rules.target_score

    def lay_out(
        self, before: View | None, layout: Layout, after: View, wish: Layout | None
    ) -> Layout:
        if (
            wish is not None
            and len(wish) == len(after.table)
            and is_valid_spread(placed(after.table, wish))
        ):
            return wish
        return find_room(after.table, placed(before.table, layout) if before else ())


GAME = Rummikub()
