"""Made-up matches and records, for the screens that look back."""

from datetime import datetime, timedelta
from random import Random

from qtapp.core.limit import Limit
from qtapp.core.match import NextRound
from qtapp.core.opponents import bot_of
from qtapp.games import GAMES
from qtapp.learning.progress import Result


def played(setup, seed=1, level="beginner", moves=10**6):
    """A match in which a level stands in for each person."""
    match = setup.new_match(seed)
    while not match.standing.is_over and len(match.moves) < moves:
        seat = match.state.turn
        bot = bot_of(setup.game, setup.players[seat]) or setup.game.levels[level]
        is_dealing = match.standing.is_round_over
        match.play(
            seat, NextRound() if is_dealing else bot(match.view(seat), match.bot_source(), Limit())
        )
    return match


def result(number, *, won=True, game="quatrops", against="beginner", helped=False, **figures):
    when = datetime(2026, 1, 1) + timedelta(hours=9 * number)
    opponents = tuple(filter(None, [GAMES[game].scale.levels.get(against)]))
    return Result(f"{number:016}", when, game, against, won, int(won), helped, figures, opponents)


def career(count):
    """The results of a player who gets better."""
    luck = Random(1)
    games = (
        result(
            number,
            won=luck.random() < 0.2 + 0.8 * number / count,
            against=("beginner", "casual")[number > count / 2],
            helped=number % 7 == 3,
            plays=6,
            operations=luck.randint(13, 20),
            fours_found=luck.randint(0, 2),
            fours_possible=3,
            plus_sums=5,
            times_sums=4,
            times_slips=luck.randint(0, 1),
        )
        for number in range(count)
    )
    return list(games)
