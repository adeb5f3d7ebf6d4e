"""`tablee arena`: computer players against each other."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from qtapp.cli.arguments import Commands, add_rules, integer, read_rules, seats, word
from qtapp.core.arena import Arena, Result, Tally
from qtapp.core.errors import BadInput
from qtapp.core.options import Whole
from qtapp.core.record import SUFFIX
from qtapp.games import GAMES

_GAMES, _JOBS = Whole("--games", 1, 1_000_000), Whole("--jobs", 1, 1024)
_BAR_WIDTH = 30
_ROW = "{:10}{:>8}{:>8}{:>16}{:>12}"


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("arena", help="let computer players play each other")
    parser.add_argument("game", type=word, choices=list(GAMES))
    parser.add_argument(
        "--seats", type=seats, required=True, help="a level, a character or a rating for each seat"
    )
    parser.add_argument("--games", default=200, help="how many to play (default: 200)")
    parser.add_argument("--seed", type=integer, default=1, help="which deals (default: 1)")
    parser.add_argument(
        "--jobs", default=os.cpu_count() or 1, help="processes (default: one a core)"
    )
    parser.add_argument("--save", type=Path, metavar="DIR", help="save each game in this folder")
    add_rules(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    arena = Arena(GAMES[options.game], options.seats, read_rules(options.rule), options.seed)
    games = _GAMES.read(options.games)
    played = []
    for results in _play_all(arena, games, _JOBS.read(options.jobs), options.save):
        played.append(results)
        _show_progress(len(played), games)
    tallies = list(zip(arena.levels, map(Tally.of, zip(*played, strict=True)), strict=True))
    if options.json:
        print(json.dumps({"games": games, "seats": [_fields(*each) for each in tallies]}))
    else:
        print(f"{games} games")
        print(_ROW.format("level", "wins", "share", "95% interval", "mean score"))
        for level, tally in tallies:
            share, interval = f"{tally.wins / games:.1%}", "{:.1%}-{:.1%}".format(*tally.interval)
            print(_ROW.format(level, f"{tally.wins:g}", share, interval, f"{tally.mean_score:.2f}"))
    return 0


def _fields(level: str, tally: Tally) -> dict[str, object]:
    wins = round(tally.wins, 3)
    return {
        "level": level,
        "wins": int(wins) if wins.is_integer() else wins,
        "mean_score": round(tally.mean_score, 3),
    }


def _play_one(arena: Arena, folder: Path | None, number: int) -> list[Result]:
    match = arena.play(number)
    if folder:
        name = (
            f"{arena.game.name}-{'-'.join(arena.levels)}-seed{arena.seed}-{number + 1:04}{SUFFIX}"
        )
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(arena.record(number, match).to_bytes())
        except OSError as error:
            raise BadInput(f"cannot save in {str(folder)!r}: {error.strerror}") from error
    return arena.results(number, match)


def _play_all(arena: Arena, games: int, jobs: int, folder: Path | None) -> Iterator[list[Result]]:
    play, jobs = partial(_play_one, arena, folder), min(jobs, games)
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl+C is for this process alone, which then ends the others.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(games))


def _show_progress(done: int, games: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (_BAR_WIDTH * done // games):{_BAR_WIDTH}}] {done}/{games}"
        print(
            "\r" + (bar if done < games else " " * len(bar) + "\r"),
            end="",
            file=sys.stderr,
            flush=True,
        )
