"""`tablee` and `tablee play`: open the app, at its home screen or at a new table."""

import argparse
import gc
import signal
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING

from qtapp.cli.arguments import (
    Commands,
    Parser,
    add_language,
    add_rules,
    integer,
    read_rules,
    seats,
    word,
)
from qtapp.core.errors import BadInput
from qtapp.core.opponents import read_player, usual_opponent
from qtapp.core.players import ADAPTIVE, HUMAN, Pace
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.ui.system_alert import alert_without_qt

if TYPE_CHECKING:
    from qtapp.ui.navigation.main_window import MainWindow


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("play", help="open the app at a new table")
    add_table(parser, None, "human, adaptive, a level, a character or a rating")
    parser.set_defaults(run=_open_table)


def add_table(parser: Parser, opponent: str | None, kinds: str) -> None:
    """By default a person plays the `opponent`, or with none the usual one."""
    parser.set_defaults(opponent=opponent)
    parser.add_argument("game", type=word, choices=list(GAMES))
    parser.add_argument(
        "--seats",
        type=seats,
        help=f"{kinds} for each seat (default: human and {opponent or ADAPTIVE})",
    )
    parser.add_argument("--seed", type=integer, help="the same seed gives the same deals")
    parser.add_argument(
        "--pace", type=word, choices=[pace.value for pace in Pace], default="normal"
    )
    parser.add_argument("--no-hints", action="store_true", help="a table without hints")
    add_language(parser)
    add_rules(parser)


def read_table(options: argparse.Namespace) -> Setup:
    game, seated = GAMES[options.game], options.seats
    if seated is None:
        seated = HUMAN, options.opponent or usual_opponent(game)
    players, rules = tuple(read_player(game, each) for each in seated), read_rules(options.rule)
    return Setup(game, players, rules, Pace(options.pace), hints=not options.no_hints)


def open_home(options: argparse.Namespace) -> int:
    file = options.saved_game
    try:
        return open_app(options, lambda window: window.open_file(file) if file else None)
    except BadInput as error:
        alert_without_qt(str(error))
        raise


def _open_table(options: argparse.Namespace) -> int:
    setup = read_table(options)
    if setup.guests:
        raise BadInput("a guest seat needs tablee host, not tablee play")
    return open_app(options, lambda window: window.flows.new_games.start(setup, options.seed))


def open_app(options: argparse.Namespace, begin: Callable[["MainWindow"], object]) -> int:
    return int(load_app().run(getattr(options, "lang", None), begin))


def load_app() -> ModuleType:
    # Python would not hear Ctrl+C in Qt's event loop, and Qt aborts if it does while loading.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Importing makes no garbage, and looking for some all the while is a good part of its time.
    gc.disable()
    try:
        # Most commands never load Qt.
        from qtapp.ui import app  # noqa: PLC0415
    except ImportError as error:
        raise BadInput(f"cannot open a window, as Qt does not load: {error}") from error
    finally:
        gc.freeze()
        gc.enable()
    return app
