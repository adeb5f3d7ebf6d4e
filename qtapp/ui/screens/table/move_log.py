"""The log of every turn, in a panel beside the table."""

from itertools import islice

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListView, QWidget

from qtapp.core.gestures import Recall
from qtapp.core.protocols import Event
from qtapp.text.language import translate
from qtapp.ui.board.board import Board
from qtapp.ui.screens.table.log_delegate import Entry, LogDelegate
from qtapp.ui.widgets.layouts import column
from qtapp.ui.widgets.list_model import KeyedListModel
from qtapp.ui.widgets.panel import Panel

PAGE_SIZE = 50


class LogPanel(Panel):
    """The newest turn is at the bottom, and in sight. A click on a line shows that turn again.

    A list lays out all its lines at each change, so older turns are added only when the
    player scrolls up to them.
    """

    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__("drawer", parent)
        self._board = board
        self.entries = KeyedListModel(Entry, self)
        self._list = QListView(wordWrap=True, resizeMode=QListView.ResizeMode.Adjust)
        self._list.setMouseTracking(True)
        self._list.setAccessibleName(translate("Header", "Log"))
        self._list.setModel(self.entries)
        self._list.setItemDelegate(LogDelegate(self._list, self.entries, board.scene.art))
        self._list.clicked.connect(self._recall)
        self._list.activated.connect(self._recall)
        self._list.setSelectionMode(QListView.SelectionMode.NoSelection)
        self._list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would narrow the lines after their heights were worked out.
        self._list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar, self._from_bottom = self._list.verticalScrollBar(), 0
        bar.rangeChanged.connect(lambda _first, last: bar.setValue(last - self._from_bottom))
        bar.actionTriggered.connect(self._follow_scroll)
        self.setLayout(column(self._list, margin=8))
        self.hide()
        board.signals.presented.connect(self._refresh)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isHidden():
            self._from_bottom = 0
            self._show_from(len(self._board.shown.log) - PAGE_SIZE)
            self._list.scrollToBottom()

    def _recall(self, index: QModelIndex) -> None:
        self._board.client.handle(Recall(self.entries.rows[index.row()].key))

    def _follow_scroll(self) -> None:
        bar = self._list.verticalScrollBar()
        self._from_bottom = bar.maximum() - bar.sliderPosition()
        if bar.sliderPosition() == 0 and self.entries.rows:
            self._show_from(self.entries.rows[0].key - PAGE_SIZE)

    def _show_from(self, first: int) -> None:
        shown = self._board.shown
        known = {(entry.key, id(entry.event)): entry for entry in self.entries.rows}
        self.entries.set_rows(
            (known.get((at, id(event))) or self._entry(at, event))._replace(
                can_replay=shown.can_replay(at)
            )
            for at, event in islice(enumerate(shown.log), max(0, first), None)
        )

    def _entry(self, at: int, event: Event) -> Entry:
        text, names = self._board.text, self._board.names
        faces = text.pieces_of(event)
        return Entry(at, text.tell(event, names), event, names.initial(event.seat), faces, False)
