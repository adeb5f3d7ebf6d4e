"""The notice that says what is holding the game up, putting it at risk, or must be read."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget

from qtapp.core.gestures import DISMISS, Command
from qtapp.text.language import translate
from qtapp.ui.board.board import Board
from qtapp.ui.screens.parts.notice import NetworkParts, Notice
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row, scale_of
from qtapp.ui.widgets.panel import Panel, set_kind

_WIDEST = 1000


class Banner(Panel):
    """Shows the most urgent notice, or is out of sight. It floats over the board, and folds."""

    def __init__(self, board: Board, network: NetworkParts, parent: QWidget) -> None:
        super().__init__("notice", parent)
        self._board, self._network = board, network
        self._notice: Notice | None = None
        self._tip: Notice | None = None
        self.label = Label("", "strong", wraps=True).centred()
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
            return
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
        board, s = self._board, scale_of(self)
        area = board.notice_area().translated(board.pos()).toRect()
        if self.label.isHidden():
            size = self.sizeHint()
        else:
            width = min(area.width(), round(_WIDEST * s))
            size = QSize(width, self.heightForWidth(width))
        left = (
            area.right() - size.width()
            if self.label.isHidden()
            else area.center().x() - size.width() // 2
        )
        self.setGeometry(QRect(QPoint(left, area.bottom() - size.height()), size))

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
