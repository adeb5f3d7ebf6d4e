"""Tables with no Qt, on a clock that is wound by hand."""

import heapq
from itertools import count

from qtapp.core.gestures import HINT, Command
from qtapp.core.limit import BOT_WORK, Limit
from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.learning.career import Career
from qtapp.learning.people import People
from qtapp.table.client import Client
from qtapp.table.match_referee import MatchReferee
from qtapp.table.results import Results
from qtapp.table.table import Table
from tests.positions import QUATROPS, RUMMIKUB


class WoundClock:
    """A `Scheduler`. Nothing happens between two calls of `wind`."""

    def __init__(self):
        self._now, self._calls, self._order = 0.0, [], count()

    def now(self):
        return self._now

    def call_later(self, seconds, callback):
        wanted = [callback]
        heapq.heappush(self._calls, (self._now + seconds, next(self._order), wanted))
        return wanted.clear

    def run_elsewhere(self, job, done):
        return self.call_later(0, lambda: done(job(Limit(BOT_WORK))))

    def wind(self, seconds=0.0):
        end = self._now + seconds
        while self._calls and self._calls[0][0] <= end:
            self._now, _, wanted = heapq.heappop(self._calls)
            for callback in tuple(wanted):
                callback()
        self._now = end


class Memory:
    """A saver and a store of records."""

    path = None

    def __init__(self):
        self.saved, self.matches, self.answers = [], [], []

    def save(self, record, *, finished, is_unrecorded):
        self.saved.append(record)

    def release(self):
        pass

    def people(self):
        return People()

    def ratings(self, game):
        return {}

    def career(self, person, game):
        return Career()

    def add_match(self, entries):
        self.matches.append(entries)
        return True

    def add_answers(self, person, answers):
        self.answers += answers

    def unrecorded(self):
        return iter(())


def open_table(setup, match, saved=None):
    clock, memory = WoundClock(), Memory()
    referee = MatchReferee(setup, match, clock, saved)
    return Table(referee, clock, memory, Results(memory, clock), saved)


def table_at(state, *levels, pace=Pace.NORMAL, open_hands=False):
    game = RUMMIKUB if hasattr(state, "racks") else QUATROPS
    options = {"turn_seconds": state.rules.turn_seconds} if game is RUMMIKUB else {}
    setup = Setup(game, tuple(map(Player, levels)), options, pace, open_hands)
    return open_table(setup, Match(game, state.rules, len(levels), 1, state))


def first_player_at(state):
    """The client of the person in turn, who has hints."""
    client = Client(table_at(state, "human", "beginner"), [0])
    client.start()
    client.table.scheduler.wind(60)
    return client


def ask_for_hint(client):
    client.handle(Command(HINT))
    client.table.scheduler.wind()
