"""Every flow of the main window, and the connections between them."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtapp.core.game import AnyGame
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.sprints.classes import OpenSprint
from qtapp.sprints.settings import Sprint
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.tickets import is_ticket
from qtapp.ui.navigation.choice_flow import ChoiceFlow
from qtapp.ui.navigation.file_flow import FileFlow
from qtapp.ui.navigation.learning_flow import LearningFlow
from qtapp.ui.navigation.new_game_flow import NewGameFlow
from qtapp.ui.navigation.puzzle_flow import PuzzleFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.solver_flow import SolverFlow
from qtapp.ui.navigation.sprint_flow import SprintFlow
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import teaching_of
from qtapp.ui.screens.parts.backup_sheets import restore
from qtapp.ui.screens.parts.game_list import report_damaged_files
from qtapp.ui.screens.parts.tasks import Task, TaskKind
from qtapp.ui.screens.saved_games import SavedGamesScreen
from qtapp.ui.screens.settings import SettingsScreen

if TYPE_CHECKING:
    from qtapp.ui.navigation.network_flows import NetworkFlows


class Flows(QObject):
    """All that lies beyond the home screen."""

    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack)
        self._stack = stack
        self.tables = tables = TableFlow(stack)
        self.new_games, self._files = NewGameFlow(stack, tables), FileFlow(stack, tables)
        self.learning, self.puzzles = LearningFlow(stack, tables), PuzzleFlow(stack, tables)
        self.sprints, self.solver = SprintFlow(stack, tables), SolverFlow(stack, tables)
        self.choices = ChoiceFlow(stack, tables, self.new_games, self.learning, self.puzzles)
        stack.closing.connect(HOUSEHOLD.back_up)
        tables.new_game_requested.connect(self.new_games.show_form)
        tables.replay_requested.connect(self._play_again)
        tables.opponent_requested.connect(self.new_games.deal_for)
        tables.review_requested.connect(self.learning.review)
        self.new_games.lessons_requested.connect(self.learning.show_lesson)
        self.new_games.lobby_requested.connect(lambda *table: self.network.hosting.invite(*table))
        self._files.hosted_game_opened.connect(lambda *game: self.network.hosting.resume(*game))
        self.learning.task_requested.connect(self.begin)
        self.choices.path_requested.connect(self.sprints.show_path)
        self.choices.help_requested.connect(self.help_with)
        self.choices.join_requested.connect(lambda: self.network.joining.show_form())
        self.choices.far_away_requested.connect(lambda: self.network.far_away.show())
        self.sprints.phones_requested.connect(self._serve_sprint)

    @cached_property
    def network(self) -> "NetworkFlows":
        # A game at this screen should not wait for the web server to load.
        from qtapp.ui.navigation.network_flows import NetworkFlows  # noqa: PLC0415

        flows = NetworkFlows(self._stack, self.tables)
        flows.hosting.new_game_requested.connect(partial(self.new_games.show_form, hosted=True))
        return flows

    @property
    def is_teaching(self) -> bool:
        """Whether a class's sprint is being served."""
        return "network" in vars(self) and self.network.live.server is not None

    def begin(self, person: Person, task: Task) -> None:
        game = GAMES[task.game]
        match task.kind, task.subject:
            case TaskKind.SAVED_GAME, Path() as path:
                self.open_file(path)
            case TaskKind.CIRCUIT, _:
                self.choices.show_circuit(game, person)
            case TaskKind.DAILY_PUZZLE, _:
                self.puzzles.open_daily(game, person)
            case TaskKind.PUZZLES, _:
                self.puzzles.show_choice(game, person)
            case TaskKind.PATH, _:
                self.sprints.show_path(person)
            case TaskKind.OPEN_SPRINT, OpenSprint() as left:
                self.sprints.resume(person, left)
            case TaskKind.HARD_SUMS, _:
                self.sprints.open_hard_sums(person)

    def help_with(self, game: AnyGame) -> None:
        if teaching_of(game).real_box:
            # It serves a phone, and so loads the web server too.
            from qtapp.ui.navigation.real_game_flow import RealGameFlow  # noqa: PLC0415

            RealGameFlow(game, self._stack, self.tables, self.solver).show_photos()
        else:
            self.solver.enter_table(game)

    def open_file(self, path: Path) -> None:
        if not self.tables.may_close(partial(self.open_file, path)):
            return
        if is_ticket(path):
            self.network.joining.rejoin(path)
        else:
            self._files.open(path)

    def show_saved_games(self) -> None:
        screen = SavedGamesScreen()
        screen.chosen.connect(self.open_file)
        screen.back_requested.connect(self.tables.home_requested)
        self._stack.show_screen(screen, self.show_saved_games)
        report_damaged_files(screen, screen.unfinished.damaged + screen.finished.damaged)

    def show_settings(self, back: Callable[[], object] | None = None) -> None:
        if back or not isinstance(self._stack.current, SettingsScreen):
            screen, back = SettingsScreen(), back or self._stack.remake
            screen.back_requested.connect(back)
            screen.restore_requested.connect(self._restore)
            self._stack.show_screen(screen, partial(self.show_settings, back))

    def _restore(self, path: Path) -> None:
        """Whatever is going on ends first, so that nothing writes over what is restored."""
        if self.tables.may_close(partial(self._restore, path)):
            self.tables.clear()
            if self.is_teaching:
                self.network.live.close()
            restore(self._stack, path, self.tables.home_requested.emit)

    def _serve_sprint(
        self, sprint: Sprint | None, people: list[Person], with_hard_sums: bool
    ) -> None:
        back = self.sprints.show_path_again
        self.network.live.serve_family(sprint, people, back, with_hard_sums=with_hard_sums)

    def _play_again(self, setup: Setup, seed: int | None) -> None:
        if not (setup.guests and self.network.hosting.host):
            self.new_games.start(setup, seed)
        elif self.tables.may_close(partial(self._play_again, setup, seed)):
            self.network.hosting.deal(seed)
