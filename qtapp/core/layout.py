"""Where pieces lie on the table. It rides beside a move, and the rules ignore it."""

from typing import NamedTuple


class Cell(NamedTuple):
    """A place in a grid."""

    row: int
    column: int


Layout = tuple[Cell, ...]
"""The leftmost cell of each group of pieces, in the order in which the view lists them."""
