"""Rummikub's ratings and characters. The positions come from `benchmarks.calibration`."""

from qtapp.core.strength import Character, Scale
from qtapp.games.rummikub.bots import manners
from qtapp.games.rummikub.bots.miser import miser
from qtapp.games.rummikub.bots.noticing import at
from qtapp.games.rummikub.tiles import Colour, Face

BIG_NUMBER = 9

KNOTS = (
    (600, 0.82), (670, 0.9), (810, 1), (900, 1.6), (1000, 2), (1060, 2.4), (1160, 2.7),
    (1235, 2.87), (1320, 3), (1390, 3.4), (1480, 3.7), (1600, 4), (1660, 5), (1800, 5.4),
    (1890, 5.75), (1980, 6),
)  # fmt: skip
LEVELS = {"beginner": 810, "casual": 1000, "skilled": 1320, "expert": 1660, "master": 1980}


def is_big(face: Face) -> bool:
    return face.number >= BIG_NUMBER


def is_blue(face: Face) -> bool:
    return face.colour is Colour.BLUE


CHARACTERS = {
    "chick": Character(600, manners.spending_jokers(at(0.82))),
    "tortoise": Character(800, manners.one_at_a_time(at(1))),
    "frog": Character(950, manners.opening_late(at(1.75))),
    "bear": Character(1100, manners.favouring(is_big, at(2.55))),
    "peacock": Character(1300, manners.favouring(is_blue, at(2.96))),
    "squirrel": Character(1500, manners.saving_up(at(3.8))),
    "fox": Character(LEVELS["expert"], at(5)),
    "owl": Character(LEVELS["master"], at(6)),
    "dragon": Character(2200, miser, "miser"),
}
SCALE = Scale(at, KNOTS, LEVELS, CHARACTERS)
