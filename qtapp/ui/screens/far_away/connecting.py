"""What a guest sees until a server has given them their table."""

from qtapp.net.guest import Guest
from qtapp.text.language import translate
from qtapp.ui.screens.parts.network_text import guest_status
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.page import Page


class ConnectingScreen(Page):
    """It says why, if they get none."""

    def __init__(self, guest: Guest) -> None:
        self._guest, self._status = (
            guest,
            Label(guest_status(guest), "heading", wraps=True).centred(),
        )
        super().__init__(translate("Server", "Far away"), self._status)
        guest.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (text := guest_status(self._guest)) != self._status.text():
            self._status.setText(text)
            announce(self, text)
