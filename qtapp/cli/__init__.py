"""The `tablee` command. Qt is imported only by the commands that open a window."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from qtapp import __version__
from qtapp.cli import play
from qtapp.cli.arguments import BAD_INPUT, Parser, add_language
from qtapp.core.errors import BadInput
from qtapp.core.record import SUFFIX

_COMMANDS = ("play", "host", "join", "solve", "check", "arena", "replay", "review", "self_test")
_INTERRUPTED = 130


def _is_file(argument: str) -> bool:
    return argument.lower().endswith(SUFFIX) or ("." in argument and os.path.isfile(argument))  # noqa: PTH113


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = Parser(
        prog="tablee",
        description="Number games. With no command, opens the app, or the saved game FILE.tablee.",
    )
    parser.add_argument("--version", action="version", version=f"tablee {__version__}")
    add_language(parser)
    parser.set_defaults(run=play.open_home)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    given = list(sys.argv[1:] if arguments is None else arguments)
    # A double click gives no argument, and should not wait for commands that it cannot want.
    for command in _COMMANDS if given else ():
        import_module(f"qtapp.cli.{command}").add_to(commands)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        file = None if commands.choices.keys() & given else next(filter(_is_file, given), None)
        options = parser.parse([each for each in given if each != file])
        options.saved_game = file and Path(file)
        status: int = options.run(options)
        if sys.stdout:
            sys.stdout.flush()
    except BadInput as error:
        print(f"tablee: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
