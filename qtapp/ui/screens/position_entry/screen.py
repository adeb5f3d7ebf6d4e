"""The screen on which a real table is copied in, by clicking or typing."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit

from qtapp.art.piece_art import PieceArt
from qtapp.core.errors import BadInput, Reason
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.limit import Limit
from qtapp.core.questions import Position
from qtapp.play.scheduler import QtScheduler
from qtapp.table.scheduler import Search
from qtapp.text.language import translate
from qtapp.ui.board.teaching import Field, PositionEntry, Token
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.parts.piece_palette import piece_palette
from qtapp.ui.screens.parts.rules_form import RulesForm
from qtapp.ui.screens.position_entry.piece_tray import PieceTray
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.panel import Panel, set_kind

_LONGEST_TEXT = 2500


class _FieldPanel(Panel):
    """One field: its text, and the same as pieces."""

    def __init__(self, field: Field, art: PieceArt, text: str) -> None:
        super().__init__("card")
        self.field, self.tray = field, PieceTray(art)
        self.line = QLineEdit(text, maxLength=_LONGEST_TEXT, placeholderText=field.example)
        self.line.setAccessibleName(field.label)
        head = [Label(field.label, "strong"), self.line]
        if field.separator:
            head.append(Button(translate("Solve", "New set"), self._begin_group))
        self.setLayout(column(row(*head, gap=8), self.tray, gap=6, margin=10))

    def set_groups(self, groups: Iterable[Sequence[Token]]) -> None:
        self.line.setText(self.field.written(groups))

    def _begin_group(self) -> None:
        if text := self.line.text().strip(f" {self.field.separator}"):
            self.line.setText(text + self.field.separator)
        self.line.setFocus()


class PositionEntryScreen(Page):
    """A clicked piece goes to the current field, and a click on it there takes it out."""

    entered = Signal(object)
    """Carries a position that is possible."""
    edited = Signal(object)
    """Carries the position, possible or not."""

    def __init__(self, game: AnyGame, entry: PositionEntry, start: Position) -> None:
        self._game, self._entry = game, entry
        presentation = presentation_of(game)
        art, fields = presentation.cover().art, row(gap=12)
        self.parts: dict[str, _FieldPanel] = {}
        for field in self._entry.fields():
            part = self.parts[field.name] = _FieldPanel(field, art, start.texts.get(field.name, ""))
            fields.addWidget(part, field.width)
        self.switches = {name: QCheckBox(text) for name, text in self._entry.switches().items()}
        for name, box in self.switches.items():
            box.setChecked(start.switches.get(name, True))
        words = {key: presentation.text().options()[key] for key in self._entry.rules}
        given = {key: value for key, value in start.rules.items() if key in words}
        self.rules = RulesForm(game, words, given, game.players[0])
        palette = piece_palette(art, entry.palette(), self._add)
        low = row(palette, column(*self.switches.values(), self.rules, None, gap=4), gap=16)
        low.setStretch(0, 1)
        for label in self.rules.findChildren(Label):
            label.setWordWrap(True)
        body = column(fields, low)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.status = Label("", wraps=True)
        self.solve_button = Button(translate("Solve", "Find the best play"), self.solve, "primary")
        clear = Button(translate("Solve", "Clear all"), self._clear)
        title = translate("Home", "Solve my table")
        mend = Button(entry.mend_label(), self._mend)
        super().__init__(title, body, self.status, self.solve_button, head=row(mend, clear))
        mend.setVisible(bool(entry.mend_label()))
        self._search, self._text = Search(QtScheduler(self)), presentation.text()
        self.foot.setStretch(1, 1)
        for part in self.parts.values():
            part.line.installEventFilter(self)
            part.line.textChanged.connect(lambda _text, part=part: self._show_pieces(part))
            part.line.returnPressed.connect(self.solve)
            part.tray.pressed.connect(partial(self._press, part))
            self._show_pieces(part)
        for signal in (
            *(part.line.textChanged for part in self.parts.values()),
            *(box.toggled for box in self.switches.values()),
            self.rules.changed,
        ):
            signal.connect(lambda: self.edited.emit(self.position))
        self._current = next(iter(self.parts.values()))
        self._set_current(self._current)
        self.setFocusProxy(self._current.line)

    @property
    def position(self) -> Position:
        switches = {name: box.isChecked() for name, box in self.switches.items()}
        return Position(self._texts, switches, self.rules.options())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._set_current(next(part for part in self.parts.values() if part.line is watched))
        return False

    @property
    def _texts(self) -> Mapping[str, str]:
        return {name: part.line.text() for name, part in self.parts.items()}

    def _set_current(self, current: _FieldPanel) -> None:
        self._current = current
        for part in self.parts.values():
            set_kind(part, "lit" if part is current else "card")

    def _show_pieces(self, part: _FieldPanel) -> None:
        """Half a word is no mistake yet, so the pieces stay as they were."""
        name = part.field.name
        self._search.cancel()
        with suppress(BadInput):
            groups = self._entry.groups(name, part.line.text())
            faulty = [at for at, each in enumerate(groups) if self._entry.is_faulty(name, each)]
            part.tray.show_groups(groups, faulty)
        set_kind(self.status, "quiet")
        self.status.setText(self._entry.help())

    def _add(self, token: Token) -> None:
        try:
            name, text = self._entry.adding(self._texts, self._current.field.name, token)
        except BadInput as error:
            self._explain(error)
        else:
            self.parts[name].line.setText(text)

    def _press(self, part: _FieldPanel, where: tuple[int, int] | None) -> None:
        if where and part is self._current:
            part.set_groups(
                [each for place, each in enumerate(tokens) if (group, place) != where]
                for group, tokens in enumerate(part.tray.groups)
            )
        self._set_current(part)
        part.line.setFocus()

    def _clear(self) -> None:
        for part in self.parts.values():
            part.line.clear()

    def solve(self) -> None:
        try:
            coach_of(self._game).set_up(self.position)
        except BadInput as error:
            self._explain(error)
        else:
            self.entered.emit(self.position)

    def _mend(self) -> None:
        entry, position = self._entry, self.position

        def search(limit: Limit) -> Mapping[str, str] | BadInput:
            try:
                return entry.mended(position, limit)
            except BadInput as error:
                return error

        self._say(translate("Hints", "Looking…"), "quiet")
        self._search.start(search, self._receive_mended)

    def _receive_mended(self, found: Mapping[str, str] | BadInput | None) -> None:
        if found is None:
            self._say(self._text.sentence(Reason("too-long-to-solve")))
            return
        if isinstance(found, BadInput):
            self._explain(found)
            return
        for name, text in found.items():
            self.parts[name].set_groups(self._entry.groups(name, text))
        self._say(translate("Solve", "Every piece has its place again, as shown above."), "strong")

    def _explain(self, error: BadInput) -> None:
        assert error.reason is not None
        self._say(self._entry.explain(error.reason))

    def _say(self, text: str, kind: str = "warning") -> None:
        set_kind(self.status, kind)
        self.status.setText(text)
        announce(self, text, is_urgent=True)
