"""Times the solvers: `uv run --group bench python -m benchmarks.solver [SEED]`."""

import json
import subprocess
import sys
import threading
import time
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.fresh_positions import fresh_positions
from qtapp.core.limit import BOT_WORK, YieldingLimit
from qtapp.games.quatrops import solver as card_solver
from qtapp.games.quatrops.notation import read_draw
from qtapp.games.quatrops.rules import Rules
from tests.positions import QUATROPS, RUMMIKUB, cases, quatrops, rummikub

WORST = [
    json.loads(line) for line in Path(__file__).with_name("worst.jsonl").read_text().splitlines()
]


def timed(function, *arguments, **named):
    started = time.perf_counter()
    result = function(*arguments, **named)
    return result, (time.perf_counter() - started) * 1000


def ours(positions):
    """The answers of `tablee solve`, in a new process as the peer's are."""
    lines = "".join(json.dumps(case) + "\n" for case in positions)
    command = [sys.executable, "-m", "qtapp", "solve", "rummikub", "--batch", "-"]
    return list(
        map(json.loads, subprocess.check_output(command, input=lines, text=True).splitlines())
    )


def peers(positions):
    """The peer's answer to each position; None where it died."""
    answers = []
    while rest := positions[len(answers) :]:
        lines = "".join(json.dumps(case) + "\n" for case in rest)
        command = [sys.executable, "-m", "benchmarks.peer"]
        child = subprocess.run(command, input=lines, capture_output=True, text=True, check=False)
        found = [line[7:] for line in child.stdout.splitlines() if line.startswith("answer ")]
        if "ModuleNotFoundError" in child.stderr:
            sys.exit("The peer is missing: use uv run --group bench")
        answers += map(json.loads, found)
        answers += [None] * (len(found) < len(rest))
    return answers


def beside_the_peer(seed):
    positions = fresh_positions(seed)
    pairs = [pair for pair in zip(ours(positions), peers(positions), strict=True) if pair[1]]
    fewer = sum(len(mine["played"].split()) < theirs["played"] for mine, theirs in pairs)
    print(f"{len(pairs)} positions that the peer answered; it played more tiles on {fewer}")
    for name, side, field in (("ms", 0, "ms"), ("total_ms", 0, "total_ms"), ("peer", 1, "ms")):
        times = [pair[side][field] for pair in pairs]
        print(f"  {name}: median {median(times):.2f} ms, slowest {max(times):.1f} ms")


def locked_jokers():
    positions = cases("rummikub-locked-solve")
    for jokers in ("free", "locked"):
        answers = ours([each | {"rules": each["rules"] | {"jokers": jokers}} for each in positions])
        for field in ("ms", "total_ms"):
            times = [each[field] for each in answers]
            print(f"Jokers {jokers}, {field}: median {median(times):.2f} ms,", end=" ")
            print(f"slowest {max(times):.1f} ms, all {len(times)} {sum(times):.0f} ms")


def worst_positions():
    slowest = max(answer["total_ms"] for answer in ours(WORST))
    print(f"{len(WORST)} worst positions: slowest {slowest:.0f} ms")


def four_jokers():
    draw, source = read_draw("+J -J xJ :J"), Random(1)
    times = [
        timed(
            card_solver.solve, source.sample(range(100), 5), draw, target, Rules(negatives=below)
        )[1]
        for target, below in product(range(100), (False, True))
    ]
    print(f"Four jokers, every target: median {median(times):.1f} ms, slowest {max(times):.1f} ms")


def stop_time(bot, view, delay):
    limit = YieldingLimit(BOT_WORK, seconds=60)
    thread = threading.Thread(target=bot, args=(view, Random(1), limit))
    thread.start()
    time.sleep(delay)
    limit.cancel()
    return timed(thread.join)[1]


def cancelled_bots():
    states = [
        (
            RUMMIKUB,
            rummikub(
                case["rack"], "K1", table=case["table"], opened=case["opened"], **case["rules"]
            ),
        )
        for case in WORST
    ]
    states.append((QUATROPS, quatrops("3 7 18 24 26", "1 2", ops="+J -J xJ :J", negatives=True)))
    times = [
        stop_time(bot, game.view(state, 0), delay)
        for game, state in states
        for bot in game.levels.values()
        for delay in (0.001, 0.03, 0.15)
    ]
    print(f"{len(times)} cancelled bots: the slowest stopped in {max(times):.0f} ms")


if __name__ == "__main__":
    beside_the_peer(int(sys.argv[1]) if sys.argv[1:] else 1)
    locked_jokers()
    worst_positions()
    four_jokers()
    cancelled_bots()
