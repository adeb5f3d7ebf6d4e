"""The home screen: who is playing, and a card for each game."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.storage.saved_games import load_or_set_aside, saved_game_names
from qtapp.storage.tickets import tickets
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.ui.registry import cover_of, text_of
from qtapp.ui.screens.home.game_card import GameCard
from qtapp.ui.screens.home.people_bar import PeopleBar
from qtapp.ui.screens.parts.player_chooser import view_of
from qtapp.ui.screens.parts.tasks import Task, seat_task, tasks_of
from qtapp.ui.widgets.actions import add_action, open_menu_under
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, evenly, row
from qtapp.ui.widgets.page import fill_screen

_MOST_TASKS = 4
_GAMES_LOOKED_AT = 20


class HomeScreen(QWidget):
    """All that it offers is for `person`. The games come first in the Tab order."""

    play_requested = Signal(str)
    more_requested = Signal(str)
    """Each carries the name of a game."""
    file_chosen = Signal(object)
    task_chosen = Signal(object)
    person_chosen = Signal(object)
    together_requested = Signal()
    progress_requested = Signal()
    class_requested = Signal()
    saved_games_requested = Signal()

    def __init__(self, person: Person | None, window_actions: Sequence[QAction]) -> None:
        super().__init__()
        self._viewed = view_of(person)
        self.person = self._viewed.person
        self.damaged: list[Path] = []
        """Where the damaged files that it met have been put."""
        self.cards = self._make_cards()
        cards = evenly(*self.cards.values())
        self._teachers = Button(translate("Home", "For teachers"), self.class_requested.emit)
        foot = row(
            None,
            Button(translate("Home", "Play together"), self.together_requested.emit),
            Button(translate("Home", "My progress"), self.progress_requested.emit),
            self._teachers,
            None,
        )
        people = PeopleBar(self._viewed)
        people.chosen.connect(self.person_chosen)
        self.menu = QMenu(self)
        self.menu.addAction(translate("Home", "Saved games"), self.saved_games_requested.emit)
        self.menu.addActions(window_actions[:-1])
        self.menu.addAction(translate("Home", "About"), self._show_about)
        self.menu.addActions(window_actions[-1:])
        opener = add_action(self, translate("Header", "Menu"), self._open_menu, "F10")
        self._menu_button = ActionButton(opener)
        head = row(Label("Tablée", "title"), None, people, self._menu_button, gap=20)
        page = column(head, cards, foot, gap=12, margin=16)
        page.setStretch(1, 1)
        fill_screen(self, page)
        self.setFocusProxy(next(iter(self.cards.values())).play_button)

    def note_class_under_way(self) -> None:
        self._teachers.setText("● " + translate("Home", "The class is at work"))

    def _make_cards(self) -> dict[str, GameCard]:
        seats = [seat_task(x.game, isolated(x.players), path) for path, x in tickets()]
        tasks: dict[str, list[Task]] = {
            name: [*[x for x in seats if x.game == name][:1], *tasks_of(self.person, name)][
                :_MOST_TASKS
            ]
            for name in GAMES
        }
        rows, unfinished, cards = max(map(len, tasks.values())), self._unfinished(), {}
        for name in GAMES:
            card = cards[name] = GameCard(cover_of(name), tasks[name], rows, self.task_chosen.emit)
            card.more_button.on_click(partial(self.more_requested.emit, name))
            if name in unfinished:
                path, setup = unfinished[name]
                card.offer_to_continue(self._others(setup))
                card.play_button.on_click(partial(self.file_chosen.emit, path))
            else:
                card.play_button.on_click(partial(self.play_requested.emit, name))
        return cards

    def _unfinished(self) -> dict[str, tuple[Path, Setup]]:
        """For each game, the latest that this person is in, or that nobody of the household is."""
        people, found = self._viewed.people, dict[str, tuple[Path, Setup]]()
        for path in map(Path, islice(saved_game_names(finished=False), _GAMES_LOOKED_AT)):
            if isinstance(record := load_or_set_aside(path, self.damaged), Record):
                setup = people.identified(record.setup, record.setup.humans)
                known = {each.person for each in setup.players if people.get(each.person)}
                if not known or self.person.id in known:
                    found.setdefault(setup.game.name, (path, setup))
        return found

    def _others(self, setup: Setup) -> str:
        alone = setup.humans if len(setup.humans) == 1 else []
        own = [
            at for at, each in enumerate(setup.players) if each.person == self.person.id
        ] or alone
        others = (seat for seat in range(len(setup.players)) if seat not in own)
        return text_of(setup.game).names(setup.players).together(others) if own else ""

    def _open_menu(self) -> None:
        open_menu_under(self.menu, self._menu_button)

    def _show_about(self) -> None:
        # It loads the libraries whose versions it lists.
        from qtapp.ui.screens.parts.about_sheet import show_about  # noqa: PLC0415

        show_about(self)
