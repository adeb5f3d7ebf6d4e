"""The players along the top of the table: whose turn it is, and how many pieces each holds."""

from typing import Any

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from qtapp.art.piece_art import PieceArt
from qtapp.ui.screens.table.player_card import PlayerRow, paint_card
from qtapp.ui.widgets.layouts import text_scale_of
from qtapp.ui.widgets.list_model import Index, KeyedListModel

_WIDEST = 320
MOST_GROWTH = 1.35
"""How far the cards follow enlarged text. Beyond that, they would take the table's room."""


class PlayerModel(KeyedListModel[PlayerRow]):
    """A screen reader gets a player's name, count, status and score as one text."""

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            player = self._rows[index.row()]
            facts = player.text, str(player.pieces), player.status, player.score
            return ", ".join(filter(None, facts))
        return super().data(index, role)


class _PlayerDelegate(QStyledItemDelegate):
    def __init__(self, view: "PlayersView", art: PieceArt) -> None:
        super().__init__(view)
        self._view, self._art = view, art

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, _option: QStyleOptionViewItem, index: Index) -> None:
        player, s = self._view.rows_model.rows[index.row()], text_scale_of(self._view, MOST_GROWTH)
        rect = QRectF(self._view.visualRect(index)).adjusted(4 * s, 2, -4 * s, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_card(painter, rect, player, self._art, s)


class PlayersView(QListView):
    """A row of cards, centred, that share the width between them."""

    def __init__(self, players: int, art: PieceArt, parent: QObject) -> None:
        super().__init__()
        self.rows_model = PlayerModel(PlayerRow, parent)
        self._players = players
        self.setModel(self.rows_model)
        self.setItemDelegate(_PlayerDelegate(self, art))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def middle_of(self, seat: int) -> float:
        return self.x() + self.viewport().x() + (seat + 0.5) * self.gridSize().width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(
            self.width() // self._players, round(_WIDEST * text_scale_of(self, MOST_GROWTH))
        )
        self.setGridSize(QSize(width, self.height()))
        self.setViewportMargins((self.width() - width * self._players) // 2, 0, 0, 0)
        super().resizeEvent(event)
