"""What is said of a table on the network, in the player's language."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from qtapp.net.address import USUAL_PORT, Address
from qtapp.net.door import CannotListen, Obstacle
from qtapp.net.guest import Guest
from qtapp.net.hosted import HostedSitting
from qtapp.net.messages import Trouble
from qtapp.net.visit import Visit
from qtapp.play.sitting import Sitting
from qtapp.ui.felt.names import Names
from qtapp.ui.screens.notices import Notice

translate = QCoreApplication.translate


def short(address: Address) -> str:
    """As little as has to be typed."""
    return str(address).removesuffix(f":{USUAL_PORT}")


def obstacle(error: CannotListen) -> str:
    if error.obstacle is Obstacle.PORT_IN_USE:
        return translate("Network", "Another program, or another Tablée, is using its port.")
    return translate("Network", "This computer is not on the table’s network, or may not listen.")


def trouble(guest: Guest) -> str:
    """Why the guest is not seated, and whether it is still trying."""
    if guest.trouble is None:
        return translate("Network", "Connecting…")
    if guest.trouble is Trouble.UNREACHABLE and not guest.has_given_up:
        if guest.setup:
            return translate("Network", "The connection to the host is lost. Trying again…")
        if guest.wanted:
            return translate(
                "Network",
                "Waiting for the host to choose “Continue”. You need no code. If the host’s "
                "screen shows another address, type it here.",
            )
        return translate("Network", "Looking for the host…")
    return {
        Trouble.WRONG_CODE: translate(
            "Network", "That is not the code. It is on the host’s screen."
        ),
        Trouble.SLOW_DOWN: translate(
            "Network",
            "Too many wrong codes. Try again in %n second(s).",
            None,
            guest.seconds_to_wait,
        ),
        Trouble.FULL: translate("Network", "This table is full, or its game has begun."),
        Trouble.VERSION: translate(
            "Network", "The host has another version of Tablée. Update both computers."
        ),
        Trouble.MALFORMED: translate(
            "Network", "The host and this computer do not understand each other."
        ),
        Trouble.TOO_FAST: translate("Network", "The host received too many messages from here."),
        Trouble.SENT_AWAY: translate("Network", "The host has freed your seat."),
        Trouble.ELSEWHERE: translate("Network", "Your seat is now played from another window."),
        Trouble.ADJOURNED: translate(
            "Network", "The host has left. The game goes on when they open it again."
        ),
        Trouble.CLOSED: translate("Network", "The host has closed this table."),
        Trouble.OTHER_TABLE: translate(
            "Network", "The host has opened another table. To play there, join it with its code."
        ),
        Trouble.UNREACHABLE: translate(
            "Network",
            "Nobody answers there. Check the address, that both computers are on the same "
            "network, and that the host’s firewall lets Tablée in.",
        ),
    }[guest.trouble]


def notice_of(sitting: Sitting, names: Names) -> Notice | None:
    company, standing = sitting.seat.company, sitting.seat.snapshot().standing
    if isinstance(sitting, Visit) and not sitting.guest.is_seated:
        text = trouble(sitting.guest)
        if not (sitting.guest.has_given_up or standing.is_over):
            text += " " + translate(
                "Network", "If their address changes, choose Home, then Continue."
            )
        return Notice(text, is_alarm=not standing.is_over)
    if isinstance(sitting, Visit) and standing.is_over:
        return Notice(translate("Network", "If the host plays again, you will be dealt in."))
    if company.is_paused and not sitting.is_in_charge:
        return Notice(translate("Network", "The host has paused the game."))
    if isinstance(sitting, Visit) and sitting.seat.is_ready:
        return Notice(translate("Network", "Waiting for the host to deal the next round…"))
    if company.was_covered:
        return Notice(translate("Network", "The computer stood in for you while you were away."))
    return None if standing.is_over else _absence(sitting, names)


def _absence(sitting: Sitting, names: Names) -> Notice | None:
    company, turn = sitting.seat.company, sitting.seat.snapshot().view.turn
    host = sitting.host if isinstance(sitting, HostedSitting) else None
    if awaited := [seat for seat in company.away if seat not in company.replaced]:
        text = translate("Network", "Not connected: {names}.")
        text = text.format(names=names.together(awaited))
        if not host:
            return Notice(text)
        if addresses := host.addresses:
            where = translate("Network", "This table is at {address}, code {code}.")
            text += " " + where.format(address=short(addresses[0]), code=host.venue.code)
        seat = turn if turn in awaited else awaited[0]
        button = translate("Network", "Let the computer play for {name}").format(name=names[seat])
        return Notice(text, button, partial(host.replace_guest, seat))
    if not company.replaced:
        return None
    text = translate("Network", "The computer plays for {names} in the meantime.")
    text, seat = text.format(names=names.together(company.replaced)), company.replaced[0]
    button = translate("Network", "Wait for {name}").format(name=names[seat])
    return Notice(text, button, partial(host.wait_for_guest, seat)) if host else Notice(text)
