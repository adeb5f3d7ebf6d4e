"""The button that has a board's status read aloud."""

from PySide6.QtWidgets import QWidget

from qtapp.storage.settings import SETTINGS
from qtapp.text.language import translate
from qtapp.ui.board.status_label import StatusLabel
from qtapp.ui.widgets import speech
from qtapp.ui.widgets.buttons import Button


class ReadAloudButton(Button):
    """While it is on, each new status is spoken. It is hidden where there is no voice."""

    def __init__(self, status: StatusLabel, board: QWidget) -> None:
        super().__init__(translate("Speech", "Read aloud"), None, "toggle", board)
        self._status = status
        self.as_icon("speaker").setCheckable(True)
        self.setChecked(SETTINGS.current.read_aloud)
        self.setVisible(speech.has_voice())
        self.toggled.connect(self._switch)
        status.said.connect(self._say)

    def _switch(self, is_on: bool) -> None:
        SETTINGS.change(read_aloud=is_on)
        self._say(self._status.text())

    def _say(self, text: str) -> None:
        if self.isChecked():
            speech.say(text)
