"""The notice that says what is holding the game up, putting it at risk, or must be read."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from qtapp.core.gestures import DISMISS, Command
from qtapp.text.language import translate
from qtapp.ui.board.board import Board
from qtapp.ui.screens.parts.notice import NetworkParts, Notice
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import FittedLabel
from qtapp.ui.widgets.layouts import row, text_scale_of
from qtapp.ui.widgets.panel import Panel, set_kind

_WIDEST = 1000


class Banner(Panel):
    """Shows the most urgent notice, or is out of sight.

    It floats over the board, and folds. Where it would cover a piece, it lies over `refuge`.
    """

    def __init__(
        self, board: Board, network: NetworkParts, refuge: QWidget, parent: QWidget
    ) -> None:
        super().__init__("notice", parent)
        self._board, self._network = board, network
        self._refuge, self._is_in_refuge = refuge, False
        self._notice: Notice | None = None
        self._tip: Notice | None = None
        self.label = FittedLabel("", "strong").centred()
        self.button = Button("", self._act)
        self.fold_button = Button("", lambda: self._fold(not self.label.isHidden()))
        line = row(self.label, self.button, self.fold_button, gap=8, margin=6)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        for signal in (board.signals.table_changed, board.signals.changed):
            signal.connect(self.refresh)
        board.rearranged.connect(self._place)
        self.refresh()

    def set_tip(self, tip: Notice | None) -> None:
        """Something to say while nothing is more urgent."""
        self._tip = tip
        self.refresh()

    def refresh(self) -> None:
        before, notice = self._notice, self._most_urgent()
        self._notice = notice
        if (before and before[:2]) == (notice and notice[:2]):
            self._place()
            return
        self._is_in_refuge = False
        if notice:
            self.label.setText(notice.text)
            # A button takes an ampersand for the mark of a shortcut.
            self.button.setText(notice.button.replace("&", "&&"))
            set_kind(self, "alarm" if notice.is_alarm else "notice")
            announce(self, notice.text, is_urgent=notice.is_alarm)
            self._fold(False)
        self.setVisible(notice is not None)

    def _fold(self, is_folded: bool) -> None:
        notice = self._notice
        self.label.setVisible(not is_folded)
        self.button.setVisible(bool(notice and notice.action) and not is_folded)
        self.fold_button.setVisible(bool(notice and notice.can_fold))
        self.fold_button.setText(
            translate("Table", "Show the notice") if is_folded else translate("Table", "Hide")
        )
        self._place()

    def _place(self) -> None:
        board, is_folded = self._board, self.label.isHidden()
        if not self._notice:
            return
        area = board.notice_area()
        width = min(area.width(), _WIDEST * text_scale_of(self))
        rect = QRectF(0, 0, width, self._refuge.height())
        rect.moveCenter(area.center())
        if is_folded:
            rect.setSize(QSizeF(self.sizeHint()))
            rect.moveRight(area.right())
        rect.moveBottom(area.bottom())
        zones = board.scene.zones
        pieces = (
            zones[name].rect(x.row, x.column)
            for name, model in board.models.items()
            for x in model.rows
        )
        # It never moves back, so that it stays under a finger that is on its way.
        self._is_in_refuge = self._is_in_refuge or any(map(rect.intersects, pieces))
        if not self._is_in_refuge:
            rect.translate(board.pos())
        else:
            refuge = QRectF(self._refuge.geometry())
            rect = QRectF(refuge.topLeft(), rect.size()) if is_folded else refuge
        self.setGeometry(rect.toRect())

    def _most_urgent(self) -> Notice | None:
        board, table = self._board, self._board.table
        if board.notice:
            dismiss = partial(board.client.handle, Command(DISMISS))
            label = board.text.all_labels()[DISMISS]
            return Notice(board.notice, label, dismiss, is_alarm=True, can_fold=False)
        if table.extras.given_up:
            return Notice(
                translate("Table", "A game that was given up can be looked at, but not played.")
            )
        notice = self._network.notice(board.names)
        if table.autosave.is_saving or (notice and notice.action):
            return notice if table.setup.guests else self._tip
        warning = translate(
            "Table",
            "This game is not being saved: the disk is full or read-only. Try Menu, Game, Save as.",
        )
        return Notice(warning, is_alarm=True)

    def _act(self) -> None:
        if self._notice and self._notice.action:
            self._notice.action()
