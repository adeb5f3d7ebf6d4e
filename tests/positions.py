"""Builds states from the notation, and reads the files of cases."""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path

from qtapp.core.chance import Chance
from qtapp.games import GAMES
from qtapp.games.quatrops import notation as card_notation
from qtapp.games.quatrops import state as card_state
from qtapp.games.quatrops.cards import Card, pile
from qtapp.games.rummikub import state as tile_state
from qtapp.games.rummikub.identity import identify
from qtapp.games.rummikub.notation import read_sets, read_tiles
from qtapp.games.rummikub.tiles import Tile

CASES = Path(__file__).parent / "cases"
RUMMIKUB, QUATROPS = GAMES["rummikub"], GAMES["quatrops"]
CROWDED = ", ".join(
    [f"{colour}1-4, {colour}5-9, {colour}10-13" for colour in "KRBY"]
    + [f"K{number} R{number} B{number} Y{number}" for number in range(1, 14)] * 2
)


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def rummikub(*racks, table="", pool="Y1 Y3 Y5 Y7 Y9", opened=True, **options):
    """A round in which seat 0 is to move."""
    ids = count()

    def tiles(faces):
        return tuple(Tile(face, next(ids)) for face in faces)

    dealt = RUMMIKUB.deal(RUMMIKUB.rules(options, len(racks)), len(racks), Chance("test"))
    return replace(
        dealt,
        table=tuple(map(tiles, read_sets(table))),
        racks=tuple(tiles(read_tiles(rack)) for rack in racks),
        pool=tiles(read_tiles(pool)),
        opened=(opened,) * len(racks),
        starter=0,
        turn=0,
        last=tile_state.Dealt(0),
    )


def lay(state, after):
    return tile_state.Play(identify(read_sets(after), state.table, state.racks[state.turn]))


def quatrops(*hands, ops="+2 -5 x3 :J", target=11, stock="20 21 22", **options):
    """A round in which seat 0 is to move."""
    ids = count()

    def cards(text):
        return tuple(Card(number, next(ids)) for number in card_notation.read_hand(text))

    dealt = QUATROPS.deal(QUATROPS.rules(options, len(hands)), len(hands), Chance("test"))
    return replace(
        dealt,
        hands=tuple(map(cards, hands)),
        stock=cards(stock),
        top=Card(target, next(ids)),
        piles=tuple(
            (first, *(other for other in pile(first.sign) if other != first))
            for first in card_notation.read_draw(ops)
        ),
        turn=0,
        last=card_state.Dealt(0),
    )


def calculate(state, text):
    number, steps = card_notation.read_play(text)
    held = (card for card in state.hands[state.turn] if card.number == number)
    return card_state.Play(next(held, Card(number, -1)), steps)
