"""What a character says of the last move, if anything."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from qtapp.core.players import Player
from qtapp.core.snapshot import Snapshot
from qtapp.storage.settings import SETTINGS
from qtapp.text.character_lines import LINES
from qtapp.text.language import translate
from qtapp.text.shared import GameText

PLEASED, RUEFUL = "pleased", "rueful"
"""A character's other faces, each a folder of portraits."""


class Reaction(NamedTuple):
    """Who speaks, their line, and the face that they make."""

    seat: int
    line: str
    mood: str = ""


def reaction_to(
    snapshot: Snapshot[Any], players: Sequence[Player], text: GameText
) -> Reaction | None:
    """One character speaks, and they take turns. No line comes twice in a match."""
    if snapshot.has_jumped or not SETTINGS.current.reactions:
        return None
    if snapshot.view.outcome:
        return closing_words(snapshot, players, snapshot.view.outcome.winners)
    last, others = len(snapshot.log) - 1, _cast(players, but=snapshot.view.last.seat)
    if not (others and (occasion := _occasion(snapshot, last, text))):
        return None
    earlier = range(snapshot.round_start + 1, last)
    count = sum(_occasion(snapshot, at, text) == occasion for at in earlier)
    seat = others[last % len(others)]
    line = _unused(getattr(LINES[players[seat].portrait](), occasion), snapshot, count)
    return Reaction(seat, line, RUEFUL if occasion == "last_piece" else "") if line else None


def closing_words(
    snapshot: Snapshot[Any], players: Sequence[Player], winners: Sequence[int]
) -> Reaction | None:
    """Those of a character who has won, or else of one who has lost."""
    if not (cast := _cast(players)):
        return None
    seat = next((each for each in cast if each in winners), cast[len(snapshot.log) % len(cast)])
    lines = LINES[players[seat].portrait]()
    own, mood = (lines.won, PLEASED) if seat in winners else (lines.lost, RUEFUL)
    is_only_round = snapshot.standing.rounds == 1
    line = own[len(snapshot.log) % len(own)] if is_only_round else _unused(own, snapshot, 0)
    return Reaction(seat, line, mood) if line else None


def _cast(players: Sequence[Player], but: int | None = None) -> list[int]:
    seats = (seat for seat, each in enumerate(players) if each.is_computer and seat != but)
    return [seat for seat in seats if players[seat].portrait in LINES]


def _occasion(snapshot: Snapshot[Any], at: int, text: GameText) -> str:
    """The field of `Lines` that the turn at a place of the log calls for, if any."""
    before, after = snapshot.view_after(at - 1), snapshot.view_after(at)
    if not (before and after and (size := text.size_of(event := snapshot.log[at]))):
        return ""
    if after.counts[event.seat] == 1 < before.counts[event.seat]:
        return "last_piece"
    if text.takes_joker(before, after):
        return "joker_taken"
    return "big_play" if size >= text.big_play else ""


def _unused(lines: Sequence[str], snapshot: Snapshot[Any], count: int) -> str:
    """The line for an occasion that has come `count` times in this round; empty if none is left.

    Earlier rounds are out of sight, so each round of a longer match has one line of its own.
    """
    standing, first = snapshot.standing, crc32(repr(snapshot.log[0]).encode())
    if standing.rounds > 1:
        count = len(lines) if count else standing.round - 1
    return lines[(first + count) % len(lines)] if count < len(lines) else ""


def ready_made_lines() -> tuple[str, ...]:
    """What a person can say from a phone."""
    return (
        translate("Reactions", "Well played!"),
        translate("Reactions", "Oh no!"),
        translate("Reactions", "Thank you!"),
        translate("Reactions", "One moment…"),
    )
