"""Climbs toward the positions that take the solver the most work, and prints them.

`python -m benchmarks.bad_positions SEED SECONDS`
"""

import json
import sys
import time
from itertools import count
from random import Random

from qtapp.core.limit import Limit, LimitReached
from qtapp.games.rummikub.notation import write_sets, write_tiles
from qtapp.games.rummikub.rules import read_rules
from qtapp.games.rummikub.solver.best import solve
from qtapp.games.rummikub.solver.fitting import fit
from qtapp.games.rummikub.solver.openings import sets_within, without
from qtapp.games.rummikub.tiles import BOXES, JOKER, Tile
from qtapp.games.rummikub.turn import Turn

BUDGET = 20_000_000
CLIMBS = 120


def work(table, rack, opened, options):
    """That of a whole hint: the search, and fitting its answer to the table."""
    limit, ids = Limit(BUDGET), count()
    laid = tuple(tuple(Tile(face, next(ids)) for face in each) for each in table)
    turn = Turn(laid, tuple(Tile(face, next(ids)) for face in rack), opened, read_rules(options))
    try:
        if found := solve(laid, tuple(rack), turn.rules, limit, opened=opened):
            fit(found, turn, limit)
    except LimitReached:
        return BUDGET
    return BUDGET - limit.work


def climb(source):
    options, opened = {"box": source.choice([108, 160, 160])}, source.random() < 0.6
    options["jokers"] = source.choice(["free", "locked", "locked"])
    if not opened:
        options["opening"] = source.choice([30, 30, 60, 75, 91, 100])
        options["opening_sets"] = source.choice(["any", "one"])
        options["play_on"] = source.random() < 0.5
    heap, table = list(without(BOXES[options["box"]].faces(), [JOKER] * 4)), []
    size, jokers = source.choice([25, 30, 40, 60, 70, 80, 90, 100, 110, 130]), 4
    for _ in range(source.choice([0, 1, 4, 10, 20])):
        fitting = [each for each in sets_within(heap) if len(each) < 6]
        if fitting and len(heap) > size + 6:
            tiles = list(source.choice(fitting))
            laid = min(jokers, len(tiles), source.choice([0, 0, 1, 1, 2, 3, 4]))
            for at in source.sample(range(len(tiles)), laid):
                tiles[at], jokers = JOKER, jokers - 1
            table.append(tuple(tiles))
            heap = list(without(heap, tiles))
    source.shuffle(heap)
    size, most = min(size - jokers, len(heap) - 1), 0
    for _ in range(CLIMBS):
        tried = heap.copy()
        for _ in range(source.randint(1, 3)):
            mine, other = source.randrange(size), source.randrange(size, len(heap))
            tried[mine], tried[other] = tried[other], tried[mine]
        if (spent := work(table, tried[:size] + [JOKER] * jokers, opened, options)) >= most:
            heap, most = tried, spent
        if most == BUDGET:
            break
    rack, started = sorted(heap[:size] + [JOKER] * jokers), time.process_time()
    work(table, rack, opened, options)
    return {
        "work": most,
        "ms": round(1000 * (time.process_time() - started)),
        "table": write_sets(table),
        "rack": write_tiles(rack),
        "opened": opened,
        "rules": options,
    }


if __name__ == "__main__":
    source, end = Random(int(sys.argv[1])), time.monotonic() + float(sys.argv[2])
    while time.monotonic() < end:
        print(json.dumps(climb(source)), flush=True)
