"""The level that finds every play, and weighs each by the turns that it gains or gives away."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, reduce
from operator import or_
from random import Random
from statistics import fmean

from qtapp.core.limit import Limit, LimitReached
from qtapp.games.quatrops.bots.odds import odds_of
from qtapp.games.quatrops.cards import Card, Sign
from qtapp.games.quatrops.rules import FULL_HAND, Reward
from qtapp.games.quatrops.solver import Ways
from qtapp.games.quatrops.state import Move, NewDraw, Pass, Play, View

_Hand = tuple[int, ...]
_WIN = 100.0
_LEAST_CHANCE = 0.02
"""Keeps a card that nothing can play from counting as endless turns."""
_BEST_WORTH = 1.5
_HANDS_IMAGINED = 20
_LENGTHS = range(1, len(Sign) + 1)


class _Judge:
    """Values each move in turns: those that this hand still needs, less those the next gains."""

    def __init__(self, view: View, source: Random, limit: Limit) -> None:
        self._view, self._limit = view, limit
        self._odds = odds_of(view.rules.operations, view.rules.negatives)
        self._hand = tuple(sorted(card.number for card in view.hand))
        self._unseen = list(
            (Counter(view.rules.numbers) - Counter((*self._hand, view.top.number))).elements()
        )
        self._likely_hands = [
            tuple(source.sample(self._unseen, FULL_HAND)) for _ in range(_HANDS_IMAGINED)
        ]
        self._turns = cache(self._count_turns)
        self._usual = cache(lambda hand: fmean(self._worth(hand, top) for top in self._unseen))

    def draws(self, number: int, target: int, length: int) -> int:
        self._limit.spend()
        return self._odds.reach(number)[length].get(target, 0)

    def of_pass(self) -> float:
        """The next player gets two draws to choose from."""
        return -self._turns(self._hand) - self._gift(self._view.top.number, 1, tries=2)

    def of_play(self, card: Card, length: int) -> float:
        rest, reward = _less(self._hand, card.number), Reward.of(length)
        if reward is Reward.TAKE_A_CARD:
            hands = (tuple(sorted((*rest, new))) for new in self._unseen[::3])
            return -fmean(map(self._turns, hands)) - self._gift(card.number, 1)
        if not rest:
            return _WIN
        if reward is Reward.NO_CARD:
            return -self._turns(rest) - self._gift(card.number, 1)
        if len(self._view.counts) == 2:
            again = self._worth(rest, card.number) / max(_LEAST_CHANCE, self._usual(rest))
            return again - self._turns(rest) - 1
        return 1 / (len(self._view.counts) - 1) - self._turns(rest) - self._gift(card.number, 2)

    def of_new_draw(self) -> float:
        """What the best move is worth, on average over every draw."""
        passing = self.of_pass()
        options = [
            (self.of_play(card, length), self.draws(card.number, self._view.top.number, length))
            for card in self._view.hand
            for length in _LENGTHS
        ]
        total, open_draws = 0.0, self._odds.every_draw
        for value, draws in sorted([*options, (passing, self._odds.every_draw)], reverse=True):
            total += value * self._odds.chance(draws & open_draws)
            open_draws &= ~draws
        return total

    def _worth(self, hand: Iterable[int], target: int) -> float:
        """The chance of shedding a card on a number. Four operations count half as much again."""
        fours = reduce(or_, (self.draws(number, target, 4) for number in hand))
        threes = reduce(or_, (self.draws(number, target, 3) for number in hand))
        return self._odds.chance(threes | fours) + self._odds.chance(fours) * (_BEST_WORTH - 1)

    def _count_turns(self, hand: _Hand) -> float:
        if not hand:
            return 0
        later = fmean(self._turns(_less(hand, number)) for number in hand)
        return 1 / max(_LEAST_CHANCE, self._usual(hand)) + later

    def _gift(self, target: int, seats_on: int, tries: int = 1) -> float:
        """What a number is worth to the player who gets it, in their usual turns."""
        counts = self._view.counts
        count = counts[(self._view.turn + seats_on) % len(counts)]
        hands = [hand[:count] for hand in self._likely_hands]
        here = fmean(self._worth(hand, target) for hand in hands)
        usual = fmean(self._usual(hand) for hand in hands)
        if tries > 1:
            here += here * (1 - here / _BEST_WORTH)
        return here / max(_LEAST_CHANCE, usual)


def _less(hand: _Hand, number: int) -> _Hand:
    place = hand.index(number)
    return hand[:place] + hand[place + 1 :]


def master(view: View, source: Random, limit: Limit) -> Move:
    ways = Ways(view.draw, view.top.number, view.rules)
    plays = {
        (card, len(steps)): Play(card, steps)
        for card in view.hand
        for steps in ways.calculations(card.number)
    }
    with suppress(LimitReached):
        judge = _Judge(view, source, limit)
        values: dict[Move, float] = {play: judge.of_play(*key) for key, play in plays.items()}
        values[Pass()] = judge.of_pass()
        if view.may_redraw:
            values[NewDraw()] = judge.of_new_draw()
        return max(values, key=values.__getitem__)
    return plays[max(plays, key=lambda key: key[1])] if plays else Pass()
