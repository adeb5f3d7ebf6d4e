"""The table screen: one match, with its board, its header and the sheets that lie over it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QPoint, QRectF, QTimer, Signal
from PySide6.QtGui import QActionGroup, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from qtapp.core.match import AnyMatch, NextRound
from qtapp.core.players import Pace
from qtapp.core.setup import Setup
from qtapp.play.local import LocalSeat
from qtapp.play.referee import Referee
from qtapp.ui.felt.boxes import scale_of
from qtapp.ui.felt.widgets import Button, Label, put
from qtapp.ui.screens.curtain import Curtain
from qtapp.ui.screens.header import Header
from qtapp.ui.screens.inputs import pace_names
from qtapp.ui.screens.log import LogPanel
from qtapp.ui.screens.scores import score_sheet
from qtapp.ui.screens.sheet import Sheet, how_to_play
from qtapp.ui.screens.shelf import presentation_of

translate = QCoreApplication.translate

_HEADER_HEIGHT = 82
_LOG_WIDTH = 340
_LAST_LOOK_MS = 900
"""Time to see the last piece land, before the score sheet covers it."""


class TableScreen(QWidget):
    """The match stands still while the screen is out of sight, or under a sheet."""

    left = Signal()
    new_game_wanted = Signal()
    again_wanted = Signal()

    def __init__(self, setup: Setup, match: AnyMatch) -> None:
        super().__init__()
        self.setup = setup
        self._presentation = presentation_of(setup.game)
        self.referee = Referee(match, setup.players, self)
        self.seat = LocalSeat(self.referee, open_hands=setup.open_hands, hints=setup.hints)
        self.board = self._presentation.board(self.seat, setup.pace, self)
        self.header = Header(self.board, self._presentation, self)
        self.curtain = Curtain(self.board, self.seat.lift_curtain)
        self.log = LogPanel(self.board, self._presentation, self)
        self.scores_button = Button(
            translate("Table", "Score sheet"), self.show_scores, "primary", self
        )
        self.scores_button.hide()
        self.sheet: Sheet | None = None
        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)
        self._last_look.timeout.connect(self.show_scores)
        self.header.log_button.toggled.connect(self.arrange)
        self.menu = self._make_menu()
        self.header.menu_button.clicked.connect(self._open_menu)
        self.board.presented.connect(self._follow_round)
        self.setFocusProxy(self.board)

    @property
    def is_over(self) -> bool:
        return self.board.shown.standing.is_over

    def begin(self) -> None:
        self.board.begin()

    def end(self) -> None:
        """Stop the bots and all that moves, at once and for good."""
        self.referee.close()
        self.board.playback.stop()
        self.board.hints.drop()
        self._last_look.stop()

    def show_scores(self) -> None:
        shown = self.board.shown
        sheet = score_sheet(self, shown, self.board.names, self._presentation)
        if not shown.standing.is_round_over:
            sheet.offer(translate("Table", "Close"), kind="primary")
        elif shown.standing.is_over:
            sheet.offer(translate("Table", "See the table"))
            sheet.offer(translate("Table", "Home"), self.left.emit)
            sheet.offer(translate("Table", "Play again"), self.again_wanted.emit, "primary")
        else:
            sheet.offer(translate("Table", "See the table"))
            deal = partial(self.seat.submit, shown.state_id, NextRound())
            sheet.offer(translate("Table", "Next round"), deal, "primary")
        self._cover(sheet.lay_down())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        s = self.board.scale = scale_of(self)
        top = round(_HEADER_HEIGHT * s)
        self.header.setGeometry(0, 0, self.width(), top)
        self.board.setGeometry(0, top, self.width(), self.height() - top)
        self.log.setVisible(self.header.log_button.isChecked())
        self.board.aside = _LOG_WIDTH * s * self.header.log_button.isChecked()
        self.board.rearrange()
        low = self.board.private_area.translated(0, top)
        log = QRectF(
            low.right() - _LOG_WIDTH * s, top + 8 * s, _LOG_WIDTH * s, low.top() - top - 64 * s
        )
        corner = self.board.commit_area.translated(0, top)
        put([self.log, self.scores_button], [log, corner])

    def showEvent(self, _event: QShowEvent) -> None:
        self.referee.set_paused(self.sheet is not None)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.referee.set_paused(True)

    def _make_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(
            translate("Table", "How to play"),
            lambda: self._cover(how_to_play(self, self._presentation)),
        )
        menu.addAction(translate("Table", "Score sheet"), self.show_scores)
        paces = menu.addMenu(translate("Table", "Computer’s pace"))
        group = QActionGroup(paces)
        for pace, name in pace_names().items():
            action = group.addAction(paces.addAction(name, partial(self._set_pace, pace)))
            action.setCheckable(True)
            action.setChecked(pace is self.setup.pace)
        menu.addSeparator()
        menu.addAction(translate("Table", "New game…"), self.new_game_wanted.emit)
        self.leave_action = menu.addAction(translate("Table", "Give up…"), self._leave)
        return menu

    def _open_menu(self) -> None:
        button = self.header.menu_button
        corner = button.mapToGlobal(button.rect().bottomRight())
        self.menu.popup(corner - QPoint(self.menu.sizeHint().width(), -4))

    def _set_pace(self, pace: Pace) -> None:
        self.setup = replace(self.setup, pace=pace)
        self.board.set_pace(pace)

    def _follow_round(self) -> None:
        is_round_over = self.board.shown.standing.is_round_over
        if is_round_over and self.scores_button.isHidden():
            self._last_look.start()
        self.scores_button.setVisible(is_round_over)
        if self.is_over:
            self.leave_action.setText(translate("Table", "Home"))

    def _leave(self) -> None:
        if self.is_over:
            self.left.emit()
            return
        detail = Label(translate("Table", "The game ends here, for everyone."), "lead", wraps=True)
        sheet = Sheet(self, translate("Table", "Give up this game?"), detail)
        sheet.offer(translate("Table", "Give up"), self.left.emit)
        self._cover(sheet.offer(translate("Table", "Keep playing"), kind="primary").lay_down())

    def _cover(self, sheet: Sheet) -> None:
        if self.sheet:
            self.sheet.closed.disconnect(self._uncover)
            self.sheet.dismiss()
        self._last_look.stop()
        self.sheet = sheet
        sheet.closed.connect(self._uncover)
        self.board.felt.gestures.cancel()
        self.referee.set_paused(True)

    def _uncover(self) -> None:
        self.sheet = None
        self.setFocus()
        self.referee.set_paused(False)
