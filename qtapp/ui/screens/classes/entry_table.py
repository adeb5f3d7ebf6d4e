"""Every row of a class list, with a tick and a first name that can be changed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem
from PySide6.QtWidgets import QTableView

from qtapp.core.players import plain_name
from qtapp.sprints.roster import Entry
from qtapp.text.language import translate
from qtapp.ui.widgets.text_table import TextTable

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class EntryTable(TextTable):
    """It changes nothing by itself: it reports, and is filled again."""

    edited = Signal(int, object)
    """Carries the place of an entry, and the entry as it is to be."""

    def __init__(self) -> None:
        headings = (
            translate("Class", "First name"),
            translate("Class", "Kept"),
            translate("Class", "Read"),
        )
        super().__init__(translate("Class", "Pupils"), headings)
        trigger = QTableView.EditTrigger
        self.setEditTriggers(
            trigger.DoubleClicked | trigger.SelectedClicked | trigger.EditKeyPressed
        )
        self._entries: Sequence[Entry] = ()
        self.items.itemChanged.connect(self._follow_item)

    def show_entries(self, entries: Sequence[Entry], kept: Sequence[str]) -> None:
        """`kept` says what becomes of each."""
        self._entries = ()
        self.set_rows([(x.name.first, text, x.line) for x, text in zip(entries, kept, strict=True)])
        for row, entry in enumerate(entries):
            self.items.item(row).setCheckable(True)
            self.items.item(row).setCheckState(_TICKS[entry.is_pupil])
            for column in (1, 2):
                self.items.item(row, column).setEditable(False)
        self._entries = entries

    def _follow_item(self, item: QStandardItem) -> None:
        if self._entries:
            entry = self._entries[item.row()]
            name = entry.name._replace(first=plain_name(item.text()) or entry.name.first)
            is_pupil = item.checkState() == _TICKS[True] or name != entry.name
            self.edited.emit(item.row(), entry._replace(name=name, is_pupil=is_pupil))
