"""The menu of the table screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QPoint
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from qtapp.ui.screens.inputs import pace_names

if TYPE_CHECKING:
    from qtapp.ui.screens.table import TableScreen

translate = QCoreApplication.translate


class TableMenu(QMenu):
    """What can be done with the game as a whole."""

    def __init__(self, table: "TableScreen") -> None:
        super().__init__(table)
        self._sitting = sitting = table.sitting
        self.addAction(translate("Table", "Pause"), table.pause)
        self.addAction(translate("Table", "How to play"), table.show_help)
        self.addAction(translate("Table", "Score sheet"), table.show_scores)
        paces = self.addMenu(translate("Table", "Computer’s pace"))
        group = QActionGroup(paces)
        for pace, name in pace_names().items():
            action = group.addAction(paces.addAction(name, partial(table.set_pace, pace)))
            action.setCheckable(True)
            action.setChecked(pace is sitting.setup.pace)
        self.addSeparator()
        self._take_back = self.addAction(
            translate("Table", "Take back my last turn"), sitting.take_back
        )
        self._redo = self.addAction(translate("Table", "Redo that turn"), sitting.referee.redo)
        for action in (self._take_back, self._redo):
            action.setVisible(len(sitting.setup.humans) == 1)
        self.addSeparator()
        self.addAction(translate("Table", "New game…"), table.new_game_wanted.emit)
        self.addAction(translate("Table", "Open…"), table.ask_for_file)
        self.addAction(translate("Table", "Save as…"), table.save_as).setEnabled(
            sitting.match.is_dealt
        )
        self._give_up = self.addAction(translate("Table", "Give up…"), table.ask_to_give_up)
        self.addAction(translate("Table", "Home"), table.left.emit)
        self.aboutToShow.connect(self._refresh)

    def drop_from(self, button: QWidget) -> None:
        corner = button.mapToGlobal(button.rect().bottomRight())
        self.popup(corner - QPoint(self.sizeHint().width(), -4))

    def _refresh(self) -> None:
        self._take_back.setEnabled(self._sitting.may_take_back)
        self._redo.setEnabled(self._sitting.referee.may_redo)
        self._give_up.setEnabled(not self._sitting.match.standing.is_over)
