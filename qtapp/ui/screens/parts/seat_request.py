"""Asks the host whether a phone may have a seat that another device holds."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from qtapp.net.host import Host
from qtapp.text.language import translate
from qtapp.ui.registry import text_of
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


class SeatRequests(QObject):
    """It shows one request at a time, for as long as the phone is asking."""

    def __init__(self, host: Host, window: QWidget) -> None:
        super().__init__(host)
        self._host, self._window = host, window
        self._sheet: Sheet | None = None
        self._shown: tuple[str, int] | None = None
        host.visitors_changed.connect(self._follow_requests, Qt.ConnectionType.QueuedConnection)

    def _follow_requests(self) -> None:
        requests = list(self._host.requests.items())
        if self._sheet and self._shown not in requests:
            self._shown = None
            self._sheet.reject()
        if requests and not self._sheet:
            self._shown = requests[0]
            self._ask(self._shown[1])

    def _ask(self, seat: int) -> None:
        setup = self._host.setup
        name = text_of(setup.game).names(setup.players)[seat]
        title = translate("Network", "Is this {name}?").format(name=name)
        text = translate("Network", "A phone asks for this seat. It will show this player’s hand.")
        if seat in self._host.present:
            text += " " + translate("Network", "The device that has the seat is still connected.")
        sheet = self._sheet = Sheet(self._window, title, Label(text, "lead", wraps=True))
        sheet.add_button(translate("Lobby", "No"), lambda: self._answer(is_allowed=False))
        sheet.add_button(
            translate("Network", "Allow"), lambda: self._answer(is_allowed=True), "primary"
        )
        sheet.rejected.connect(lambda: self._answer(is_allowed=False))
        sheet.open()
        # It opens unasked, perhaps as somebody presses Enter for another reason.
        sheet.buttons[0].setFocus()

    def _answer(self, *, is_allowed: bool) -> None:
        shown, self._shown, self._sheet = self._shown, None, None
        if shown:
            self._host.answer_request(shown[0], is_allowed=is_allowed)
