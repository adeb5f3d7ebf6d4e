"""`tablee class`: open the app at a sprint for a class, or print the names of its list."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from qtapp.cli.arguments import Commands, add_language, integer
from qtapp.cli.host import add_network, read_network, report_listening
from qtapp.cli.play import open_app
from qtapp.cli.worksheet import add_sprint, read_sprint
from qtapp.core.errors import BadInput
from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.sprints.problems import problems
from qtapp.sprints.pupil_names import FullName, short_names
from qtapp.sprints.roster import Columns, load_text, read_roster

if TYPE_CHECKING:
    from qtapp.ui.navigation.main_window import MainWindow


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("class", help="open the app at a sprint for a class")
    parser.add_argument("--roster", type=Path, required=True, metavar="FILE", help="its pupils")
    parser.add_argument("--check", action="store_true", help="only print the names that are read")
    parser.add_argument("--first-names", type=integer, metavar="N", help="their column, from 1")
    parser.add_argument("--family-names", type=integer, metavar="N", help="their column, from 1")
    parser.add_argument("--family-first", action="store_true", help="the order in a whole name")
    add_sprint(parser)
    add_network(parser)
    add_language(parser)
    parser.set_defaults(run=_run)


def _read_names(options: argparse.Namespace) -> list[FullName]:
    roster = read_roster(load_text(options.roster))
    first, family, columns = options.first_names, options.family_names, roster.columns
    if any(each is not None and not 1 <= each <= roster.width for each in (first, family)):
        raise BadInput(f"the list's columns go from 1 to {roster.width}")
    if family and not first:
        raise BadInput("--family-names needs --first-names")
    if first or options.family_first:
        at = first - 1 if first else columns.first if columns else 0
        columns = Columns(at, family and family - 1, options.family_first)
    if columns is None:
        raise BadInput(
            "it is unclear which column or word is the first name; add a header, or give "
            "--first-names N (with --family-names N or --family-first)"
        )
    if not (names := roster.names(columns)):
        raise BadInput("the column of first names is empty")
    return names


def _run(options: argparse.Namespace) -> int:
    names, sprint = _read_names(options), read_sprint(options)
    if options.check:
        print(*short_names(names), sep="\n")
        return 0
    problems(sprint)
    config, title = read_network(options), plain_name(options.roster.stem)[:LONGEST_NAME]

    def begin(window: "MainWindow") -> None:
        try:
            window.flows.network.classes.run_for(
                title,
                names,
                sprint,
                config,
                has_any_seed=options.seed is None,
                serving=report_listening,
            )
        except OSError as error:
            raise BadInput(f"the file of classes cannot be used: {error}") from error

    return open_app(options, begin)
