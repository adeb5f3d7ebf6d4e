"""Each game's score pad, which is kept with the settings."""

import json
import logging
from dataclasses import asdict

from qtapp.core.codec import CODEC, read_object, require
from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame
from qtapp.core.score_pad import FORMAT, ScorePad
from qtapp.storage.settings_file import read_setting, write_setting

_log = logging.getLogger(__name__)


def read_pad(game: AnyGame) -> ScorePad | None:
    """None if there is none. Raises `BadInput`, once, for one that it has had to set aside."""
    if not (stored := read_setting(key := f"score-pads/{game.name}")):
        return None
    try:
        pad: ScorePad = CODEC.read(read_object(stored), ScorePad)
        lists = [pad.racks, *(own for each in pad.rounds for own in (each.racks, each.scores))]
        require(pad.format == FORMAT and len(pad.names) in game.players, "score pad")
        require(all(len(each) == len(pad.names) for each in lists), "score pad")
        game.rules(pad.rules, game.players[0])
    except BadInput as error:
        _log.warning("The score pad is set aside: %s", error)
        write_setting(f"{key}-damaged", stored)
        write_setting(key, "")
        raise
    return pad


def save_pad(game: AnyGame, pad: ScorePad) -> None:
    write_setting(f"score-pads/{game.name}", json.dumps(asdict(pad)))
