"""Photos of real tiles, and the score of a real round."""

from collections.abc import Mapping

from qtapp.core.photo import Photo
from qtapp.core.score_pad import ScorePad
from qtapp.core.standing import Outcome
from qtapp.games.rummikub.photo.reader import read_photo, sets_in
from qtapp.games.rummikub.rules import read_rules
from qtapp.games.rummikub.scoring import rack_value, read_leftovers, score_written
from qtapp.storage.resources import resource_path
from qtapp.ui.board.teaching import RealBox, Token
from qtapp.ui.rummikub.position_entry import token_of


class RealTiles(RealBox):
    """On the pad, the first turn passes to the next player at each round."""

    pad_rules = ("joker_penalty",)

    def read(self, data: bytes) -> Photo:
        return read_photo(data, resource_path("photo"))

    def groups(self, photo: Photo) -> list[list[Token]]:
        return [list(map(token_of, each)) for each in sets_in(photo)]

    def rack_value(self, rack: str, rules: Mapping[str, object]) -> int:
        return rack_value(read_leftovers(rack)[0], read_rules(rules))

    def outcome(self, pad: ScorePad) -> Outcome:
        return score_written(pad.racks, len(pad.rounds) % len(pad.racks), read_rules(pad.rules))
