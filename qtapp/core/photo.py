"""A photo of real pieces, with what was read in it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from qtapp.core.errors import BadInput, Reason, quoted

MOST_BYTES, MOST_PIXELS = 30_000_000, 52_000_000
LONGEST_SIDE = 2400
"""A larger picture is reduced to this."""
_USUAL_HEIGHT, _USUAL_WIDTH = 1.4, 0.04


class PhotoFault(StrEnum):
    """Why a photo is not read."""

    UNREADABLE = "unreadable"
    NO_PICTURE = "no-picture"
    DAMAGED = "damaged"
    HEIC = "heic"
    TOO_MANY_BYTES = "too-many-bytes"
    TOO_MANY_PIXELS = "too-many-pixels"
    NO_MEMORY = "no-memory"
    NO_LIBRARY = "no-library"

    def error(self, message: str) -> BadInput:
        return BadInput(message, Reason(self))


def read_photo_file(path: Path) -> bytes:
    """One byte past the limit at most. Raises `BadInput`."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        message = f"cannot read {quoted(path.name)}: {error.strerror}"
        raise PhotoFault.UNREADABLE.error(message) from error


class Spot(NamedTuple):
    """Points are complex numbers. `right` and `up` lead from the centre to an edge's middle."""

    centre: complex
    right: complex
    up: complex

    @property
    def corners(self) -> list[complex]:
        """Clockwise from the top left."""
        signs = (-1, 1), (1, 1), (1, -1), (-1, -1)
        return [self.centre + x * self.right + y * self.up for x, y in signs]

    def turned(self, quarters: int) -> "Spot":
        """The same place, with another edge as its top."""
        spot = self
        for _ in range(quarters):
            spot = Spot(spot.centre, -spot.up, spot.right)
        return spot

    def scaled(self, factor: float) -> "Spot":
        return Spot(*(factor * each for each in self))

    def place_of(self, point: complex) -> complex:
        """Across and up from the centre, in units that reach the edges."""
        offset, area = point - self.centre, _cross(self.right, self.up) or 1
        return complex(_cross(offset, self.up), _cross(self.right, offset)) / area

    def contains(self, point: complex) -> bool:
        place = self.place_of(point)
        return max(abs(place.real), abs(place.imag)) <= 1


def _cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag


class SeenPiece(NamedTuple):
    """Its spot is in the pixels of its photo."""

    spot: Spot
    face: object
    is_sure: bool = True


@dataclass(frozen=True)
class Photo:
    """It is upright. `pixels` has three bytes for each, row by row."""

    size: tuple[int, int]
    pixels: bytes
    pieces: tuple[SeenPiece, ...]
    possible: tuple[Spot, ...] = ()
    """Where a piece may have been missed."""

    @property
    def doubtful(self) -> list[SeenPiece]:
        return [each for each in self.pieces if not each.is_sure]

    @property
    def to_check(self) -> list[Spot]:
        return [*(each.spot for each in self.doubtful), *self.possible]

    def piece_at(self, point: complex) -> SeenPiece | None:
        return next((each for each in self.pieces if each.spot.contains(point)), None)

    def spot_at(self, point: complex) -> Spot:
        """For a piece that was missed. It lies as a possible one there does, or the nearest."""
        if spot := next((each for each in self.possible if each.contains(point)), None):
            return spot
        half = _USUAL_WIDTH * max(self.size) / 2
        usual = Spot(point, half, -1j * half * _USUAL_HEIGHT)
        spots = (each.spot for each in self.pieces)
        return min(spots, key=lambda x: abs(x.centre - point), default=usual)._replace(centre=point)

    def corrected(self, spot: Spot, face: object | None) -> "Photo":
        """With this face at a spot, old or new. None takes the piece out."""
        others = tuple(each for each in self.pieces if each.spot != spot)
        pieces = others if face is None else (*others, SeenPiece(spot, face))
        return replace(self, pieces=pieces, possible=tuple(x for x in self.possible if x != spot))
