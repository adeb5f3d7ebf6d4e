"""What a seat at a server's table adds to the menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qtapp.net.address import nudge_for
from qtapp.net.guest import Guest
from qtapp.net.messages import Leave
from qtapp.table.table import Table
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.server import nudge, server_words
from qtapp.ui.registry import cover_of
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet, show_message


def seat_menu(
    guest: Guest, table: Table, screen: QWidget, names: Names
) -> dict[str, Callable[[], object]]:
    if not guest.is_at_a_server:
        return {}
    words = server_words()

    def copy_nudge() -> None:
        turn = table.referee.snapshot(None).view.turn
        if table.is_over or turn not in table.referee.presence.awaited:
            text = translate("Server", "The game is not waiting for anybody who is away.")
            show_message(screen, words["nudge"], text)
            return
        link = f"{guest.address.url('http')}/#{nudge_for(guest.ticket.code, turn)}"
        text = f"{nudge(names[turn], cover_of(table.game.name).title)} {link}"
        QGuiApplication.clipboard().setText(text)
        show_message(screen, words["nudge"], words["copied"], text)

    def ask_to_resign() -> None:
        sheet = Sheet(screen, words["resign"], Label(words["ask-resign"], "lead", wraps=True))
        sheet.add_button(words["resign"], partial(guest.send, Leave(resigns=True)))
        sheet.add_button(translate("Progress", "Cancel"), kind="primary").open()

    return {
        words["nudge"]: copy_nudge,
        words["hand-over"]: partial(guest.send, Leave()),
        words["resign"] + "…": ask_to_resign,
    }
