"""Plays the matches of the docs: `python -m benchmarks.strength PART [GAMES] [SEED]`.

The parts are `levels`, `scale`, `characters`, `dragon` and `adaptive`.
"""

import sys
import time
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from math import log10
from multiprocessing import Pool
from statistics import fmean, quantiles

from benchmarks.manners import MEASURES, laying_share
from qtapp.core.arena import Arena, Tally
from qtapp.core.limit import BOT_WORK, Limit
from qtapp.core.opponents import bot_of, read_player
from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.progress import Result
from qtapp.learning.ratings import Rating, adapted

MATCHES = [
    *((name, f"{b},{a}", {}) for name, game in GAMES.items() for a, b in pairwise(game.levels)),
    *(
        ("rummikub", f"master,{other}", {})
        for other in ("greedy", "greedy,greedy,greedy", "hoarder", "miser")
    ),
    ("rummikub", "master,expert,expert,expert", {"rounds": 5}),
]
CAREER, SETTLED = 20, 10


def play(arena, measure, number):
    """Each entrant's result, and what `measure` finds in the turns of each."""
    match = arena.play(number)
    seats = map(arena.seating(number).index, range(len(arena.levels)))
    return arena.results(number, match), [measure(match, seat) if measure else [] for seat in seats]


def contest(pool, arena, games, measure=None):
    played = pool.starmap(play, [(arena, measure, number) for number in range(games)], 10)
    tallies = [Tally.of(each) for each in zip(*(results for results, _ in played), strict=True)]
    found = ([value for _, values in played for value in values[at]] for at in range(len(tallies)))
    return tallies, [fmean(each) if each else 0 for each in found]


def levels(pool, games, seed):
    for name, seats, options in MATCHES:
        arena = Arena(GAMES[name], seats.split(","), options, seed)
        measure = laying_share if name == "rummikub" else None
        tallies, shares = contest(pool, arena, games // options.get("rounds", 1), measure)
        wins, (low, high) = tallies[0].wins / tallies[0].games, tallies[0].interval
        scores = ", ".join(f"{each.mean_score:.0f}" for each in tallies)
        print(f"{name} {seats}: {wins:.1%} ({low:.1%} to {high:.1%});", end=" ")
        print(f"scores {scores}; lays on {shares[0]:.0%}, {shares[1]:.0%}", flush=True)
    for name, game in GAMES.items():
        times = [
            each
            for number in range(20)
            for each in move_times(Arena(game, ["master", "1450", "fox"], {}, seed), number)
        ]
        print(f"{name}: 99% of moves take {quantiles(times, n=100)[-1] * 1000:.0f} ms or less")


def move_times(arena, number):
    match, seating = arena.play(number), arena.seating(number)
    for state in match.states[:-1]:
        bot = bot_of(arena.game, read_player(arena.game, arena.levels[seating[state.turn]]))
        started = time.perf_counter()
        bot(arena.game.view(state, state.turn), match.bot_source(), Limit(BOT_WORK))
        yield time.perf_counter() - started


def scale(pool, games, seed):
    for name, game in GAMES.items():
        ratings = game.scale.ratings
        for gap in (100, 200):
            cells = []
            for low in (*range(ratings[0], ratings[-1] - gap, 200), ratings[-1] - gap):
                (first, _), _ = contest(
                    pool, Arena(game, [str(low + gap), str(low)], {}, seed + low), games
                )
                cells.append(f"{low}: {first.wins / games:.1%}")
            print(f"{name}, a gap of {gap}, from", ", ".join(cells), flush=True)


def characters(pool, games, seed):
    """Each meets the robot of its own rating. The fox and the owl meet the one 200 below."""
    for name, game in GAMES.items():
        for key, measure in MEASURES[name].items():
            rating = game.scale.characters[key].rating
            other = rating - 200 if key in ("fox", "owl") else rating
            tallies, found = contest(pool, Arena(game, [key, str(other)], {}, seed), games, measure)
            print(f"{name} {key} {rating} against {other}: {tallies[0].wins / games:.1%};", end=" ")
            print(f"{measure.__name__} {found[0]:.2f}, {found[1]:.2f}", flush=True)


def dragon(pool, games, seed):
    """The rating that each duel gives the character who is above the scale."""
    game = GAMES["rummikub"]
    for level in ("master", "expert"):
        (first, _), _ = contest(pool, Arena(game, ["dragon", level], {}, seed), games)
        shares = (first.wins / games, *first.interval)
        ratings = (game.scale.levels[level] + 400 * log10(x / max(1e-6, 1 - x)) for x in shares)
        print(f"against {level}: {shares[0]:.1%},", "{:.0f} ({:.0f} to {:.0f})".format(*ratings))


def career(name, strength, seed):
    """Whether a stand-in wins each of its games against the adaptive player."""
    game, rating, wins = GAMES[name], Rating(), []
    setup = Setup(game, (Player(), read_player(game, "adaptive")))
    for number in range(CAREER):
        other = adapted(setup, {"": rating.value}).players[1]
        arena = Arena(game, [str(strength), str(other.rating)], {}, seed * CAREER + number)
        wins.append(win := arena.results(number, arena.play(number))[0].win)
        result = Result("", datetime.now(), name, other.level, win > 0, 0, False)
        winners = round(1 / win) if win else 1
        rating = rating.after(replace(result, opponents=(other.rating,), winners=winners))
    return wins


def adaptive(pool, games, seed):
    for name, game in GAMES.items():
        ratings, cells = game.scale.ratings, []
        for strength in (ratings[0], 1000, 1400, ratings[-1]):
            seeds = range(
                seed * 1000 + strength, seed * 1000 + strength + games // (CAREER - SETTLED)
            )
            careers = pool.starmap(career, [(name, strength, each) for each in seeds], 1)
            cells.append(
                f"{strength}: {fmean(won for each in careers for won in each[SETTLED:]):.1%}"
            )
        print(f"{name}, games 11 to {CAREER},", ", ".join(cells), flush=True)


PARTS = {each.__name__: each for each in (levels, scale, characters, dragon, adaptive)}

if __name__ == "__main__":
    part, *numbers = sys.argv[1:]
    with Pool() as workers:
        PARTS[part](workers, *(*map(int, numbers), *(1000, 1)[len(numbers) :]))
