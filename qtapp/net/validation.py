"""Validates the host's messages at a guest, and refuses what no game could hold."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from qtapp.core.codec import require
from qtapp.core.game import AnyGame, wire_of
from qtapp.core.players import plain_name
from qtapp.core.record import MOST_MOVES, Extras, Record, read
from qtapp.core.setup import Setup
from qtapp.core.snapshot import Snapshot
from qtapp.core.standing import Standing
from qtapp.net.messages import SavedGame, Seating, State
from qtapp.table.attendance import Presence

_HIGHEST_SCORE = 100_000


def _as_guest(setup: Setup, seat: int) -> Setup:
    require(seat in setup.guests, "seat")
    players = tuple(replace(each, name=plain_name(each.name)) for each in setup.players)
    return replace(setup, players=players).without_ids().seen_from(seat)


def read_seating(seating: Seating, games: Mapping[str, AnyGame]) -> tuple[Setup, Presence]:
    require(seating.game in games, "game")
    setup = _as_guest(Setup.from_json(games[seating.game], seating.setup), seating.seat)
    away, replaced = set(seating.away), set(seating.replaced)
    require(replaced <= away <= set(setup.guests), "absence")
    return setup, Presence(
        tuple(sorted(away)),
        tuple(sorted(replaced)),
        seating.paused,
        seating.covered,
        seating.resigned,
    )


def read_state(state: State, setup: Setup, known: tuple[Any, ...]) -> Snapshot[Any]:
    """`known` is the log so far."""
    wire, seats, (own,) = wire_of(setup.game), range(len(setup.players)), setup.humans
    require(0 <= state.log_from <= len(known), "log")
    require(state.log_from + len(state.log) <= MOST_MOVES + 1, "log")
    view = wire.codec.read(state.view, wire.view)
    news = tuple(wire.codec.read(each, wire.event) for each in state.log)
    log = known[: state.log_from] + news
    require(0 <= state.round_start < len(log) and log[-1] == view.last, "log")
    for event in news:
        require(event.seat in seats, "seat")
        wire.check_event(event, seats)
    require(view.seat == own and view.turn in seats and view.rules == setup.rules, "view")
    require(len(view.counts) == len(seats) and min(view.counts) >= 0, "counts")
    wire.check_view(view, state.layout)
    standing = state.standing
    _check_standing(standing, seats, view.rules.rounds)
    require(standing.target == setup.game.target_score(view.rules), "target")
    require(view.outcome == (standing.outcomes[-1] if standing.is_round_over else None), "outcome")
    can_move = view.turn == own and not standing.is_round_over
    return Snapshot(state.state, view, state.layout, standing, log, state.round_start, can_move)


def _check_standing(standing: Standing, seats: range, rounds: int) -> None:
    require(standing.players == len(seats) and 1 <= standing.round <= standing.rounds, "standing")
    require(
        standing.rounds == rounds and standing.round - len(standing.outcomes) in (0, 1), "round"
    )
    for outcome in standing.outcomes:
        scores, winners = outcome.scores, outcome.winners
        require(len(scores) == len(seats) and max(map(abs, scores)) <= _HIGHEST_SCORE, "score")
        require(0 < len(winners) == len(set(winners).intersection(seats)), "winner")


def read_saved_game(saved: SavedGame, setup: Setup, last: Snapshot[Any]) -> Record:
    """It must replay to the very end that the guest has seen. Of its extras, help is kept."""
    record = read(saved.text.encode(errors="replace"), {setup.game.name: setup.game})
    require(last.standing.is_over and len(record.moves) == len(last.log) - 1, "saved game")
    match = replace(record, setup=setup).replay()
    require(match.view(last.view.seat) == last.view, "saved game")
    extras = Extras(record.extras.helped, record.extras.hinted, layout=last.layout)
    return Record.of(setup, match, extras)
