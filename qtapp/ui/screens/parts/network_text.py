"""The state of a host, a guest or a network match, in the player's language."""

from collections.abc import Callable
from functools import partial

from qtapp.net.address import DEFAULT_PORT, Address
from qtapp.net.guest import Guest
from qtapp.net.host import Host
from qtapp.net.listening import CannotListen, ListenFailure
from qtapp.net.messages import DisconnectReason
from qtapp.table.attendance import Presence
from qtapp.table.table import Table
from qtapp.text.language import translate
from qtapp.text.names import Names, display_name
from qtapp.text.server import server_words
from qtapp.ui.screens.parts.notice import Notice

_LONGEST_NAMES = 60
"""More would not fit a notice. The players' cards show who is away."""


def short_address(address: Address) -> str:
    """As little as has to be typed."""
    return str(address).removesuffix(f":{DEFAULT_PORT}")


def listen_failure(error: CannotListen) -> str:
    if error.failure is ListenFailure.PORT_IN_USE:
        return translate("Network", "Another program, or another Tablée, is using its port.")
    return translate("Network", "This computer is not on the table’s network, or may not listen.")


def guest_status(guest: Guest) -> str:
    """Why the guest is not seated, and whether it is still trying."""
    if guest.disconnect_reason is None:
        return translate("Network", "Connecting…")
    if guest.is_at_a_server and (text := server_words().get(guest.disconnect_reason)):
        return (
            translate("Server", "The server does not answer.")
            if guest.has_given_up and guest.disconnect_reason is DisconnectReason.UNREACHABLE
            else text
        )
    if guest.disconnect_reason is DisconnectReason.UNREACHABLE and not guest.has_given_up:
        if guest.setup:
            return translate("Network", "The connection to the host is lost. Trying again…")
        if guest.ticket_path:
            return translate(
                "Network",
                "Waiting for the host to choose “Continue”. You need no code. If the host’s "
                "screen shows another address, type it here.",
            )
        return translate("Network", "Looking for the host…")
    if guest.disconnect_reason is DisconnectReason.FULL and guest.names_of_free_seats:
        text = translate("Network", "The free seats are kept for: {names}. Join under your name.")
        return text.format(names=", ".join(map(display_name, guest.names_of_free_seats)))
    return {
        DisconnectReason.WRONG_CODE: translate(
            "Network", "That is not the code. It is on the host’s screen."
        ),
        DisconnectReason.SLOW_DOWN: translate(
            "Network",
            "Too many wrong codes. Try again in %n second(s).",
            None,
            guest.seconds_to_wait,
        ),
        DisconnectReason.CLASS: translate(
            "Network", "This is a sprint, and no table. Open the same address in a web browser."
        ),
        DisconnectReason.FULL: translate("Network", "This table is full, or its game has begun."),
        DisconnectReason.VERSION: translate(
            "Network", "The host has another version of Tablée. Update both computers."
        ),
        DisconnectReason.MALFORMED: translate(
            "Network", "The host and this computer do not understand each other."
        ),
        DisconnectReason.TOO_FAST: translate(
            "Network", "The host received too many messages from here."
        ),
        DisconnectReason.SENT_AWAY: translate("Network", "The host has freed your seat."),
        DisconnectReason.ELSEWHERE: translate(
            "Network", "Your seat is now played from another window."
        ),
        DisconnectReason.ADJOURNED: translate(
            "Network", "The host has left. The game goes on when they open it again."
        ),
        DisconnectReason.CLOSED: translate("Network", "The host has closed this table."),
        DisconnectReason.OTHER_TABLE: translate(
            "Network", "The host has opened another table. To play there, join it with its code."
        ),
        DisconnectReason.UNREACHABLE: translate(
            "Network",
            "Nobody answers there. Check the address, that both computers are on the same "
            "network, and that the host’s firewall lets Tablée in.",
        ),
    }.get(guest.disconnect_reason, translate("Network", "The host has closed this table."))


def guest_notice(
    guest: Guest, table: Table, come_back: Callable[[], object], names: Names
) -> Notice | None:
    presence = table.referee.presence
    if (
        guest.disconnect_reason in (DisconnectReason.HANDED_OVER, DisconnectReason.ELSEWHERE)
        and guest.is_at_a_server
    ):
        return Notice(guest_status(guest), server_words()["come-back"], come_back, can_fold=False)
    if not guest.is_seated:
        text = guest_status(guest)
        if not (guest.has_given_up or table.is_over or guest.is_at_a_server):
            text += " " + translate(
                "Network", "If their address changes, choose Home, then Continue."
            )
        return Notice(text, is_alarm=not table.is_over)
    if guest.is_at_a_server and table.is_over:
        return None
    if guest.is_at_a_server and table.referee.ready:
        return Notice(
            translate("Server", "The next round is dealt once everybody has asked for it.")
        )
    if table.is_over:
        return Notice(translate("Network", "If the host plays again, you will be dealt in."))
    if presence.is_paused:
        return Notice(translate("Network", "The host has paused the game."))
    if table.referee.ready:
        return Notice(translate("Network", "Waiting for the host to deal the next round…"))
    if presence.was_replaced:
        return Notice(translate("Network", "The computer stood in for you while you were away."))
    # Between houses, being away is usual, and the players' cards say it.
    return None if guest.is_at_a_server else _absence(presence, names)


def host_notice(host: Host, table: Table, names: Names) -> Notice | None:
    """It has a button, to let the computer play for a guest or to wait for them again."""
    presence, turn = host.presence, table.referee.snapshot(None).view.turn
    if table.is_over or not (notice := _absence(presence, names)):
        return None
    text, awaited = notice.text, presence.awaited
    if awaited and (addresses := host.addresses):
        where = translate("Network", "This table is at {address}, code {code}.")
        text += " " + where.format(address=addresses[0], code=host.config.code)
    seat = turn if turn in awaited else (awaited or presence.replaced)[0]
    button = translate("Network", "Wait for {name}")
    if awaited:
        button = translate("Network", "Let the computer play for {name}")
    replace = partial(host.attendance.set_replaced, seat, bool(awaited))
    return Notice(text, button.format(name=names[seat]), replace)


def _absence(presence: Presence, names: Names) -> Notice | None:
    text = translate("Network", "The computer plays for {names} in the meantime.")
    if presence.awaited:
        text = translate("Network", "Not connected: {names}.")
    seats = presence.awaited or presence.replaced
    who = names.together(seats)
    if len(who) > _LONGEST_NAMES:
        who = translate("Network", "%n player(s)", None, len(seats))
    return Notice(text.format(names=who)) if seats else None
