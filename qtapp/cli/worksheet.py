"""`tablee worksheet`: the problems of a sprint, as text or as a sheet to print."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from qtapp.cli.arguments import Commands, Parser, add_language, integer, word
from qtapp.cli.play import load_app
from qtapp.core.errors import BadInput, quoted
from qtapp.games.quatrops.notation import write_play
from qtapp.sprints.problems import problems
from qtapp.sprints.settings import Sprint, new_seed, read_operations, read_tables, usual_largest


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("worksheet", help="the problems of a Quatr'Opérations sprint")
    add_sprint(parser)
    parser.add_argument("--pdf", type=Path, metavar="FILE", help="write a sheet and its answers")
    parser.add_argument("--paper", type=word, choices=("a4", "letter"), help="the PDF's size")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_language(parser)
    parser.set_defaults(run=_run)


def add_sprint(parser: Parser) -> None:
    parser.add_argument("--seed", type=integer, help="the same number gives the same problems")
    parser.add_argument("--count", type=integer, help=f"1 to 50 (default: {Sprint.count})")
    parser.add_argument("--operations", help="any of + - x : (default: all four)")
    parser.add_argument("--up-to", type=integer, help=f"2 to 10 (default: {Sprint.up_to})")
    parser.add_argument("--tables", help="in place of --up-to: any of 2 to 12, as 2,5,10")
    parser.add_argument("--largest", type=integer, help=f"10 to 1000 (default: {Sprint.largest})")


def has_settings(options: argparse.Namespace) -> bool:
    keys = "seed", "count", "operations", "up_to", "tables", "largest"
    return any(getattr(options, key) is not None for key in keys)


def read_sprint(options: argparse.Namespace) -> Sprint:
    if None not in (options.tables, options.up_to):
        raise BadInput("--tables takes the place of --up-to; give one of them")
    tables = () if options.tables is None else read_tables(options.tables)
    usual = Sprint(new_seed(), largest=usual_largest(tables), tables=tables)
    given = {key: getattr(options, key) for key in ("seed", "count", "up_to", "largest")}
    if options.operations is not None:
        given["operations"] = read_operations(options.operations)
    return replace(usual, **{key: value for key, value in given.items() if value is not None})


def _run(options: argparse.Namespace) -> int:
    sprint = read_sprint(options)
    rows = [
        {
            "hand": " ".join(map(str, each.hand)),
            "ops": " ".join(map(str, each.draw)),
            "target": each.target,
            "play": write_play(each.card, each.steps),
        }
        for each in problems(sprint)
    ]
    if options.pdf:
        pdf = load_app().worksheet(sprint, getattr(options, "lang", None), options.paper)
        try:
            options.pdf.write_bytes(pdf)
        except OSError as error:
            raise BadInput(f"cannot write {quoted(str(options.pdf))}: {error.strerror}") from error
    if options.json:
        print(json.dumps({"problems": rows}))
        return 0
    print(f"seed {sprint.seed}" + (f", code {sprint.code}" if sprint.code else ""))
    for number, row in enumerate(rows, 1):
        line = "{hand:14} {ops:16} target {target:<5} play {play}".format_map(row)
        print(f"{number:2}  {line}")
    return 0
