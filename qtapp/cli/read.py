"""`tablee read`: the Rummikub tiles in a photo."""

import argparse
import json
import sys
from pathlib import Path

from qtapp.cli.arguments import Commands
from qtapp.core.photo import Photo, read_photo_file
from qtapp.games.rummikub.notation import write_sets
from qtapp.games.rummikub.photo.reader import in_rows, read_photo, sets_in
from qtapp.storage.resources import resource_path


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("read", help="the Rummikub tiles in a photo")
    parser.add_argument("photo", type=Path)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    photo = read_photo(read_photo_file(options.photo), resource_path("photo"))
    table, (width, height) = write_sets(sets_in(photo)), photo.size
    tiles = [
        {
            "tile": str(each.face),
            "x": round(min(1, max(0, each.spot.centre.real / width)), 4),
            "y": round(min(1, max(0, each.spot.centre.imag / height)), 4),
            "is_sure": each.is_sure,
        }
        for row in in_rows(photo.pieces)
        for each in row
    ]
    print(json.dumps({"table": table, "tiles": tiles}) if options.json else table)
    if not options.json:
        _report_doubts(photo)
    return 0


def _report_doubts(photo: Photo) -> None:
    if not photo.pieces:
        print("no tile was found", file=sys.stderr)
    if photo.doubtful:
        print("doubtful:", *(each.face for each in photo.doubtful), file=sys.stderr)
    if photo.possible:
        print(f"places where a tile may have been missed: {len(photo.possible)}", file=sys.stderr)
