"""The form for a new game, and the start of what it asks for."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.game import AnyGame
from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.learning.people import Person
from qtapp.storage import last_setups
from qtapp.storage.settings import SETTINGS
from qtapp.ui.navigation.people import as_people_play, keep_choices, usual_table, with_person
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import cover_of, presentation_of, teaching_of
from qtapp.ui.screens.new_game.screen import NewGameScreen
from qtapp.ui.screens.parts.age_question import with_age


class NewGameFlow(QObject):
    """It offers the lessons at a person's first table."""

    lobby_requested = Signal(object, object)
    """Carries a setup that has guests, and the number of the deal or None."""
    lessons_requested = Signal(object)
    """Carries the game."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables

    def deal_for(self, game: AnyGame, person: Person, opponent: str | None = None) -> None:
        """With no form: against that character, or at the person's usual table."""

        def deal() -> None:
            setup = replace(usual_table(game, person, opponent), pace=SETTINGS.current.pace)
            self._start(as_people_play(setup, has_arithmetic=presentation_of(game).has_arithmetic))

        if cover_of(game.name).has_sprints:
            with_age(self._stack, person, game.name, deal)
        else:
            deal()

    def show_form(
        self, game: AnyGame, *, hosted: bool = False, person: Person | None = None
    ) -> None:
        """At a table for one person at this screen, `person` takes that seat."""
        screen = self._tables.screen
        setup = screen.table.setup if screen else last_setups.last_setup(game, hosted=hosted)
        setup = with_person(setup, person) if person else setup
        self._show(as_people_play(setup, has_arithmetic=presentation_of(game).has_arithmetic))

    def show_form_for_company(self, game: AnyGame, person: Person) -> None:
        """The last table if it had several people, or else one for two."""
        setup = last_setups.last_setup(game)
        if len(setup.humans) < 2:
            setup = Setup(game, (person.seated(Player()), Player()))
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
        last_setups.save_setup(setup)
        keep_choices(setup, has_arithmetic=presentation_of(setup.game).has_arithmetic)
        self._start(setup, seed)

    def _start(self, setup: Setup, seed: int | None = None) -> None:
        game = setup.game
        self.start(setup, seed)
        is_new = teaching_of(game).lessons() and not last_setups.were_lessons_offered(game)
        if self._tables.screen and setup.humans and is_new:
            last_setups.note_lessons_offered(game)
            self._tables.offer_lessons(partial(self.lessons_requested.emit, game))
