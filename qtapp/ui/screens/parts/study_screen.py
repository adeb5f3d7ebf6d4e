"""The base of the screens that show a board outside a match, under a bar."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from qtapp.core.display import Scope
from qtapp.storage.settings import SETTINGS
from qtapp.table.client import Client
from qtapp.text.language import translate
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.parts.help_sheets import show_how_to_play, show_keys
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.layouts import Item, row, text_scale_of
from qtapp.ui.widgets.panel import Panel


class StudyScreen(QWidget):
    """It uses the same board as a match does. Only the table differs."""

    back_requested = Signal()

    bar_height = 104
    back_shortcuts: tuple[str, ...] = ("Ctrl+W", "Esc")

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.presentation = presentation = presentation_of(client.table.game)
        self.board = presentation.board(client, self)
        back = add_action(
            self, translate("Page", "Back"), self.back_requested.emit, *self.back_shortcuts
        )
        add_action(self, "", lambda: show_how_to_play(self, presentation), "F1")
        keyed = self.board.turn_actions.by_name.values()
        add_action(self, "", lambda: show_keys(self, presentation, keyed), "Shift+F1")
        self.back_button = ActionButton(back)
        self._bar = Panel("bar", self)
        self._own_buttons: tuple[Button, ...] = ()
        self.board.rearranged.connect(self._place_buttons)
        self.setFocusProxy(self.board)

    def fill_bar(self, *items: Item) -> None:
        line = row(self.back_button, *items, gap=16, margin=6)
        line.setStretch(1, 1)
        self._bar.setLayout(line)

    def begin(self) -> None:
        """Start showing the table, once the screen has its size."""
        self.board.table.set_pace(SETTINGS.current.pace)
        self.board.table.set_keeps_tidy(SETTINGS.current.tidy_table)
        self.board.client.start()

    def replace_buttons(self, *buttons: Button) -> None:
        """Put these where the buttons of a turn were."""
        self.board.offers = lambda _name, scope: scope is Scope.OWN
        self._own_buttons = buttons
        for button in buttons:
            button.setParent(self.board)
            button.compact().show()
        self._place_buttons()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        top = round(self.bar_height * text_scale_of(self, 1.45))
        self._bar.setGeometry(0, 0, self.width(), top)
        self.board.setGeometry(0, top, self.width(), self.height() - top)
        self.board.rearrange()

    def _place_buttons(self) -> None:
        if self._own_buttons:
            self.board.buttons.place_others(self._own_buttons)
