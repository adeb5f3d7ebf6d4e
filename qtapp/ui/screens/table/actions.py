"""The actions of the table screen, and its menu."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from qtapp.storage.settings import SETTINGS
from qtapp.text.language import translate
from qtapp.ui.board.board import Board
from qtapp.ui.registry import presentation_of
from qtapp.ui.widgets.actions import IN_MENU, add_action
from qtapp.ui.widgets.inputs import pace_names
from qtapp.ui.widgets.second_click import ignore_second_click


class TableActions(QObject):
    """They follow the table. A screen has only those that its client's role allows."""

    def __init__(self, board: Board, screen: QWidget) -> None:
        super().__init__(screen)
        self._client, game, role = board.client, board.table.game, board.client.role
        self.pause = add_action(screen, translate("Table", "Pause"), None, "Ctrl+P")
        self.scores = add_action(screen, translate("Table", "Score sheet"), None, "F2")
        self.rules = add_action(screen, translate("Table", "This table’s rules"))
        self.help = add_action(screen, translate("Table", "How to play"), None, "F1")
        self.keys = add_action(
            screen, translate("Table", "Playing with the keyboard"), None, "Shift+F1"
        )
        self.log = add_action(screen, translate("Header", "Log"), None, "Ctrl+L")
        self.log.setCheckable(True)
        self.open_menu = add_action(screen, translate("Header", "Menu"), None, "F10")
        self.take_back = add_action(screen, translate("Table", "Take back my last turn"))
        self.redo = add_action(screen, translate("Table", "Redo that turn"))
        self.new_game = add_action(screen, translate("Table", "New game…"), None, "Ctrl+N")
        self.save_as = add_action(screen, translate("Table", "Save as…"), None, "Ctrl+S")
        self.review = add_action(screen, translate("Table", "Review"))
        self.review.setVisible(game.coach() is not None)
        self.give_up = add_action(screen, translate("Table", "Give up…"))
        self.home = add_action(screen, translate("Table", "Home"), None, "Ctrl+W")
        self.devices = add_action(screen, translate("Table", "Phones and guests") + "…")
        self.devices.setVisible(role.may_seat_guests)
        self.keep_tidy = add_action(screen, translate("Settings", "Keep the table tidy"))
        self.keep_tidy.setCheckable(True)
        self.keep_tidy.setVisible(presentation_of(game).has_tidy_table)
        self.keep_tidy.triggered.connect(lambda is_on: SETTINGS.change(tidy_table=is_on))
        self.paces = QActionGroup(self)
        for pace, name in pace_names().items():
            action = self.paces.addAction(name)
            action.setCheckable(True)
            action.setData(pace.value)
        self.pause.setVisible(role.may_pause)
        for action in (self.new_game, self.give_up):
            action.setVisible(role.may_deal)
        for action in (self.take_back, self.redo):
            action.setVisible(role.may_take_back)
        board.signals.moved.connect(self._refresh)
        board.signals.table_changed.connect(self._refresh)
        SETTINGS.changed.connect(self._refresh)
        self._refresh()

    def make_menu(self, window: Sequence[QAction], parent: QWidget) -> QMenu:
        """It holds nothing that has a button. The sheet of keys lists every shortcut."""
        menu = QMenu(parent)
        menu.aboutToHide.connect(lambda: ignore_second_click(parent))
        menu.addActions([self.pause, self.scores, self.devices, self.take_back, self.keep_tidy])
        if self._client.role.may_pause:
            menu.addMenu(translate("Table", "Computer’s pace")).addActions(self.paces.actions())
        game = menu.addMenu(translate("Table", "Game"))
        game.addActions([self.new_game, self.save_as, self.review, self.redo, self.give_up])
        menu.addActions(
            [self.rules, self.help, *(each for each in window if each.property(IN_MENU)), self.home]
        )
        return menu

    def _refresh(self) -> None:
        client, table, referee = self._client, self._client.table, self._client.table.referee
        if client.role.may_take_back:
            self.take_back.setEnabled(referee.may_take_back(client.seats[0]))
            self.redo.setEnabled(bool(referee.undone))
        self.keep_tidy.setChecked(SETTINGS.current.tidy_table)
        self.give_up.setEnabled(not table.is_over)
        self.save_as.setEnabled(referee.has_record)
        self.review.setEnabled(referee.has_record and (table.is_over or not table.setup.guests))
        for action in self.paces.actions():
            action.setChecked(action.data() == table.setup.pace)
