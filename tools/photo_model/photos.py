"""Reads a folder of labelled photos. `labels.jsonl` has a `photo` and its `tiles` on each line."""

import cmath
import json
from itertools import combinations

import numpy as np
from PIL import Image

from qtapp.core.photo import Spot
from qtapp.games.rummikub.photo.crops import cut
from tools.photo_model.scenes import Scene, is_inside, photographed
from tools.photo_model.tiles import HEIGHT, WIDTH

KEPT_OUT = ("rummy", "rummyBackground")
"""The series that the first networks are not trained on."""


def read_photos(folder):
    """By the name of its series, each photo as a scene."""
    series = {}
    for each in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        picture = Image.open(folder / each["photo"]).convert("RGB")
        tiles = [(x["tile"], _upright(picture, _spot_of(x["outline"]))) for x in each["tiles"]]
        series.setdefault(each["photo"].split("-")[0], []).append(Scene(picture, tiles))
    return series


def _area(points):
    return sum(
        (a.conjugate() * b).imag for a, b in zip(points, (*points[1:], points[0]), strict=True)
    )


def _spot_of(outline):
    """Its corners are the four points of the outline that enclose the most."""
    points = [complex(*each) for each in outline]
    corners = max(combinations(points, 4), key=lambda each: abs(_area(each)))
    a, b, c, d = corners if _area(corners) > 0 else corners[::-1]
    return Spot((a + b + c + d) / 4, 1.03 * (b + c - a - d) / 4, 1.03 * (a + b - c - d) / 4)


def _upright(picture, spot):
    """The labels do not say which way is up. It is the end that has the ink."""

    def ink_at_top(turned):
        ink = np.clip(150 - cut(picture, turned).min(axis=2).astype(int), 0, None)[:, 10:-10]
        return (ink[9:27].sum() - ink[29:47].sum()) * abs(turned.up / turned.right)

    return max(map(spot.turned, range(4)), key=ink_at_top)


def part_of(source, photo, side, width):
    """A square of a photo, turned any way, in which a tile is about so wide."""
    picture, tiles, _ = photo
    centre, scale = complex(*picture.size) / 2, source.uniform(0.5, 1.5)
    if tiles:
        spot = source.choice(tiles)[1]
        centre, scale = spot.centre, width / abs(2 * spot.right)
    shrink = max(1, round(1 / scale))
    turn = cmath.rect(scale, source.uniform(0, 2 * cmath.pi))
    corner = centre - complex(source.uniform(0.3, 0.7), source.uniform(0.3, 0.7)) * side / turn
    step, start = 1 / turn / shrink, corner / shrink
    matrix = step.real, -step.imag, start.real, step.imag, step.real, start.imag
    seen = picture.reduce(shrink).transform(
        (side, side), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
    )
    moved = [
        (name, Spot((x.centre - corner) * turn, x.right * turn, x.up * turn)) for name, x in tiles
    ]
    return Scene(photographed(source, seen, width / 2) if source.random() < 0.6 else seen, moved)


def bare_table(source, photos, size):
    """A part of a photo that has no tile, or None."""
    picture, tiles, _ = source.choice(photos)
    side = source.uniform(120, 400)
    left, top = (source.uniform(0, each - side) for each in picture.size)
    middle = complex(left + side / 2, top + side / 2)
    if all(abs(x.centre - middle) > 0.72 * side + 1.3 * abs(x.up) for _, x in tiles):
        return picture.resize(size, Image.Resampling.BILINEAR, (left, top, left + side, top + side))
    return None


class CutOuts:
    """A box whose faces are cut out of photos."""

    body = (232, 222, 196)

    def __init__(self, source, photos):
        self._source, self._faces = source, {}
        for picture, tiles, _ in photos:
            for name, spot in tiles:
                if is_inside(spot, picture.size) and abs(spot.right) > 20:
                    corners = [spot.corners[at] for at in (0, 3, 2, 1)]
                    quad = [part for each in corners for part in (each.real, each.imag)]
                    face = picture.transform(
                        (WIDTH, HEIGHT), Image.Transform.QUAD, quad, Image.Resampling.BICUBIC
                    )
                    self._faces.setdefault(name, []).append(face)

    def face(self, name):
        if name is None:
            return Image.new("RGB", (WIDTH, HEIGHT), self.body)
        return self._source.choice(self._faces[name])
