"""What the searches are given, and what they give back."""

from collections.abc import Iterable
from typing import NamedTuple

from qtapp.games.rummikub.solver.steps import LAST_START, GroupStep, Outlook
from qtapp.games.rummikub.tiles import COLOURS, HIGHEST, NUMBERS, Colour, Face

# Steps depend on the number only through whether a run can still start there.
_STAGES = [max(0, min(number - LAST_START + 1, 2)) for number in NUMBERS]


class Row(NamedTuple):
    """What a solution does with one number: tiles laid in each colour's runs, and groups."""

    laid: tuple[int, ...]
    groups: GroupStep


class Stock:
    """The tiles to place, counted by colour and number. Jokers are counted at number 0."""

    def __init__(self, required: Iterable[Face], optional: Iterable[Face]) -> None:
        must = [[0] * (HIGHEST + 3) for _ in range(len(Colour))]
        for colour, number in required:
            must[colour][number] += 1
        self.counts = have = [row.copy() for row in must]
        for colour, number in optional:
            have[colour][number] += 1
        self.jokers = have[Colour.JOKER][0]
        self.optional_jokers = self.jokers - must[Colour.JOKER][0]
        by_colour = (
            zip(
                _STAGES,
                must[colour][1:],
                have[colour][1:],
                have[colour][2:],
                have[colour][3:],
                strict=False,
            )
            for colour in COLOURS
        )
        self.outlooks: list[tuple[Outlook, ...]] = list(zip(*by_colour, strict=True))
        """For each number from 1, for each colour."""
