"""The small upright picture of a tile, which a network names."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from qtapp.core.photo import Spot

CROP_SIZE = 40, 56
MARGIN = 1.2
"""A crop is so much larger than its tile."""


def cut(picture: Image.Image, spot: Spot) -> NDArray[np.uint8]:
    """The tile, upright, in a light that makes its own body white."""
    detail = int(min(4, max(1, round(2 * MARGIN * abs(spot.right) / CROP_SIZE[0]))))
    width, height = (detail * each for each in CROP_SIZE)
    across, down = 2 * MARGIN * spot.right / width, -2 * MARGIN * spot.up / height
    corner = spot.centre + MARGIN * (spot.up - spot.right)
    matrix = across.real, down.real, corner.real, across.imag, down.imag, corner.imag
    crop = picture.transform(
        (width, height), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
    )
    pixels = np.asarray(crop.reduce(detail), np.float32)
    body = np.sort(pixels[8:-8:2, 6:-6:2].reshape(-1, 3), axis=0)
    white = np.maximum(body[len(body) * 2 // 3], 16)
    return np.asarray(np.clip(pixels * (200 / white), 0, 255), np.uint8)
