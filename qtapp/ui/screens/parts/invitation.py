"""How to reach a host's table: its QR code, its address and its code."""

from urllib.parse import quote

from PySide6.QtWidgets import QWidget

from qtapp.net import firewall
from qtapp.net.address import Address
from qtapp.net.server import Server
from qtapp.text.language import translate
from qtapp.ui.screens.parts.network_text import short_address
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.qr_code import QrCode

_PROJECTED_SIDE = 520


def link_to(address: Address, code: str) -> str:
    return f"http://{address}/#{quote(code)}"


def _directions(host: Server) -> str:
    if not host.look:
        return translate(
            "Lobby", "On each other computer, choose “Join a table” and type this code."
        )
    return translate(
        "Lobby",
        "On a phone, scan this, or type the address in its browser. On another computer, "
        "choose “Join a table”. The code is:",
    )


class Invitation(QWidget):
    """It shows one of the host's addresses at a time, the likeliest first."""

    def __init__(self, host: Server, how: str = "", *, is_projected: bool = False) -> None:
        """`how` takes the place of the directions for a table."""
        super().__init__()
        self._host, addresses = host, host.addresses
        self.qr_code = QrCode(_PROJECTED_SIDE) if is_projected else QrCode()
        self._address = Label("", "code" if is_projected else "strong", wraps=True)
        words = column(
            Label(how or _directions(host), "title" if is_projected else "quiet", wraps=True),
            ElidedLabel(host.config.code, "hero" if is_projected else "code"),
            gap=2,
        )
        words.insertWidget(0 if is_projected else 2, self._address)
        if len(addresses) > 1:
            words.addWidget(Button(translate("Lobby", "Try another address"), self._show_next))
        if firewall.can_allow() and not is_projected:
            button = Button(translate("Lobby", "Allow through the firewall…"), firewall.allow)
            button.setToolTip(translate("Lobby", "Windows asks for an administrator’s password."))
            words.addWidget(button)
        self.setLayout(row(self.qr_code, words, gap=40 if is_projected else 16))
        if not (host.look and addresses):
            self.qr_code.hide()
        self._show_address()

    def _show_next(self) -> None:
        self._host.try_next_address()
        self._show_address()

    def _show_address(self) -> None:
        if not (address := next(iter(self._host.addresses), None)):
            self._address.setText(translate("Lobby", "This computer is on no network."))
            return
        typed = str(address) if self._host.look else short_address(address)
        self._address.setText(translate("Lobby", "Address: {address}").format(address=typed))
        self.qr_code.set_text(link_to(address, self._host.config.code))
