"""A match: rounds of one game, dealt from one seed, and the moves made so far."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, Generic

from qtapp.core.chance import Chance
from qtapp.core.errors import IllegalMove
from qtapp.core.game import Event, Game, M, R, S, V
from qtapp.core.standing import Standing

SEEDS = 10**9


class Refusal(StrEnum):
    """Reasons that hold in every game."""

    NOT_YOUR_TURN = "not-your-turn"
    ROUND_OVER = "round-over"
    ROUND_NOT_OVER = "round-not-over"
    MATCH_OVER = "match-over"
    STALE = "stale"


@dataclass(frozen=True)
class NextRound:
    """The move that deals again. Any seat may make it."""


class Match(Generic[R, S, V, M]):
    """Holds the present state. With a `position`, the first round starts there, undealt."""

    def __init__(
        self, game: Game[R, S, V, M], rules: R, players: int, seed: int, position: S | None = None
    ) -> None:
        self.game = game
        self.rules = rules
        self.standing = Standing(players, rules.rounds)
        self.log: list[Event] = []
        self.round_start = 0
        self._chance = Chance(str(seed))
        self._enter(position or self._deal())

    def view(self, seat: int | None) -> V:
        return self.game.view(self.state, seat)

    def bot_source(self) -> Random:
        """The random source for a bot's next move. It tells nothing of the deal."""
        return self._chance.fork("bot", len(self.log)).source()

    def play(self, seat: int, move: M | NextRound) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        if self.standing.is_over:
            raise IllegalMove.because(Refusal.MATCH_OVER)
        if isinstance(move, NextRound):
            if not self.standing.is_round_over:
                raise IllegalMove.because(Refusal.ROUND_NOT_OVER)
            self.standing = replace(self.standing, round=self.standing.round + 1)
            self.round_start = len(self.log)
            self._enter(self._deal())
        elif self.standing.is_round_over:
            raise IllegalMove.because(Refusal.ROUND_OVER)
        elif seat != self.state.turn:
            raise IllegalMove.because(Refusal.NOT_YOUR_TURN)
        else:
            self._enter(self.game.apply(self.state, move))

    def _deal(self) -> S:
        chance = self._chance.fork("round", self.standing.round)
        return self.game.deal(self.rules, self.standing.players, chance)

    def _enter(self, state: S) -> None:
        self.state: S = state
        self.log.append(state.last)
        if state.outcome:
            outcomes = (*self.standing.outcomes, state.outcome)
            self.standing = replace(self.standing, outcomes=outcomes)


AnyMatch = Match[Any, Any, Any, Any]
