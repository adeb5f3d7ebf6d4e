"""`tablee class`: open the app at a sprint for a class, or print the names of its list."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from qtapp.cli.arguments import Commands, add_language, integer
from qtapp.cli.host import add_network, read_network, report_listening
from qtapp.cli.play import open_app
from qtapp.cli.worksheet import add_sprint, has_settings, read_sprint
from qtapp.core.errors import BadInput, quoted
from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.sprints.classes import SprintRequest
from qtapp.sprints.list_files import load_sheets
from qtapp.sprints.problems import problems
from qtapp.sprints.pupil_names import short_names
from qtapp.sprints.roster import Columns, Entry, names_of, read_roster

if TYPE_CHECKING:
    from qtapp.net.server import Server
    from qtapp.ui.navigation.main_window import MainWindow

_MOST_SHEETS_NAMED = 20


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("class", help="open the app at a sprint for a class")
    parser.add_argument("--roster", type=Path, required=True, metavar="FILE", help="its pupils")
    parser.add_argument("--check", action="store_true", help="only print the names that are read")
    parser.add_argument("--first-names", type=integer, metavar="N", help="their column, from 1")
    parser.add_argument("--family-names", type=integer, metavar="N", help="their column, from 1")
    parser.add_argument("--family-first", action="store_true", help="the order in a whole name")
    parser.add_argument("--sheet", metavar="NAME", help="the one to read, in a workbook")
    add_sprint(parser)
    add_network(parser)
    add_language(parser)
    parser.set_defaults(run=_run)


def _read_sheet(options: argparse.Namespace) -> tuple[str, list[str]]:
    """The text of the list, and the names of the other sheets."""
    sheets = load_sheets(options.roster)
    name = options.sheet or next(iter(sheets))
    if len(sheets) > 1 and not options.sheet:
        lists = [name for name, text in sheets.items() if _has_headings(text)]
        name = lists[0] if len(lists) == 1 else None
    if name not in sheets:
        choice = ", ".join(map(quoted, list(sheets)[:_MOST_SHEETS_NAMED]))
        raise BadInput(f"it is unclear which sheet is the list; give --sheet with one of {choice}")
    return sheets.pop(name), list(sheets)


def _has_headings(text: str) -> bool:
    try:
        return bool(read_roster(text).headings)
    except BadInput:
        return False


def _read_entries(text: str, options: argparse.Namespace) -> list[Entry]:
    roster = read_roster(text)
    first, family, columns = options.first_names, options.family_names, roster.columns
    if any(each is not None and not 1 <= each <= roster.width for each in (first, family)):
        raise BadInput(f"the list's columns go from 1 to {roster.width}")
    if family and not first:
        raise BadInput("--family-names needs --first-names")
    if first or options.family_first:
        at = first - 1 if first else columns[0].first if columns else 0
        columns = (Columns(at, family and family - 1, options.family_first),)
    if not columns:
        raise BadInput(
            "it is unclear which column or word is the first name; add a header, or give "
            "--first-names N (with --family-names N or --family-first)"
        )
    return roster.entries(columns)


def _report(left_out: list[str]) -> None:
    for line in left_out:
        print(f"left out: {line}", file=sys.stderr)


def _run(options: argparse.Namespace) -> int:
    text, other_sheets = _read_sheet(options)
    entries, sprint = _read_entries(text, options), read_sprint(options)
    if not (names := names_of(entries)):
        raise BadInput("the list has no names in its column of first names")
    left_out = [each.line for each in entries if not each.is_pupil]
    left_out += [f"the sheet {quoted(each)}" for each in other_sheets]
    if options.check:
        print(*short_names(names), sep="\n")
        _report(left_out)
        return 0
    problems(sprint)
    config = read_network(options)
    request = SprintRequest(
        sprint if has_settings(options) else None,
        options.seed is None,
        options.bind,
        options.port,
        None if options.code is None else config.code,
    )

    def report(server: "Server", cut_short: int) -> None:
        report_listening(server)
        _report(left_out)
        if cut_short:
            ended = "the last sprint had other settings, and is ended"
            print(f"{ended}; pupils who had not finished it: {cut_short}", file=sys.stderr)

    def begin(window: "MainWindow") -> None:
        title = plain_name(options.roster.stem)[:LONGEST_NAME]
        try:
            window.flows.network.classes.run_for(title, names, request, report)
        except OSError as error:
            raise BadInput(f"the file of classes cannot be used: {error}") from error

    return open_app(options, begin)
