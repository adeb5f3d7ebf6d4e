"""Makes a scene: tiles on a table, seen from any side in any light, with where each one lies."""

import cmath
import io
from collections import Counter
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from qtapp.core.photo import Spot
from tools.photo_model.tables import clouds, draw_keyboard, draw_print, draw_table
from tools.photo_model.tiles import HEIGHT, NAMES, WIDTH


class Scene(NamedTuple):
    """`tiles` has the name and the spot of each that lies face up."""

    picture: Image.Image
    tiles: list[tuple[str, Spot]]
    lookalikes: list[Spot] = ()
    """Tiles that lie face down, and keys."""


def any_set(source):
    """Mostly a legal one, now and then with a joker."""
    kind, start = source.random(), source.randint(1, 11)
    if kind < 0.35:
        hue = source.choice("KRBY")
        names = [f"{hue}{x}" for x in range(start, min(14, start + source.randint(3, 7)))]
    elif kind < 0.6:
        number = source.randint(1, 13)
        names = [f"{hue}{number}" for hue in source.sample("KRBY", source.randint(3, 4))]
    else:
        names = source.choices(NAMES, k=source.choice([1, 1, 1, 1, 2, 4]))
    return ["J" if source.random() < 0.05 else each for each in names]


def sets_of_a_box(source, count):
    """So many tiles, in sets that one box of 160 could give."""
    left, sets = Counter(NAMES * 3 + ["J"]), []
    while count:
        names = any_set(source)[:count] if source.random() < 0.98 else [next(left.elements())]
        if Counter(names) <= left:
            left -= Counter(names)
            sets.append(names)
            count -= len(names)
    return sets


def lay_out(source, size, width, sets):
    """The spots of as many of the sets as find room, each with its name."""
    is_tidy, usual = source.random() < 0.6, source.uniform(0, 2 * cmath.pi)
    tall, gap, laid = width * source.uniform(1.3, 1.5), source.choice([1.01, 1.03, 1.08, 1.2]), []
    for names in sets:
        for _ in range(12):
            way = cmath.rect(1, source.gauss(usual, 0.07 if is_tidy else 3))
            start = complex(source.uniform(0, size[0]), source.uniform(0, size[1]))
            own = []
            for at, name in enumerate(names):
                turn = (
                    way
                    * cmath.rect(1, source.gauss(0, 0.02))
                    * (-1 if source.random() < 0.03 else 1)
                )
                centre = start + way * width * complex(at * gap, source.gauss(0, 0.04))
                own.append((name, Spot(centre, turn * width / 2, -1j * turn * tall / 2)))
            if all(is_inside(x, size) and not any(_overlap(x, y) for _, y in laid) for _, x in own):
                laid += own
                break
    return laid


def is_inside(spot, size):
    return all(0 <= each.real <= size[0] and 0 <= each.imag <= size[1] for each in spot.corners)


def _overlap(one, other):
    if abs(offset := other.centre - one.centre) > 4 * abs(one.up):
        return False
    edges = (*one[1:], *other[1:])
    return not any(
        abs((offset / axis).real) > sum(abs((each / axis).real) for each in edges) for axis in edges
    )


def _camera(source, size):
    """Takes a spot of the table to where a tilted camera sees it."""
    way, tilt = (
        cmath.rect(1, source.uniform(0, 2 * cmath.pi)),
        source.choice([0, 0.1, 0.25, 0.45]) * source.random(),
    )
    middle = complex(*size) / 2

    def see(point):
        point = (point - middle) / way
        depth = 1 + tilt * point.imag / max(size)
        return middle + way * complex(point.real, point.imag * (1 - tilt)) / depth

    def see_spot(spot):
        return Spot(
            see(spot.centre), *((see(spot.centre + x) - see(spot.centre - x)) / 2 for x in spot[1:])
        )

    return see_spot, way * -1j * tilt


def paste(picture, face, spot):
    """`face` has a transparent part, and fills the spot."""
    shrink = max(1, int(face.width / abs(spot.right) / 2 / 1.2))
    face, corners = face.reduce(shrink), spot.corners
    left, top = int(min(x.real for x in corners)), int(min(x.imag for x in corners))
    size = int(max(x.real for x in corners)) + 2 - left, int(max(x.imag for x in corners)) + 2 - top
    across, down, corner = (
        2 * spot.right / face.width,
        -2 * spot.up / face.height,
        corners[0] - complex(left, top),
    )
    matrix = np.linalg.inv(
        [[across.real, down.real, corner.real], [across.imag, down.imag, corner.imag], [0, 0, 1]]
    )
    seen = face.transform(
        size, Image.Transform.AFFINE, matrix[:2].flatten(), Image.Resampling.BILINEAR
    )
    picture.paste(seen, (left, top), seen)


def _rounded(face):
    mask = Image.new("L", (WIDTH, HEIGHT))
    ImageDraw.Draw(mask).rounded_rectangle((1, 1, WIDTH - 2, HEIGHT - 2), 7, 255)
    face = face.convert("RGBA")
    face.putalpha(mask)
    return face


def make_scene(source, size, width, box, fonts, *, sets=None, table=None):
    """`width` is a tile's, in pixels. `box` gives the faces. By default the sets are any."""
    picture, (see, side) = table or draw_table(source, size), _camera(source, size)
    keys = []
    for draw, chance in ((draw_keyboard, 0.3), (draw_print, 0.2), (draw_print, 0.2)):
        if source.random() < chance:
            thing = draw(source, fonts, max(10, round(min(width, 70) * source.uniform(0.65, 1.5))))
            turn = cmath.rect(0.5, source.uniform(0, 2 * cmath.pi))
            centre = complex(source.uniform(0, size[0]), source.uniform(0, size[1]))
            paste(picture, thing, see(Spot(centre, turn * thing.width, -1j * turn * thing.height)))
            for at in range(40 if draw is draw_keyboard else 0):
                key = turn * thing.height / 4
                place = complex(at // 4 - 4.5 + at % 4 % 3 * 0.3, at % 4 - 1.5)
                keys.append(see(Spot(centre + 2 * key * place, 0.9 * key, -1.15j * key)))
    if sets is None:
        count = round(source.uniform(0.02, 0.2) * size[0] * size[1] / width**2)
        sets = [
            any_set(source) if source.random() < 0.93 else [None] for _ in range(min(count + 1, 40))
        ]
    tiles = [(name, see(spot)) for name, spot in lay_out(source, size, width, sets)]
    shadows, fall = (
        Image.new("L", size),
        cmath.rect(width * source.uniform(0, 0.15), source.uniform(0, 7)),
    )
    depth = source.randint(20, 170)
    for _, spot in tiles:
        ImageDraw.Draw(shadows).polygon(
            [((x + fall).real, (x + fall).imag) for x in spot.corners], depth
        )
    picture.paste(
        (0, 0, 0), mask=shadows.filter(ImageFilter.BoxBlur(width * source.uniform(0.03, 0.1)))
    )
    edge = _rounded(
        Image.new(
            "RGB", (WIDTH, HEIGHT), tuple(round(x * source.uniform(0.68, 0.72)) for x in box.body)
        )
    )
    for _, spot in tiles:
        paste(picture, edge, spot._replace(centre=spot.centre + side * width * 0.3))
    for name, spot in tiles:
        paste(picture, _rounded(box.face(name)), spot)
    backs = [spot for name, spot in tiles if not name]
    return Scene(photographed(source, picture, width), [x for x in tiles if x[0]], keys + backs)


def photographed(source, picture, width):
    """With a tinted and uneven light, a shadow, glare, blur, grain and JPEG's faults."""
    between, size = source.uniform, picture.size
    warmth = between(-0.14, 0.2)
    tint = np.array([1 + warmth, between(0.96, 1.04), 1 - warmth], np.float32)
    light = between(0.55, 1.15) * (1 - between(0, 0.4) * clouds(source, size, 3, 3))
    if source.random() < 0.3:
        light = light * (
            1 - between(0.2, 0.55) * np.clip((clouds(source, size, 4, 4) - 0.55) * 14, 0, 1)
        )
    pixels = np.asarray(picture, np.float32) * (light * tint)
    if source.random() < 0.3:
        pixels += (255 - pixels) * (
            between(0.2, 0.65) * np.clip(clouds(source, size, 5, 5), 0, 1) ** 3
        )
    pixels += (clouds(source, size, size[0] * 2 // 3, size[1] * 2 // 3) - 0.5) * between(0, 18)
    picture = Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8))
    picture = picture.filter(ImageFilter.GaussianBlur(width * between(0, 0.19) ** 2))
    picture.save(file := io.BytesIO(), "JPEG", quality=source.randint(55, 95))
    return Image.open(file).convert("RGB")
