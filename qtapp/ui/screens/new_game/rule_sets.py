"""The rule sets that have a name, as a row of buttons."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtapp.core.setup import Setup, is_suited
from qtapp.storage.last_setups import own_rules, save_own_rules
from qtapp.text.language import translate
from qtapp.ui.registry import presentation_of
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.layouts import row


class RuleSets(QWidget):
    """The one that the table follows is lit. The family's own is there once it has been saved."""

    chosen = Signal(object)
    """Carries rule options that suit the table."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup, self._own = setup, translate("NewGame", "Our rules")
        self._sets = {**presentation_of(setup.game).presets(), self._own: own_rules(setup.game)}
        self._buttons = {
            name: Button(name, partial(self._choose, name), "toggle") for name in self._sets
        }
        self.save_button = Button(translate("NewGame", "Save as “Our rules”"), self._save)
        self.setLayout(row(*self._buttons.values(), gap=4))

    def show_setup(self, setup: Setup) -> None:
        self._setup, seats = setup, len(setup.players)
        for name, button in self._buttons.items():
            button.setCheckable(True)
            button.setChecked(setup.game.rules(self._suited(name), seats) == setup.rules)
            button.setHidden(self._sets[name] is None)
        own = self._buttons[self._own]
        self.save_button.setEnabled(own.isHidden() or not own.isChecked())

    def _suited(self, name: str) -> Mapping[str, object]:
        """Without the options that so many players cannot have, such as a small box."""
        game, players, options = self._setup.game, len(self._setup.players), self._sets[name] or {}
        return {
            key: value for key, value in options.items() if is_suited(game, key, value, players)
        }

    def _choose(self, name: str) -> None:
        self.chosen.emit(self._suited(name))

    def _save(self) -> None:
        self._sets[self._own] = self._setup.options
        save_own_rules(self._setup.game, self._setup.options)
        self.show_setup(self._setup)
