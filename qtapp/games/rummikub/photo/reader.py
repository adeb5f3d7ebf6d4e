"""From a photo's bytes to its tiles."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from qtapp.core.photo import Photo, PhotoFault, SeenPiece
from qtapp.games.rummikub.photo.rows import rows_of
from qtapp.games.rummikub.photo.settling import settle
from qtapp.games.rummikub.tiles import Face, Faces

SAMPLE = "R4 R5 R6, K9 B9 Y9 J"
"""What lies in `sample.jpg`, beside the networks."""


def read_photo(data: bytes, networks: Path) -> Photo:
    """`networks` is their folder. Raises `BadInput`."""
    # Unless it finds this as it loads, ONNX Runtime reports to its makers.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        # The libraries are slow to load, and some systems lack one.
        from qtapp.games.rummikub.photo.pictures import is_grey, open_picture  # noqa: PLC0415

        picture = open_picture(data)
        from qtapp.games.rummikub.photo.networks import Networks  # noqa: PLC0415

        sightings, possible = Networks(networks).look(picture)
        pieces = settle(sightings)
        if is_grey(picture):
            pieces = tuple(each._replace(is_sure=False) for each in pieces)
        return Photo(picture.size, picture.tobytes(), pieces, tuple(possible))
    except ImportError as error:
        message = f"reading photos needs {error.name or 'onnxruntime'}, which this system lacks"
        raise PhotoFault.NO_LIBRARY.error(message) from error
    except MemoryError as error:
        raise PhotoFault.NO_MEMORY.error("there is too little memory for this picture") from error


def in_rows(pieces: Sequence[SeenPiece]) -> list[list[SeenPiece]]:
    return [[pieces[at] for at in row] for row in rows_of([each.spot for each in pieces])]


def sets_in(photo: Photo) -> list[Faces]:
    """As they lie, legal or not."""
    return [tuple(cast(Face, each.face) for each in row) for row in in_rows(photo.pieces)]
