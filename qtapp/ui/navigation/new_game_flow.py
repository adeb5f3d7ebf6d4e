"""The form for a new game, and the start of what it asks for."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.game import AnyGame
from qtapp.core.setup import Setup
from qtapp.storage import last_setups
from qtapp.ui.navigation.people import as_people_play, keep_choices
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import presentation_of, teaching_of
from qtapp.ui.screens.new_game.screen import NewGameScreen


class NewGameFlow(QObject):
    """It offers the lessons at a person's first table."""

    lobby_requested = Signal(object, object)
    """Carries a setup that has guests, and the number of the deal or None."""
    lessons_requested = Signal(object)
    """Carries the game."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables

    def show_form(self, game: AnyGame, *, hosted: bool = False) -> None:
        screen = self._tables.screen
        setup = screen.table.setup if screen else last_setups.last_setup(game, hosted=hosted)
        self._show(as_people_play(setup, has_arithmetic=presentation_of(game).has_arithmetic))

    def show_form_for_phones(self, game: AnyGame) -> None:
        self._show(as_people_play(last_setups.for_phones(game), has_arithmetic=False))

    def start(self, setup: Setup, seed: int | None = None) -> None:
        """Deal, or with guests open a lobby."""
        tables = self._tables
        if not tables.may_close(partial(self.start, setup, seed)):
            return
        if setup.guests:
            self.lobby_requested.emit(setup, seed)
        else:
            tables.play(tables.dealer.results.ready_to_deal(setup), setup.new_match(seed))

    def _show(self, setup: Setup, deal: str = "", is_at_rules: bool = False) -> None:
        form = NewGameScreen(setup, deal, is_at_rules=is_at_rules)
        form.started.connect(self._start_from_form)
        form.preset_chosen.connect(self._show)
        form.back_requested.connect(self._tables.go_back)
        form.edited.connect(lambda *typed: self._stack.set_remake(partial(self._show, *typed)))
        self._stack.show_screen(form, partial(self._show, setup, deal))

    def _start_from_form(self, setup: Setup, seed: int | None) -> None:
        game = setup.game
        last_setups.save_setup(setup)
        keep_choices(setup, has_arithmetic=presentation_of(game).has_arithmetic)
        self.start(setup, seed)
        is_new = teaching_of(game).lessons() and not last_setups.were_lessons_offered(game)
        if self._tables.screen and setup.humans and is_new:
            last_setups.note_lessons_offered(game)
            self._tables.offer_lessons(partial(self.lessons_requested.emit, game))
