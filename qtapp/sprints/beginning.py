"""The card game that suits a child, by their age and their step on the path."""

from dataclasses import replace

from qtapp.core.opponents import read_player
from qtapp.core.setup import Setup
from qtapp.games.quatrops.rules import BEFORE_MULTIPLYING
from qtapp.sprints.path import AGES, is_before_multiplying

_OLDEST_ON_THE_CIRCUIT = 8
"""Older children begin against the player who adapts, who is stronger at first."""


def for_child(setup: Setup, age: int | None, step: int, character: str | None) -> Setup:
    """A duel as it is set for them. `character` is the one to meet, if their age calls for one."""
    if age is None or age >= AGES[-1]:
        return setup
    if character and age <= _OLDEST_ON_THE_CIRCUIT:
        setup = replace(setup, players=(setup.players[0], read_player(setup.game, character)))
    options = {**setup.options, **(BEFORE_MULTIPLYING if is_before_multiplying(step) else {})}
    return replace(setup, options=options, says_no_play=True)
