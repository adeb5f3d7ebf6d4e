"""The last table that was set for each game, kept in the settings file."""

import json
import logging

from PySide6.QtCore import QSettings

from qtapp.core.errors import BadInput
from qtapp.core.fields import read_object
from qtapp.core.game import AnyGame
from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.play.places import settings_file

FORMAT = 1
_log = logging.getLogger(__name__)


def _settings() -> QSettings:
    return QSettings(str(settings_file()), QSettings.Format.IniFormat)


def last_setup(game: AnyGame) -> Setup:
    """Or, the first time, one person against the weakest computer player."""
    if stored := _settings().value(f"tables/{game.name}"):
        try:
            return Setup.from_json(game, read_object(str(stored)))
        except BadInput as error:
            _log.warning("The remembered table of %s is not used: %s", game.name, error)
    return Setup(game, (Player(), Player(next(iter(game.levels)))))


def remember(setup: Setup) -> None:
    settings = _settings()
    settings.setValue("format", FORMAT)
    settings.setValue(f"tables/{setup.game.name}", json.dumps(setup.to_json()))
