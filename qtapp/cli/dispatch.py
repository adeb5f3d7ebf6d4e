"""Runs the command that the arguments name, and turns whatever stops it into an exit status."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from qtapp import __version__
from qtapp.cli import play
from qtapp.cli.arguments import BAD_INPUT, Parser, add_language
from qtapp.core.errors import BadInput
from qtapp.core.record import SUFFIX


def dispatch(given: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    status = 0
    try:
        try:
            status = _run(given)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BadInput as error:
        return _fail(str(error))
    except BrokenPipeError:
        # The reader has all it wants, and the answer stands.
        _discard(sys.stdout)
    except OSError as error:
        _discard(sys.stdout)
        return _fail(f"cannot write the output: {error.strerror}")
    return status


def _is_file(argument: str) -> bool:
    return argument.lower().endswith(SUFFIX) or ("." in argument and os.path.isfile(argument))  # noqa: PTH113


def _run(given: list[str]) -> int:
    parser = Parser(
        prog="tablee",
        description="Number games. With no command, opens the app, or the saved game FILE.tablee.",
    )
    parser.add_argument("--version", action="version", version=f"tablee {__version__}")
    add_language(parser)
    parser.set_defaults(run=play.open_home)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    if given:
        # A double click gives no argument, and should not wait for commands that it cannot want.
        from qtapp.cli.commands import COMMANDS  # noqa: PLC0415

        for add_to in COMMANDS:
            add_to(commands)
    file = None if commands.choices.keys() & given else next(filter(_is_file, given), None)
    options = parser.parse([each for each in given if each != file])
    options.saved_game = file and Path(file)
    status: int = options.run(options)
    return status


def _fail(message: str) -> int:
    try:
        print(f"tablee: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return BAD_INPUT


def _discard(stream: TextIO | None) -> None:
    """Otherwise Python tries to flush it again as it exits, and complains."""
    with suppress(OSError):
        if stream:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
