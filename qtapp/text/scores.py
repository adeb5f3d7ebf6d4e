"""Who has won and how, in the player's language."""

from collections.abc import Mapping
from typing import Any

from qtapp.core.snapshot import Snapshot
from qtapp.core.standing import Standing
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.numbers import in_halves
from qtapp.text.shared import GameText


def headline(standing: Standing, names: Names) -> str:
    if not standing.is_round_over:
        return translate("Scores", "Score sheet")
    winners = standing.leaders if standing.is_over else standing.outcomes[-1].winners
    if len(winners) > 1:
        return translate("Scores", "A tie: {names}").format(names=names.together(winners))
    if standing.is_over:
        return names.say(
            winners[0], translate("Scores", "You win!"), translate("Scores", "{name} wins!")
        )
    you, other = (
        translate("Scores", "You win the round!"),
        translate("Scores", "{name} wins the round!"),
    )
    return names.say(winners[0], you, other)


def story(snapshot: Snapshot[Any], text: GameText, names: Names) -> list[str]:
    """The largest play of a round that is over."""
    outcome, events = snapshot.view.outcome, snapshot.log[snapshot.round_start :]
    if not outcome:
        return []
    largest = max(events, key=text.size_of)
    size = text.size_of(largest)
    line = text.largest_play(size).format(name=names[largest.seat]) if size else ""
    return [line] if line else []


def group_record(wins: Mapping[int, float], games: int, names: Names) -> str:
    """How a group stands. `wins` goes by seat, and the games that are left went to others."""
    tallies = [(names[seat], wins[seat]) for seat in sorted(wins, key=lambda seat: -wins[seat])]
    if (left := games - sum(wins.values())) > 0:
        tallies.append((translate("Scores", "the others"), left))
    text = translate("Scores", "Wins in %n game(s) together: {wins}.", None, games)
    return text.format(wins=" · ".join(f"{name} {in_halves(count)}" for name, count in tallies))
