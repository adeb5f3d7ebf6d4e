"""The `tablee` command. Qt is imported only by the commands that open a window."""

import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    try:
        # Imported here, so that Ctrl+C is caught while the modules load.
        from qtapp.cli.dispatch import dispatch  # noqa: PLC0415

        return dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
