"""The games in the box. This is the one place that lists them."""

from qtapp.core.game import AnyGame
from qtapp.games.quatrops.game import Quatrops
from qtapp.games.rummikub.game import Rummikub

_ALL: tuple[AnyGame, ...] = (Rummikub(), Quatrops())

GAMES = {game.name: game for game in _ALL}
