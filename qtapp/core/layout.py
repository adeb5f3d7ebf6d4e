"""Where pieces lie on the table. It rides beside a move, and the rules ignore it."""

import re
from typing import NamedTuple


class Cell(NamedTuple):
    """A place in a grid."""

    row: int
    column: int


Layout = tuple[Cell, ...]
"""The leftmost cell of each group of pieces, in the order in which the view lists them."""


def write_layout(layout: Layout) -> str:
    return " ".join(f"{row},{column}" for row, column in layout)


def read_layout(text: str) -> Layout:
    """What is no cell is left out, so the result may not fit its table.

    >>> read_layout(write_layout((Cell(0, 12),)))
    (Cell(row=0, column=12),)
    """
    return tuple(Cell(int(a), int(b)) for a, b in re.findall("([0-9]{1,3}),([0-9]{1,3})", text))
