"""Quatr'Opérations behind the contract that every game fulfils."""

from qtapp.core.coach import Coach
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import EditorParts
from qtapp.core.game import Game
from qtapp.core.limit import Limit
from qtapp.core.snapshot import Snapshot
from qtapp.core.wire import Wire
from qtapp.games.quatrops import bots, flow, questions, writing
from qtapp.games.quatrops.bots.scale import SCALE
from qtapp.games.quatrops.coach import COACH
from qtapp.games.quatrops.editor import QuatropsEditor
from qtapp.games.quatrops.editor.parts import PARTS
from qtapp.games.quatrops.rules import LATER_OPTIONS, OPTIONS, Rules, read_rules
from qtapp.games.quatrops.solver import solve
from qtapp.games.quatrops.state import Move, NewDraw, Pass, Play, State, View
from qtapp.games.quatrops.wire import WIRE


class Quatrops(Game[Rules, State, View, Move]):
    """The mental-arithmetic card game, for 2 to 5 players."""

    name = "quatrops"
    players = range(2, 6)
    options = OPTIONS
    later_options = LATER_OPTIONS
    levels = bots.LEVELS
    scale = SCALE
    solve = questions.SOLVE
    check = questions.CHECK
    _rules = staticmethod(read_rules)
    deal = staticmethod(flow.deal)
    apply = staticmethod(flow.apply)
    view = staticmethod(flow.view)
    write_move = staticmethod(writing.write_move)
    read_move = staticmethod(writing.read_move)

    def idle_move(self, view: View) -> Move:
        return Pass()

    def editor(self, snapshot: Snapshot[View]) -> AnyEditor:
        return QuatropsEditor.start(snapshot)

    def editor_parts(self) -> EditorParts:
        return PARTS

    def wire(self) -> Wire:
        return WIRE

    def coach(self) -> Coach[State, View, Move]:
        return COACH

    def advise(self, view: View, limit: Limit) -> Move:
        cards = {card.number: card for card in view.hand}
        if best := solve(cards, view.draw, view.top.number, view.rules):
            return Play(cards[best[0]], best[1])
        return NewDraw() if view.may_redraw else Pass()


GAME = Quatrops()
