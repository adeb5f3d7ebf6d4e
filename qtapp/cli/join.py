"""`tablee join`: open the app, and take a seat at a table on the local network."""

import argparse
import re
from typing import TYPE_CHECKING

from qtapp.cli.arguments import Commands, add_language, word
from qtapp.cli.play import open_app
from qtapp.core.errors import BadInput, quoted
from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.games import GAMES
from qtapp.net.address import LONGEST_CODE, Address, ServerLink, plain_code

if TYPE_CHECKING:
    from qtapp.net.guest import Guest
    from qtapp.ui.navigation.main_window import MainWindow


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("join", help="open the app and join a table")
    parser.add_argument("address", metavar="ADDRESS:PORT", help="or a seat's link at a server")
    parser.add_argument("--code", default="", help="the code on the host's screen")
    parser.add_argument("--name", default="", help="the name that the others see")
    parser.add_argument("--as", dest="level", type=word, help="let the computer play the seat")
    add_language(parser)
    parser.set_defaults(run=_run)


def _why(guest: "Guest") -> str:
    """By the values of `DisconnectReason`, whose module needs Qt."""
    return {
        "wrong-code": "the link does not work" if guest.is_at_a_server else "wrong code",
        "resigned": "the game has ended, as a player has resigned",
        "withdrawn": "this seat has resigned",
        "watch-only": "this link only watches; open it in a browser",
        "cannot-save": "the server cannot save",
        "damaged": "the table is damaged",
        "slow-down": f"too many wrong codes; try again in {guest.seconds_to_wait} s",
        "full": "the table is full, its game has begun, or its free seats bear other names",
        "class": "it is a class's sprint, which is joined from a browser",
        "version": "the host has another version of Tablée",
        "unreachable": "the host cannot be reached",
        "closed": "the table is closed",
    }.get(guest.disconnect_reason or "malformed", "it does not answer as a table does")


def _run(options: argparse.Namespace) -> int:
    name, code = plain_name(options.name), plain_code(options.code)
    for flag, text, longest in (("name", name, LONGEST_NAME), ("code", code, LONGEST_CODE)):
        if len(text) > longest:
            raise BadInput(f"--{flag} is longer than {longest} characters")
    is_link = re.search("https?://", options.address, re.IGNORECASE)
    address, code = (
        ServerLink.read(options.address) if is_link else (Address.read(options.address), code)
    )
    levels = dict.fromkeys(level for game in GAMES.values() for level in game.levels)
    if options.level not in (None, *levels):
        raise BadInput(f"unknown level {quoted(options.level)}; use {', '.join(levels)}")
    refusals: list[str] = []

    def begin(window: "MainWindow") -> None:
        def give_up(guest: "Guest") -> None:
            if guest is first:
                refusals.append(_why(guest))
                window.close()

        window.flows.network.joining.join_failed.connect(give_up)
        window.flows.network.joining.join(address, code, name, options.level)
        first = window.flows.network.joining.guest
        assert first is not None

        def check_level() -> None:
            if first.setup and options.level not in (None, *first.setup.game.levels):
                refusals.append(f"{first.setup.game.name} has no level {quoted(options.level)}")
                window.close()

        first.changed.connect(check_level)

    status = open_app(options, begin)
    if refusals:
        raise BadInput(f"cannot join {address}: {refusals[0]}")
    return status
