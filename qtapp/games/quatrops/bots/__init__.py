"""The computer players. A level is what it notices, as a person of that skill would."""

from qtapp.core.game import Bot
from qtapp.games.quatrops.bots.master import master
from qtapp.games.quatrops.bots.noticing import Sight
from qtapp.games.quatrops.state import Move, View

LEVELS: dict[str, Bot[View, Move]] = {
    "beginner": Sight(largest=24, jokers=1, chances=(1, 0.7, 0.3, 0.04)),
    "casual": Sight(largest=36, jokers=1, chances=(1, 0.9, 0.45, 0.12)),
    "skilled": Sight(largest=60, jokers=2, chances=(1, 1, 0.7, 0.3)),
    "expert": Sight(largest=100, jokers=4, chances=(1, 1, 0.9, 0.6)),
    "master": master,
}
