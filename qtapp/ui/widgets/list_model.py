"""A list model that reaches any new list of rows by inserts, removes and moves."""

from collections.abc import Hashable, Iterable
from inspect import signature
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Row(Protocol):
    """A record. Its `key` says which thing it is, and its `text` is displayed."""

    @property
    def key(self) -> Hashable: ...

    @property
    def text(self) -> str: ...


T = TypeVar("T", bound=Row)


class KeyedListModel(QAbstractListModel, Generic[T]):
    """Each field of the row type is a named role."""

    def __init__(self, row_type: type[T], parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[T] = []
        self._roles = dict(enumerate(signature(row_type).parameters, Qt.ItemDataRole.UserRole))

    @property
    def rows(self) -> tuple[T, ...]:
        return tuple(self._rows)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in self._roles.items()}

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        if role in self._roles:
            return getattr(row, self._roles[role])
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return row.text if is_text else None

    def set_rows(self, rows: Iterable[T]) -> None:
        """Change the model into `rows`, announcing each step. It is never reset."""
        wanted = list(rows)
        if wanted == self._rows:
            return
        keys = {row.key for row in wanted}
        for at in reversed(range(len(self._rows))):
            if self._rows[at].key not in keys:
                self.beginRemoveRows(ROOT, at, at)
                del self._rows[at]
                self.endRemoveRows()
        present = [row.key for row in self._rows]
        for at, row in enumerate(wanted):
            if present[at : at + 1] != [row.key]:
                self._move_or_insert(row, at, present)
            if self._rows[at] != row:
                self._rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))

    def _move_or_insert(self, row: T, at: int, present: list[Hashable]) -> None:
        if row.key in present:
            source = present.index(row.key)
            self.beginMoveRows(ROOT, source, source, ROOT, at)
            self._rows.insert(at, self._rows.pop(source))
            del present[source]
            self.endMoveRows()
        else:
            self.beginInsertRows(ROOT, at, at)
            self._rows.insert(at, row)
            self.endInsertRows()
        present.insert(at, row.key)
