"""The lobby: the seats as they fill, and the rules. The host's also shows its code."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtapp.core.options import PerSeat
from qtapp.core.setup import Setup
from qtapp.net.address import Address
from qtapp.net.guest import Guest
from qtapp.net.host import Host
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.ui.registry import presentation_of, text_of
from qtapp.ui.screens.parts import network_text
from qtapp.ui.screens.parts.help_sheets import show_how_to_play
from qtapp.ui.screens.parts.invitation import Invitation
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import ElidedLabel, Label, seat_dot
from qtapp.ui.widgets.layouts import Item, column, rescale, row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.scroll_area import ScrollArea

ADVICE_MS = 45_000
_WATCH_MS = 2000


def _rules(setup: Setup) -> Iterator[QBoxLayout]:
    labels, rules = text_of(setup.game).options(), setup.rules
    yes, no = translate("Lobby", "Yes"), translate("Lobby", "No")
    lines = []
    for option in setup.game.options:
        option_text, value = labels[option.key], getattr(rules, option.key)
        if isinstance(option, PerSeat):
            text = " · ".join(map(str, value))
        elif option_text.values:
            named = (text for key, text in option_text.values.items() if option.read(key) == value)
            text = next(named, translate("Lobby", "The host’s own"))
        elif isinstance(value, bool) or (option_text.unit and not value):
            text = yes if value else no
        else:
            text = f"{value} {option_text.unit}".strip()
        lines.append((option_text.label, text))
    for label, text in (*lines, (translate("NewGame", "Hints"), yes if setup.hints else no)):
        line = row(Label(label, "quiet", wraps=True), Label(text))
        line.setStretch(0, 1)
        yield line


class Lobby(Page):
    """What the host's lobby and a guest's have in common."""

    def __init__(self, setup: Setup, top: Item, *foot: Item) -> None:
        presentation = presentation_of(setup.game)
        self._seats, rules = ScrollArea(QWidget()), ScrollArea(QWidget())
        rules.set_content(column(*_rules(setup), None, gap=4))
        side = column(top) if top else column()
        side.addWidget(card(translate("NewGame", "Rules"), rules), 1)
        cards = row(gap=18)
        cards.addWidget(card(translate("NewGame", "Players"), self._seats), 5)
        cards.addLayout(side, 5)
        self.status = Label("", "lead", wraps=True)
        help_button = Button(
            translate("NewGame", "How to play"), lambda: show_how_to_play(self, presentation)
        )
        title = presentation.cover().title
        super().__init__(title, cards, self.status, *foot, head=help_button)
        self.foot.setStretch(1, 1)

    def show_seats(
        self, setup: Setup, free: tuple[int, ...], button: Callable[[int], Button | None]
    ) -> None:
        names, rows = text_of(setup.game).names(setup.players), []
        for seat, player in enumerate(setup.players):
            if player.is_computer:
                name, status = names[seat], translate("Lobby", "Computer")
            elif player.is_human:
                name, status = names[seat], translate("Lobby", "At this screen")
            elif seat in free:
                name = display_name(player.name) or translate("Lobby", "Free seat")
                status = translate("Lobby", "Waiting for a guest…")
            else:
                name, status = names[seat], translate("Lobby", "On another device")
            who = column(ElidedLabel(name, "strong"), ElidedLabel(status, "quiet"), gap=0)
            rows.append(row(seat_dot(seat), who, *filter(None, [button(seat)])))
            rows[-1].setStretch(1, 1)
        self._seats.set_content(column(*rows, None, gap=10))
        rescale(self)

    def say(self, text: str) -> None:
        if text != self.status.text():
            self.status.setText(text)
            announce(self, text)


class HostLobby(Lobby):
    """It announces the table for as long as it exists."""

    start_requested = Signal()
    network_changed = Signal()
    """The computer has joined a network, or left one."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.start_button = Button(translate("NewGame", "Start"), kind="start")
        invitation = card(translate("Lobby", "Invite the others"), Invitation(host))
        super().__init__(host.setup, invitation, self.start_button)
        self.start_button.clicked.connect(self.start_requested)
        host.announce(self)
        self._advice_timer = QTimer(self, singleShot=True, interval=ADVICE_MS)
        self._advice_timer.timeout.connect(self._advise)
        self._advice_timer.start()
        host.arrived.connect(self._advice_timer.stop)
        watch = QTimer(self, interval=_WATCH_MS)
        watch.timeout.connect(partial(self._watch_network, host.addresses))
        watch.start()
        host.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        free = self._host.presence.away
        self.show_seats(self._host.setup, free, self._button)
        self.start_button.setEnabled(not free)
        if free:
            self.say(translate("Lobby", "Waiting for %n guest(s).", None, len(free)))
        else:
            self.say(translate("Lobby", "Everyone is here."))
            self.start_button.setFocus()

    def _advise(self) -> None:
        if self._host.free_seats == self._host.setup.guests:
            text = translate(
                "Lobby",
                "Nobody yet? Put every device on the same Wi-Fi, and not a guest one. Let Tablée "
                "through this computer’s firewall.",
            )
            self.say(text)

    def _watch_network(self, known: list[Address]) -> None:
        if self._host.addresses != known:
            self.network_changed.emit()

    def _button(self, seat: int) -> Button | None:
        host = self._host
        if seat in host.presence.away:
            return Button(
                translate("Lobby", "Let the computer play"), partial(host.replace_guest, seat)
            )
        if host.setup.players[seat].is_computer and seat in host.initial_setup.guests:
            return Button(translate("Lobby", "Wait for a guest"), partial(host.remove_guest, seat))
        if seat in host.setup.guests:
            return Button(translate("Lobby", "Free this seat"), partial(host.remove_guest, seat))
        return None


class GuestLobby(Lobby):
    """A guest only waits."""

    def __init__(self, guest: Guest, setup: Setup) -> None:
        super().__init__(setup, None)
        self._guest = guest
        guest.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        guest = self._guest
        if guest.setup:
            self.show_seats(guest.setup, guest.presence.away, lambda _seat: None)
        waiting = translate("Lobby", "You have your seat. The host will start the game.")
        self.say(waiting if guest.is_seated else network_text.guest_status(guest))
