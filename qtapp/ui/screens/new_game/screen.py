"""The new-game screen: who plays, and by which rules."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QStackedWidget, QWidget

from qtapp.core.errors import BadInput
from qtapp.core.options import whole_number
from qtapp.core.setup import Setup
from qtapp.storage.settings import SETTINGS
from qtapp.text.language import translate
from qtapp.text.rule_changes import rule_changes
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.new_game.rule_sets import RuleSets
from qtapp.ui.screens.new_game.seats_form import SeatsForm
from qtapp.ui.screens.parts.help_sheets import show_how_to_play
from qtapp.ui.screens.parts.rules_form import RulesForm
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.scroll_area import ScrollArea


class NewGameScreen(Page):
    """Starts from a table that can be played, so that "Start" alone is enough."""

    started = Signal(object, object)
    """Carries the `Setup`, and the number of the deal if one was typed."""
    edited = Signal(object, str)
    """Carries the `Setup` and the text of the deal, unless the table cannot be played."""

    preset_chosen = Signal(object, str, bool)
    """Carries the same with other rules, and whether they are in sight. It needs a new screen."""

    def __init__(self, setup: Setup, deal: str = "", *, is_at_rules: bool = False) -> None:
        self._game = setup.game
        presentation = presentation_of(setup.game)
        self.seats = SeatsForm(setup, presentation)
        self.rules = RulesForm(
            setup.game, presentation.text().options(), setup.options, len(setup.players)
        )
        self.rule_sets = RuleSets(setup)
        self.open_hands = QCheckBox(translate("NewGame", "Open hands: no curtain between people"))
        self.open_hands.setChecked(setup.open_hands)
        self.hints = QCheckBox(translate("NewGame", "Hints"))
        self.hints.setChecked(setup.hints)
        self.says_no_play = QCheckBox(translate("NewGame", "Say when there is no play"))
        self.says_no_play.setChecked(setup.says_no_play)
        self.deal = QLineEdit(deal, placeholderText=translate("NewGame", "any"), maxLength=24)
        self.deal.setAccessibleName(translate("NewGame", "Deal no."))
        self.problem = Label("", "warning", wraps=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.start_button = Button(translate("NewGame", "Start"), self._start, "start")
        self.rules_button = Button("", lambda: self._turn_to(1 - self._pages.currentIndex()))
        deal_row = row(Label(self.deal.accessibleName()), None, self.deal)
        options = QWidget()
        options.setLayout(
            row(
                card(translate("NewGame", "Rules"), self.rule_sets, self.rules, None),
                card(
                    translate("NewGame", "Options"),
                    self.hints,
                    self.says_no_play,
                    self.open_hands,
                    deal_row,
                    self.rule_sets.save_button,
                    None,
                ),
                gap=18,
            )
        )
        page = self._pages = QStackedWidget()
        page.addWidget(ScrollArea(self.seats))
        page.addWidget(ScrollArea(options))
        self._turn_to(int(is_at_rules))
        show_help = partial(show_how_to_play, self, presentation)
        help_button = ActionButton(
            add_action(page, translate("NewGame", "How to play"), show_help, "F1")
        )
        self.says_no_play.setVisible(presentation.has_arithmetic)
        foot = row(self.rules_button, help_button), self.problem, self.start_button
        super().__init__(presentation.cover().title, page, *foot)
        self.foot.setStretch(2, 1)
        self.setFocusProxy(self.start_button)

        self.seats.changed.connect(self._follow_seats)
        self.rule_sets.chosen.connect(self._choose_preset)
        self.rules.changed.connect(self._check)
        self.deal.textChanged.connect(self._check)
        self.says_no_play.toggled.connect(self._check)
        self.hints.toggled.connect(self._check)
        self.open_hands.toggled.connect(self._check)
        self._follow_seats()

    def go_back(self) -> None:
        """From the rules, that is to the table, which keeps what was set."""
        if self._pages.currentIndex():
            self._turn_to(0)
        else:
            super().go_back()

    def _turn_to(self, page: int) -> None:
        """Show the table, or the rules. The button leads to the other."""
        self._pages.setCurrentIndex(page)
        self.rules_button.setText(
            translate("NewGame", "Players") if page else translate("NewGame", "Rules and options")
        )

    def _choose_preset(self, rules: Mapping[str, object]) -> None:
        self.preset_chosen.emit(
            self._setup(rules), self.deal.text(), self._pages.currentIndex() > 0
        )

    def _follow_seats(self) -> None:
        players = self.seats.players
        self.rules.set_player_count(len(players))
        self.open_hands.setEnabled(len([each for each in players if each.is_human]) > 1)
        self.start_button.setText(
            translate("NewGame", "Open the table")
            if any(player.is_guest for player in players)
            else translate("NewGame", "Start")
        )
        self._check()

    def _check(self) -> None:
        problem = self.rules.problem()
        if not problem:
            # The box is changed to suit the seats, and may not suit them until then.
            with suppress(BadInput):
                setup = self._setup()
                changes = rule_changes(setup, presentation_of(self._game).text())
                self.seats.rules_summary.setText(" · ".join(changes))
                self.rule_sets.show_setup(setup)
                self.edited.emit(setup, self.deal.text())
        if self.deal.text().strip() and self._seed() is None:
            problem = translate("NewGame", "A deal number has only digits, 18 at most.")
        self.problem.setText(problem)
        self.start_button.setEnabled(not problem)

    def _seed(self) -> int | None:
        return whole_number("".join(self.deal.text().split()))

    def _start(self) -> None:
        self.started.emit(self._setup(), self._seed())

    def _setup(self, rules: Mapping[str, object] | None = None) -> Setup:
        options = self.rules.options() | self.seats.options() if rules is None else rules
        switches = (
            self.open_hands.isChecked(),
            self.hints.isChecked(),
            self.says_no_play.isChecked(),
        )
        return Setup(self._game, self.seats.players, options, SETTINGS.current.pace, *switches)
