"""Follows any list model through its signals, and reads its rows through `data()`."""

from collections.abc import Iterable
from inspect import signature
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Signal

from qtapp.text.wording import WordedOutline, WordedPiece

T = TypeVar("T", WordedPiece, WordedOutline)


class ModelReader(QObject, Generic[T]):
    """Reads each field of the row type from the role of that name, and only in rows that changed.

    A row is passed over until it has every field that has no default.
    """

    changed = Signal(object, object)
    """Carries the rows that went, and those that came. A row that was edited is in both."""

    def __init__(self, model: QAbstractItemModel, row_type: type[T], parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._row_type: type[T] = row_type
        roles = {name.toStdString(): role for role, name in model.roleNames().items()}
        fields = signature(row_type).parameters
        self._roles = {name: roles[name] for name in fields if name in roles}
        self._required = {name for name, each in fields.items() if each.default is each.empty}
        self._rows: list[T | None] = []
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.rowsMoved.connect(self._move)
        model.dataChanged.connect(self._update)
        model.modelReset.connect(self.read_all)
        model.layoutChanged.connect(self.read_all)

    @property
    def rows(self) -> tuple[T, ...]:
        return tuple(filter(None, self._rows))

    def row_number(self, key: int) -> int:
        return next(at for at, row in enumerate(self._rows) if row and row.key == key)

    def keys_at(self, indexes: Iterable[QModelIndex]) -> list[int]:
        return [index.data(self._roles["key"]) for index in indexes]

    def read_all(self) -> None:
        self._replace(slice(None), range(self._model.rowCount()))

    def _insert(self, _parent: QModelIndex, first: int, last: int) -> None:
        self._replace(slice(first, first), range(first, last + 1))

    def _remove(self, _parent: QModelIndex, first: int, last: int) -> None:
        self._replace(slice(first, last + 1), range(0))

    def _update(self, first: QModelIndex, last: QModelIndex) -> None:
        self._replace(slice(first.row(), last.row() + 1), range(first.row(), last.row() + 1))

    def _move(self, _old: QModelIndex, first: int, last: int, _new: QModelIndex, to: int) -> None:
        moved = self._rows[first : last + 1]
        del self._rows[first : last + 1]
        at = to if to < first else to - len(moved)
        self._rows[at:at] = moved

    def _replace(self, old: slice, new: range) -> None:
        went, came = self._rows[old], [self._read(at) for at in new]
        self._rows[old] = came
        self.changed.emit(list(filter(None, went)), list(filter(None, came)))

    def _read(self, at: int) -> T | None:
        index = self._model.index(at, 0)
        fields: dict[str, Any] = {}
        for name, role in self._roles.items():
            if (value := self._model.data(index, role)) is not None:
                # A QVariant gives a tuple back as a list.
                fields[name] = tuple(value) if isinstance(value, list) else value
        return self._row_type(**fields) if self._required <= fields.keys() else None
