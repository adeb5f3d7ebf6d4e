"""`tablee` and `tablee play`: open the app, at its home screen or at a new table."""

import argparse
import gc
from types import ModuleType

from qtapp.cli.arguments import (
    Commands,
    add_language,
    add_rules,
    integer,
    read_rules,
    seats,
    word,
)
from qtapp.core.errors import BadInput
from qtapp.core.players import HUMAN, Pace, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("play", help="open the app at a new table")
    parser.add_argument("game", type=word, choices=list(GAMES))
    parser.add_argument(
        "--seats",
        type=seats,
        default=[HUMAN, "beginner"],
        help="human or a level for each seat (default: human,beginner)",
    )
    parser.add_argument("--seed", type=integer, help="the same seed gives the same deals")
    parser.add_argument(
        "--pace", type=word, choices=[pace.value for pace in Pace], default="normal"
    )
    parser.add_argument("--no-hints", action="store_true", help="a table without hints")
    add_language(parser)
    add_rules(parser)
    parser.set_defaults(run=_open_table)


def open_home(options: argparse.Namespace) -> int:
    return _open(options, None, None)


def _open_table(options: argparse.Namespace) -> int:
    players = tuple(map(Player, options.seats))
    setup = Setup(
        GAMES[options.game],
        players,
        read_rules(options.rule),
        Pace(options.pace),
        hints=not options.no_hints,
    )
    return _open(options, setup, options.seed)


def _open(options: argparse.Namespace, setup: Setup | None, seed: int | None) -> int:
    return int(load_app().run(getattr(options, "lang", None), setup, seed, options.saved_game))


def load_app() -> ModuleType:
    # Importing makes no garbage, and looking for some all the while is a good part of its time.
    gc.disable()
    try:
        from qtapp.ui import app
    except ImportError as error:
        raise BadInput(f"cannot open a window, as Qt does not load: {error}") from error
    finally:
        gc.freeze()
        gc.enable()
    return app
