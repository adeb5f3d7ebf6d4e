"""The score sheet: what each player was left with, each round's score, and the totals."""

import math
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from qtapp.art.piece_art import PieceArt
from qtapp.art.theme import THEME
from qtapp.core.snapshot import Snapshot
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.scores import headline, story
from qtapp.ui.board.presentation import Presentation
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, is_text_enlarged, scale_of
from qtapp.ui.widgets.list_model import ROOT, Index
from qtapp.ui.widgets.sheet import Sheet

Role = Qt.ItemDataRole

PIECES_ROLE = Role.UserRole
_MOST_ROUNDS_BESIDE_PIECES = 4
_NAME_SHARE, _NAME_SHARE_IN_LARGE_TEXT = 0.34, 0.6
"""The most of the width that the names may take."""


class ScoreModel(QAbstractTableModel):
    """A row for each player, best first. The columns: pieces left, each round, the total."""

    def __init__(self, shown: Snapshot[Any], names: Names, presentation: Presentation) -> None:
        super().__init__()
        standing = shown.standing
        self._names, self._score = names, presentation.text().score
        self._pieces = presentation.leftovers(shown.view)
        self._seats = sorted(range(len(names)), key=lambda seat: -standing.totals[seat])
        self._columns = [
            (
                translate("Scores", "Round {round}").format(round=number),
                outcome.scores,
                outcome.winners,
            )
            for number, outcome in enumerate(standing.outcomes if standing.rounds > 1 else (), 1)
        ]
        total = presentation.text().total_heading(standing.rounds)
        self._columns.append(
            (total, standing.totals, standing.leaders if standing.outcomes else ())
        )

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return self._names[self._seats[section]]
        return self._columns[section - 1][0] if section else ""

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        seat = self._seats[index.row()]
        if index.column() == 0:
            return self._pieces[seat] if role == PIECES_ROLE and self._pieces else None
        _, scores, best = self._columns[index.column() - 1]
        values: dict[int, object] = {
            Role.DisplayRole: self._score(scores[seat]),
            Role.TextAlignmentRole: Qt.AlignmentFlag.AlignCenter,
            Role.ForegroundRole: QColor(THEME.emphasis if seat in best else THEME.text),
        }
        return values.get(role)


class _PiecesDelegate(QStyledItemDelegate):
    """Draws a hand, turned over, as large as fits its cell."""

    def __init__(self, art: PieceArt, model: ScoreModel, view: QTableView) -> None:
        super().__init__(view)
        self._art, self._model, self._view = art, model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        faces, height = self._model.data(index, PIECES_ROLE), self._art.height
        cell = QRectF(self._view.visualRect(index)).adjusted(4, 5, -4, -4)

        def pitch(rows: int) -> float:
            return min(cell.height() / rows / height, cell.width() / math.ceil(len(faces) / rows))

        if faces:
            rows = max((1, 2, 3), key=pitch)
            step, across = pitch(rows), math.ceil(len(faces) / rows)
            top = cell.center().y() - step * height * rows / 2
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, face in enumerate(faces):
                corner = cell.left() + place % across * step, top + place // across * step * height
                self._art.paint(painter, QRectF(*corner, step * 0.94, step * 0.94 * height), face)


class ScoreView(QTableView):
    """Shows every row. With many rounds it scrolls sideways, and starts at the last."""

    def __init__(self, model: ScoreModel, art: PieceArt, *, has_hands: bool) -> None:
        super().__init__(showGrid=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        model.setParent(self)
        self.setModel(model)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        columns = self.horizontalHeader()
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setItemDelegateForColumn(0, _PiecesDelegate(art, model, self))
        for column in range(1, model.columnCount() - 1 - _MOST_ROUNDS_BESIDE_PIECES):
            self.setColumnHidden(column, has_hands)
        bar = self.horizontalScrollBar()
        bar.rangeChanged.connect(lambda _, last: bar.setValue(last))

    def resizeEvent(self, event: QResizeEvent) -> None:
        share = _NAME_SHARE_IN_LARGE_TEXT if is_text_enlarged(self) else _NAME_SHARE
        self.verticalHeader().setMaximumWidth(round(self.width() * share))
        super().resizeEvent(event)

    def sizeHint(self) -> QSize:
        players = self.model().rowCount()
        return QSize(800, 50 + players * (84 if players <= 4 else 64)) * scale_of(self)


def score_sheet(
    screen: QWidget,
    shown: Snapshot[Any],
    names: Names,
    presentation: Presentation,
    footnote: str,
    records: list[str],
) -> Sheet:
    model = ScoreModel(shown, names, presentation)
    body: list[Item] = [
        ScoreView(model, presentation.cover().art, has_hands=shown.standing.is_round_over)
    ]
    if shown.view.outcome and shown.view.outcome.blocked:
        body.insert(0, Label(presentation.text().why_blocked(), "lead", wraps=True))
    if lines := [*story(shown, presentation.text(), names), *records]:
        body.append(Label("\n".join(lines), wraps=True))
    if footnote:
        body.append(Label(footnote, "quiet"))
    return Sheet(screen, headline(shown.standing, names), *body, kind="wide")
