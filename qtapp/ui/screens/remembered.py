"""The last table that was set for each game, kept in the settings file."""

import json

from qtapp.core.errors import BadInput
from qtapp.core.fields import read_object
from qtapp.core.game import AnyGame
from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.play.settings import recall, start_afresh, store


def last_setup(game: AnyGame) -> Setup:
    """Or, the first time, one person against the weakest computer player."""
    if stored := recall(f"tables/{game.name}"):
        try:
            return Setup.from_json(game, read_object(stored))
        except BadInput as error:
            start_afresh(error)
    return Setup(game, (Player(), Player(next(iter(game.levels)))))


def remember(setup: Setup) -> None:
    store(f"tables/{setup.game.name}", json.dumps(setup.to_json()))
