"""The screen on which a guest picks a table nearby, or types its address."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from qtapp.core.errors import BadInput
from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.games import GAMES
from qtapp.net.address import LONGEST_CODE, Address, default_bind
from qtapp.net.discovery import NearbyTable, TableBrowser
from qtapp.net.guest import Guest
from qtapp.net.messages import DisconnectReason
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts import network_text
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, rescale, row
from qtapp.ui.widgets.page import Page, card, entry
from qtapp.ui.widgets.panel import set_kind
from qtapp.ui.widgets.scroll_area import ScrollArea

_LONGEST_ADDRESS = 270


def _field(name: str, text: str, longest: int, example: str = "") -> QLineEdit:
    field = QLineEdit(text, maxLength=longest, placeholderText=example)
    field.setAccessibleName(name)
    return field


class JoinForm(NamedTuple):
    """What has been typed."""

    name: str
    address: str
    code: str = ""


class JoinScreen(Page):
    """It looks for tables for as long as it exists."""

    join_requested = Signal(object, str, str, object)
    """Carries the address, the code, the player's name, and the table announced there if any."""
    edited = Signal(object)
    """Carries the `JoinForm`."""

    def __init__(self, typed: JoinForm) -> None:
        self.name = _field(translate("Join", "Your name"), typed.name, LONGEST_NAME)
        self.address = _field(
            translate("Join", "Address"),
            typed.address,
            _LONGEST_ADDRESS,
            translate("Join", "on the host’s screen"),
        )
        self.code = _field(
            translate("Join", "Code"), typed.code, LONGEST_CODE, self.address.placeholderText()
        )
        fields = (self.name, self.address, self.code)
        self.status = Label("", "lead", wraps=True)
        self.join_button = Button(translate("Join", "Join"), self._ask, "start")
        self._empty_label = Label(
            translate(
                "Join",
                "None yet. On the other computer, choose “Host a table”. If its table does not "
                "appear here, type its address.",
            ),
            "lead",
            wraps=True,
        )
        self._tables: list[NearbyTable] = []
        self._list = ScrollArea(QWidget())
        form = (column(Label(each.accessibleName(), "quiet"), each, gap=2) for each in fields)
        cards = row(gap=18)
        cards.addWidget(card(translate("Join", "Tables nearby"), self._empty_label, self._list), 1)
        cards.addWidget(card(translate("Join", "Take a seat"), *form, self.status, None), 1)
        super().__init__(translate("Home", "Join a table"), cards, None, self.join_button)
        for field, following in pairwise(fields):
            field.returnPressed.connect(following.setFocus)
        self.code.returnPressed.connect(self._ask)
        for field in fields:
            field.textChanged.connect(self._report_edit)
        self.setFocusProxy(next((field for field in fields if not field.text()), self.code))
        self.browser = TableBrowser(default_bind(), self)
        self.browser.changed.connect(lambda: self.show_tables(self.browser.tables))

    def show_tables(self, tables: list[NearbyTable]) -> None:
        known = self._tables = [table for table in tables if table.game in GAMES]
        buttons = (
            entry(
                cover_of(table.game).title,
                translate("Join", "Choose"),
                display_name(table.host),
                network_text.short_address(table.address),
                partial(self._choose, table),
            )
            for table in known
        )
        self._list.set_content(column(*buttons, None, gap=10))
        self._empty_label.setHidden(bool(known))
        rescale(self)
        if len(known) == 1 and not self.address.isModified():
            self._fill(known[0])

    def follow(self, guest: Guest) -> None:
        """Say how an attempt is going."""
        self._set_status(network_text.guest_status(guest), is_problem=guest.has_given_up)
        if guest.disconnect_reason is DisconnectReason.WRONG_CODE:
            self.code.setFocus()
            self.code.selectAll()

    def _report_edit(self) -> None:
        self.edited.emit(JoinForm(self.name.text(), self.address.text(), self.code.text()))

    def _fill(self, table: NearbyTable) -> None:
        self.address.setText(network_text.short_address(table.address))
        self.status.clear()

    def _choose(self, table: NearbyTable) -> None:
        self._fill(table)
        self.address.setModified(True)
        self.code.clear()
        (self.code if self.name.text() else self.name).setFocus()

    def _ask(self) -> None:
        try:
            address = Address.read(self.address.text())
        except BadInput:
            text = translate(
                "Join", "Type the address as the host’s screen shows it, such as {address}."
            )
            self._set_status(text.format(address="192.168.1.20"), is_problem=True)
            self.address.setFocus()
            return
        name = plain_name(self.name.text())
        announced = next(
            (each for each in self._tables if address in (each.address, *each.others)), None
        )
        self.join_requested.emit(address, self.code.text(), name, announced)

    def _set_status(self, text: str, *, is_problem: bool) -> None:
        if text != self.status.text():
            announce(self, text, is_urgent=is_problem)
        set_kind(self.status, "warning" if is_problem else "lead")
        self.status.setText(text)
