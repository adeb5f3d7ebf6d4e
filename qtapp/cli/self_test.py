"""`tablee self-test`: check that this copy of the app is whole, and works."""

import argparse
import os
import sys
from tempfile import TemporaryDirectory

from qtapp.cli.arguments import Commands
from qtapp.cli.play import load_app


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("self-test", help="let the computer play a round of each game")
    parser.set_defaults(run=_run)


def _run(_options: argparse.Namespace) -> int:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TABLEE_HOME"] = home
        faults = load_app().self_test()
    for fault in faults:
        print(f"tablee: self-test failed: {fault}", file=sys.stderr)
    if not faults:
        print("self-test passed")
    return 1 if faults else 0
