"""`tablee host`: open the app at a table for the local network."""

import argparse
from dataclasses import replace
from typing import TYPE_CHECKING

from qtapp.cli.arguments import Commands, Parser, integer
from qtapp.cli.play import add_table, open_app, read_table
from qtapp.core.errors import BadInput, quoted
from qtapp.core.players import GUEST
from qtapp.net.address import DEFAULT_PORT, LONGEST_CODE, PORTS, default_bind, plain_code
from qtapp.net.host_config import HostConfig

if TYPE_CHECKING:
    from qtapp.net.server import Server
    from qtapp.ui.navigation.main_window import MainWindow


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("host", help="open the app at a table for the local network")
    add_table(parser, GUEST, "human, guest or a computer player")
    add_network(parser)
    parser.set_defaults(run=_run)


def add_network(parser: Parser) -> None:
    parser.add_argument("--bind", metavar="ADDRESS", help="where to listen (default: everywhere)")
    parser.add_argument(
        "--port", type=integer, help=f"0 for any (default: {DEFAULT_PORT}, or any if that is taken)"
    )
    parser.add_argument("--code", help="what lets a guest in (default: four random digits)")
    parser.add_argument("--no-announce", action="store_true", help="do not list the table nearby")


def check_port(port: int | None) -> None:
    if port and port not in PORTS:
        raise BadInput(f"--port must be from 0 to {PORTS[-1]}, not {port}")


def read_network(options: argparse.Namespace) -> HostConfig:
    check_port(options.port)
    config = HostConfig(
        options.bind or default_bind(), options.port, announces=not options.no_announce
    )
    if options.code is not None:
        code = plain_code(options.code)
        if not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
            raise BadInput(
                f"--code must have 1 to {LONGEST_CODE} characters, not {quoted(options.code)}"
            )
        config = replace(config, code=code)
    return config


def report_listening(server: "Server") -> None:
    where = " ".join(map(str, server.addresses)) or f"port {server.config.port}"
    print(f"listening at {where} with code {server.config.code}", flush=True)


def _run(options: argparse.Namespace) -> int:
    setup = read_table(options)
    if not setup.guests:
        raise BadInput("--seats has no guest; without one, use tablee play")
    config = read_network(options)

    def begin(window: "MainWindow") -> None:
        window.flows.network.hosting.open_lobby(setup, options.seed, config, starts_when_full=True)
        if host := window.flows.network.hosting.host:
            report_listening(host)

    return open_app(options, begin)
