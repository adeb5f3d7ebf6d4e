"""One field for each kind of rule option, and the form that holds a game's."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame
from qtapp.core.options import Flag, Option, PerSeat, Whole, WholeOrOff, list_items
from qtapp.core.setup import is_suited
from qtapp.text.shared import OptionText
from qtapp.ui.widgets.inputs import ComboBox, SpinBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import set_spacing

_STEPS_TO_USUAL = 8
_LONGEST_TYPED = 200


class RulesForm(QWidget):
    """The options that hold for the whole table, and that it is given the words for."""

    changed = Signal()

    def __init__(
        self,
        game: AnyGame,
        words: Mapping[str, OptionText],
        given: Mapping[str, object],
        players: int,
    ) -> None:
        super().__init__()
        self._game, self._words = game, words
        self.fields: dict[str, QWidget] = {}
        self._values: dict[str, Callable[[], object]] = {}
        self._preferred: dict[str, object] = {}
        self._grid = QGridLayout(self)
        self._grid.setColumnStretch(1, 1)
        set_spacing(self._grid, 8)
        rules = game.rules(given, players)
        for option in game.options:
            if option.key in words and not isinstance(option, PerSeat):
                self._add(option, getattr(rules, option.key))

    def options(self) -> dict[str, object]:
        return {key: value() for key, value in self._values.items()}

    def problem(self) -> str:
        """What is wrong with a typed value, if anything."""
        for option in self._game.options:
            if option.key in self._values and not _is_read(option, self._values[option.key]()):
                return self._words[option.key].other_help
        return ""

    def set_player_count(self, players: int) -> None:
        """Offer only the choices that suit so many players, the player's own first."""
        for key, preferred in self._preferred.items():
            chooser = self.fields[key]
            assert isinstance(chooser, ComboBox)
            model = chooser.model()
            assert isinstance(model, QStandardItemModel)
            suits = [
                is_suited(self._game, key, value, players) for value in self._words[key].values
            ]
            for index, is_offered in enumerate(suits):
                model.item(index).setEnabled(is_offered)
            if chooser.value is not None:
                if preferred is not None and is_suited(self._game, key, preferred, players):
                    chooser.choose(preferred)
                else:
                    chooser.setCurrentIndex(suits.index(True))

    def _add(self, option: Option, value: object) -> None:
        key, words, line = option.key, self._words[option.key], self._grid.rowCount()
        label: QWidget = Label(words.label)
        if isinstance(option, Flag):
            box = self.fields[key] = QCheckBox(words.label)
            box.setChecked(bool(value))
            self._values[key] = box.isChecked
            box.toggled.connect(self.changed)
            self._grid.addWidget(box, line, 0, 1, 2)
            return
        if isinstance(option, Whole):
            assert isinstance(value, int)
            counter = self.fields[key] = SpinBox(option.low, option.high, value)
            self._values[key] = counter.value
            counter.valueChanged.connect(self.changed)
        elif isinstance(option, WholeOrOff):
            assert isinstance(value, int)
            label = self._add_switch(option, words, value)
        else:
            self._add_choice(option, words, value, line)
        self.fields[key].setAccessibleName(words.label)
        self._grid.addWidget(label, line, 0)
        is_wide = isinstance(self.fields[key], ComboBox)
        align = Qt.AlignmentFlag(0) if is_wide else Qt.AlignmentFlag.AlignRight
        self._grid.addWidget(self.fields[key], line, 1, align)

    def _add_switch(self, option: WholeOrOff, words: OptionText, value: int) -> QCheckBox:
        switch = self.fields[f"{option.key} on"] = QCheckBox(words.label)
        counter = self.fields[option.key] = SpinBox(option.low, option.high, value or option.usual)
        counter.setSuffix(f" {words.unit}")
        counter.setSingleStep(option.usual // _STEPS_TO_USUAL)
        switch.setChecked(bool(value))
        counter.setEnabled(bool(value))
        switch.toggled.connect(counter.setEnabled)
        if words.needs_more:
            switch.toggled.connect(partial(self._follow_switch, words.needs_more))
        switch.toggled.connect(self.changed)
        counter.valueChanged.connect(self.changed)
        self._values[option.key] = lambda: counter.value() if switch.isChecked() else 0
        return switch

    def _follow_switch(self, key: str, is_on: bool) -> None:
        counter = self.fields[key]
        if is_on and isinstance(counter, SpinBox) and counter.value() == counter.minimum():
            counter.setValue(counter.maximum())

    def _add_choice(self, option: Option, words: OptionText, value: object, line: int) -> None:
        key = option.key
        self._preferred[key] = next(
            (each for each in words.values if option.read(each) == value), None
        )
        other = {None: words.other} if words.other else {}
        chooser = self.fields[key] = ComboBox({**words.values, **other}, self._preferred[key])
        chooser.activated.connect(lambda: self._preferred.update({key: chooser.value}))
        chooser.currentIndexChanged.connect(self.changed)
        self._values[key] = lambda: chooser.value
        if other:
            typed = self.fields[f"{key} typed"] = QLineEdit(
                " ".join(map(str, list_items(value))), self
            )
            typed.setMaxLength(_LONGEST_TYPED)
            typed.setCursorPosition(0)
            typed.setAccessibleName(words.other_help)
            typed.setVisible(chooser.value is None)
            typed.textChanged.connect(self.changed)
            chooser.currentIndexChanged.connect(lambda: typed.setVisible(chooser.value is None))
            self._values[key] = lambda: typed.text() if chooser.value is None else chooser.value
            self._grid.addWidget(typed, line + 1, 0, 1, 2)


def _is_read(option: Option, value: object) -> bool:
    try:
        option.read(value)
    except BadInput:
        return False
    return True
