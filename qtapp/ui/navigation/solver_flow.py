"""The screens on which a real table is entered, and its best play shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.game import AnyGame
from qtapp.core.questions import Position
from qtapp.storage.last_setups import last_setup
from qtapp.table.study import Solution
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import teaching_of
from qtapp.ui.screens.position_entry.screen import PositionEntryScreen
from qtapp.ui.screens.solver_result import SolverResultScreen


class SolverFlow(QObject):
    """It owns the position and the solution, so that their screens can be made again."""

    solution_changed = Signal()
    position_edited = Signal()

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self.position: Position | None = None
        self.solution: Solution | None = None
        self.go_back: Callable[[], object] = tables.go_back
        tables.cleared.connect(self.forget)

    def forget(self) -> None:
        self.position, self.go_back = None, self._tables.go_back
        self.set_solution(None)

    def present_position(self, game: AnyGame) -> Position:
        return self.position or Position({}, {}, last_setup(game).options)

    def set_solution(self, solution: Solution | None) -> None:
        if self.solution:
            self.solution.client.table.close()
        self.solution = solution
        self.solution_changed.emit()

    def enter_table(self, game: AnyGame, start: Position | None = None) -> PositionEntryScreen:
        entry, self.position = teaching_of(game).position_entry, start or self.position
        assert entry is not None
        screen = PositionEntryScreen(game, entry, self.present_position(game))
        screen.entered.connect(partial(self._solve, game))
        screen.edited.connect(self._keep)
        screen.back_requested.connect(lambda: self.go_back())
        self._stack.show_screen(screen, partial(self.enter_table, game))
        self.set_solution(None)
        return screen

    def _keep(self, position: Position) -> None:
        self.position = position
        self.position_edited.emit()

    def _solve(self, game: AnyGame, position: Position) -> None:
        self.position = position
        self.set_solution(solution := Solution(game, position, self._tables.scheduler))
        self._show_solution(solution)

    def _show_solution(self, solution: Solution) -> None:
        screen = SolverResultScreen(solution)
        screen.back_requested.connect(partial(self.enter_table, solution.client.table.game))
        self._stack.show_screen(screen, partial(self._show_solution, solution))
        screen.begin()
