"""A table of plain text, whose rows can be selected."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTableView

_ROW_LINES = 1.7


class TextTable(QTableView):
    """Its columns are equally wide, but for those of `narrow`, which fit their headings."""

    def __init__(self, name: str, headings: Sequence[str], narrow: Iterable[int] = ()) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self.setProperty("kind", "list")
        self.items = QStandardItemModel(self)
        self.items.setHorizontalHeaderLabels(headings)
        self.setModel(self.items)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(0)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in narrow:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)

    @property
    def rows(self) -> list[list[str]]:
        model, columns = self.items, range(self.items.columnCount())
        return [[model.item(row, at).text() for at in columns] for row in range(model.rowCount())]

    @property
    def selected_rows(self) -> list[int]:
        return sorted(each.row() for each in self.selectionModel().selectedRows())

    def set_rows(self, rows: Sequence[Sequence[str]]) -> None:
        """Only the cells that differ are touched, so the selection and the scrolling stay."""
        self.items.setRowCount(len(rows))
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                if (item := self.items.item(row, column)) is None:
                    self.items.setItem(row, column, QStandardItem(text))
                elif item.text() != text:
                    item.setText(text)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            height = round(self.fontMetrics().height() * _ROW_LINES)
            self.verticalHeader().setDefaultSectionSize(height)
        super().changeEvent(event)
