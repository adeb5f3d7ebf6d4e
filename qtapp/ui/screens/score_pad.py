"""The score pad for an evening with a real box."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHeaderView, QLineEdit

from qtapp.core.errors import BadInput, Reason
from qtapp.core.game import AnyGame
from qtapp.core.players import LONGEST_NAME
from qtapp.core.score_pad import ScorePad
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.text.photos import pad_names
from qtapp.ui.board.teaching import PositionEntry, RealBox
from qtapp.ui.registry import text_of
from qtapp.ui.screens.parts.rules_form import RulesForm
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import SpinBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row, set_spacing
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.panel import set_kind
from qtapp.ui.widgets.sheet import confirm_erasing
from qtapp.ui.widgets.text_table import TextTable

_LONGEST_RACK = 2500


class ScorePadScreen(Page):
    """The number of players can change until the first round is scored."""

    edited = Signal(object)
    """Carries the pad, after typing."""
    replaced = Signal(object)
    """Carries the pad, for which the screen must be made again."""
    photo_requested = Signal(int)
    """Carries a player's place."""

    def __init__(self, game: AnyGame, entry: PositionEntry, box: RealBox, pad: ScorePad) -> None:
        self._entry, self._box, self._pad, self._text = entry, box, pad, text_of(game)
        self.players = SpinBox(game.players[0], game.players[-1], len(pad.names))
        self.players.setAccessibleName(label := translate("Pad", "Players"))
        self.players.setObjectName("players")
        self.players.setEnabled(not pad.rounds)
        words = {key: self._text.options()[key] for key in box.pad_rules}
        self.rules = RulesForm(game, words, pad.rules, game.players[0])
        self.scores = TextTable(translate("Pad", "Scores"), [])
        self.scores.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.scores.horizontalHeader().setResizeContentsPrecision(-1)
        self.names, self.racks, self._values = list[QLineEdit](), list[QLineEdit](), list[Label]()
        settings = row(Label(label), self.players, None, self.rules)
        body = row(column(settings, self._racks(), None), self.scores, gap=20)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.status = Label("", wraps=True)
        score = Button(translate("Pad", "Score the round"), self._score, "primary")
        take_back = Button(translate("Pad", "Take back the last round"), self._take_back)
        new = Button(translate("Pad", "New pad"), self._ask_for_new)
        title = translate("Pad", "Score pad")
        super().__init__(title, body, self.status, score, head=row(take_back, new))
        self.foot.setStretch(1, 1)
        for button in (take_back, new):
            button.setEnabled(bool(pad.rounds))
        for signal in (self.rules.changed, *(x.textChanged for x in (*self.names, *self.racks))):
            signal.connect(lambda: self._follow_typing())
        self.players.valueChanged.connect(lambda x: self.replaced.emit(self._pad.with_players(x)))
        self._refresh()
        self.setFocusProxy((self.racks if any(pad.names) or pad.rounds else self.names)[0])

    def _warn(self, text: str) -> None:
        set_kind(self.status, "warning")
        self.status.setText(text)
        announce(self, text)

    def _racks(self) -> QGridLayout:
        grid, empty = QGridLayout(), translate("Pad", "nothing left")
        set_spacing(grid, 8)
        for at, unnamed in enumerate(pad_names(ScorePad().with_players(len(self._pad.names)))):
            name = QLineEdit(self._pad.names[at], maxLength=LONGEST_NAME, placeholderText=unnamed)
            rack = QLineEdit(self._pad.racks[at], maxLength=_LONGEST_RACK, placeholderText=empty)
            name.setCursorPosition(0)
            name.setAccessibleName(unnamed)
            self.names.append(name)
            self.racks.append(rack)
            self._values.append(Label("", "strong"))
            photo = Button(translate("Pad", "Photo…"), partial(self._ask_for_photo, at))
            for place, widget in enumerate((name, rack, self._values[at], photo)):
                grid.addWidget(widget, at, place)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        return grid

    def _ask_for_photo(self, at: int) -> None:
        self.photo_requested.emit(at)

    def _follow_typing(self) -> None:
        names, racks = (tuple(x.text() for x in own) for own in (self.names, self.racks))
        self._pad = replace(self._pad, names=names, racks=racks, rules=self.rules.options())
        self._refresh()
        self.edited.emit(self._pad)

    def _refresh(self) -> None:
        pad, score, names = self._pad, self._text.score, pad_names(self._pad)
        for name, rack, value in zip(names, self.racks, self._values, strict=True):
            rack.setAccessibleName(translate("Pad", "What {name} has left").format(name=name))
            value.setText("?")
            with suppress(BadInput):
                value.setText(str(self._box.rack_value(rack.text(), pad.rules)))
        rounds = [each.scores for each in reversed(pad.rounds)]
        numbered = translate("Pad", "Round {number}")
        headings = (numbered.format(number=len(rounds) - at) for at in range(len(rounds)))
        self.scores.items.setHorizontalHeaderLabels(["", translate("Pad", "Total"), *headings])
        lines = zip(names, pad.totals, *rounds, strict=True)
        self.scores.set_rows([[name, *map(score, own)] for name, *own in lines])
        text = translate("Pad", "Photograph what each player has left, or type it: 7 12 joker.")
        if is_fresh := bool(rounds) and not any(pad.racks):
            best, text = max(rounds[0]), translate("Pad", "{name} wins round {number}: {score}.")
            text = text.format(
                name=names[rounds[0].index(best)], number=len(rounds), score=score(best)
            )
        set_kind(self.status, "strong" if is_fresh else "quiet")
        self.status.setText(text)

    def _score(self) -> None:
        pad, whose = self._pad, ""
        try:
            for name, rack in zip(pad_names(pad), pad.racks, strict=True):
                whose = f"{isolated(name)} — "
                self._box.rack_value(rack, pad.rules)
            whose = ""
            outcome = self._box.outcome(pad)
        except BadInput as error:
            self._warn(whose + self._entry.explain(error.reason or Reason("unknown")))
        else:
            self.replaced.emit(pad.with_round(outcome.scores))

    def _take_back(self) -> None:
        earlier = partial(self.replaced.emit, self._pad.without_last_round())
        if any(map(str.strip, self._pad.racks)):
            text = translate("Pad", "The racks of the last round take the place of these.")
            confirm_erasing(
                self, translate("Pad", "Erase the racks that you entered?"), text, earlier
            )
        else:
            earlier()

    def _ask_for_new(self) -> None:
        empty = replace(self._pad, rounds=(), racks=("",) * len(self._pad.names))
        text = translate("Pad", "The names stay, and every total goes back to 0.")
        title = translate("Pad", "Erase these scores?")
        confirm_erasing(self, title, text, partial(self.replaced.emit, empty))
