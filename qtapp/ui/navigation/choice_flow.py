"""The screens that lead from home to all the others: a game's circuit, and "Play together"."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.game import AnyGame
from qtapp.learning.people import Person
from qtapp.ui.navigation.learning_flow import LearningFlow
from qtapp.ui.navigation.new_game_flow import NewGameFlow
from qtapp.ui.navigation.puzzle_flow import PuzzleFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.circuit import CircuitScreen
from qtapp.ui.screens.together import TogetherScreen
from qtapp.ui.widgets.page import Page


class ChoiceFlow(QObject):
    """Each of its screens becomes the origin, to which "Back" leads from those beyond."""

    path_requested = Signal(object)
    """Carries the person."""
    help_requested = Signal(object)
    """Carries the game that is being played with a real box."""
    join_requested = Signal()
    far_away_requested = Signal()

    def __init__(
        self,
        stack: ScreenStack,
        tables: TableFlow,
        new_games: NewGameFlow,
        learning: LearningFlow,
        puzzles: PuzzleFlow,
    ) -> None:
        super().__init__(stack)
        self._stack, self._tables, self._new_games = stack, tables, new_games
        self._learning, self._puzzles = learning, puzzles

    def show_circuit(self, game: AnyGame, person: Person) -> None:
        screen, new_games = CircuitScreen(game, person), self._new_games
        screen.opponent_chosen.connect(partial(new_games.deal_for, game, person))
        screen.table_requested.connect(partial(new_games.show_form, game, person=person))
        screen.lessons_requested.connect(partial(self._learning.show_lesson, game))
        screen.puzzles_requested.connect(partial(self._puzzles.show_choice, game, person))
        screen.path_requested.connect(partial(self.path_requested.emit, person))
        screen.solver_requested.connect(partial(self.help_requested.emit, game))
        self._show(screen, partial(self.show_circuit, game, person))

    def show_together(self, person: Person, game: AnyGame) -> None:
        screen, new_games = TogetherScreen(game), self._new_games
        screen.game_chosen.connect(partial(self.show_together, person))
        screen.one_screen_requested.connect(partial(new_games.show_form_for_company, game, person))
        screen.phones_requested.connect(partial(new_games.show_form_for_phones, game))
        screen.host_requested.connect(
            partial(new_games.show_form, game, hosted=True, person=person)
        )
        screen.join_requested.connect(self.join_requested)
        screen.far_away_requested.connect(self.far_away_requested)
        self._show(screen, partial(self.show_together, person, game))

    def _show(self, screen: Page, again: Callable[[], object]) -> None:
        self._tables.clear()
        self._tables.origin = again
        screen.back_requested.connect(self._tables.home_requested)
        self._stack.show_screen(screen, again)
