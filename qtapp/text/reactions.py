"""What a character says of the last move, if anything."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from qtapp.core.players import Player
from qtapp.core.snapshot import Snapshot
from qtapp.storage.settings import SETTINGS
from qtapp.text.characters import characters
from qtapp.text.language import translate
from qtapp.text.shared import GameText


class Reaction(NamedTuple):
    """Who speaks, and their line."""

    seat: int
    line: str


def reaction_to(
    snapshot: Snapshot[Any], players: Sequence[Player], text: GameText
) -> Reaction | None:
    """One character speaks, and they take turns."""
    cast = [seat for seat, each in enumerate(players) if each.is_computer and each.portrait]
    if not cast or snapshot.has_jumped or not SETTINGS.current.reactions:
        return None
    view, before, lines = snapshot.view, snapshot.view_after(len(snapshot.log) - 2), characters()
    cast, mover = [seat for seat in cast if players[seat].portrait in lines], view.last.seat
    if winners := [seat for seat in cast if view.outcome and seat in view.outcome.winners]:
        return Reaction(winners[0], lines[players[winners[0]].portrait].won)
    if not (before and (others := [seat for seat in cast if seat != mover or view.outcome])):
        return None
    seat = others[len(snapshot.log) % len(others)]
    own = lines[players[seat].portrait]
    occasions = (
        (view.outcome, own.lost),
        (view.counts[mover] == 1 < before.counts[mover], own.last_piece),
        (text.takes_joker(before, view), own.joker_taken),
        (text.size_of(view.last) >= text.big_play, own.big_play),
    )
    return next((Reaction(seat, line) for has_come, line in occasions if has_come), None)


def ready_made_lines() -> tuple[str, ...]:
    """What a person can say from a phone."""
    return (
        translate("Reactions", "Well played!"),
        translate("Reactions", "Oh no!"),
        translate("Reactions", "Thank you!"),
        translate("Reactions", "One moment…"),
    )
