"""Draws what tiles lie on, and what lies around them."""

import string

import numpy as np
from PIL import Image, ImageDraw

from tools.photo_model.tiles import colour, font_at


def clouds(source, size, across, down):
    """Smooth noise from 0 to 1, with so many bumps each way."""
    values = np.random.default_rng(source.getrandbits(32)).random((down, across), np.float32)
    return np.asarray(Image.fromarray(values).resize(size, Image.Resampling.BICUBIC))[..., None]


def any_colour(source):
    kind, between = source.random(), source.uniform
    if kind < 0.3:
        return colour(between(20, 60), between(0, 0.2), between(0.7, 1))
    if kind < 0.55:
        return colour(between(10, 42), between(0.3, 0.8), between(0.2, 0.85))
    return colour(between(0, 360), between(0, 1), between(0.03, 1))


def draw_table(source, size):
    """Plain, grained like wood or cloth, or with a pattern."""
    one, other = (np.array(any_colour(source), np.float32) for _ in range(2))
    other = one * source.uniform(0.5, 1) if source.random() < 0.6 else other
    share = clouds(source, size, source.choice([2, 6, 30, 150]), source.choice([2, 6, 30, 150]))
    table = Image.fromarray(np.clip(one + (other - one) * share, 0, 255).astype(np.uint8))
    pen, kind, pitch = ImageDraw.Draw(table, "RGBA"), source.randrange(9), source.randint(10, 70)
    ink = (*any_colour(source), source.randint(70, 255))
    for x in range(0, max(size), pitch) if kind < 3 else ():
        pen.line((x, 0, x, size[1]), ink, pitch // (2, 3, 10)[kind])
        if kind != 1:
            pen.line((0, x, size[0], x), ink, pitch // (2, 3, 10)[kind])
    for _ in range(size[0] * size[1] // pitch**2 // 2 if kind == 3 else 0):
        where = source.uniform(0, size[0]), source.uniform(0, size[1]), pitch / 3
        pen.regular_polygon(
            where, source.choice([3, 5, 12]), source.randrange(90), any_colour(source)
        )
    return table


def draw_keyboard(source, fonts, key):
    is_light, gap = source.random() < 0.6, max(1, round(key * source.uniform(0.06, 0.2)))
    cap = colour(
        source.uniform(30, 230),
        source.uniform(0, 0.12),
        source.uniform(0.8, 1) if is_light else 0.12,
    )
    board = Image.new("RGBA", (12 * key, 4 * key), colour(0, 0, source.uniform(0.1, 0.85)))
    pen, font = (
        ImageDraw.Draw(board),
        font_at(source.choice(fonts), round(key * source.uniform(0.25, 0.5))),
    )
    spot = source.choice([(0.5, 0.5), (0.3, 0.3), (0.5, 0.35)])
    for row, letters in enumerate(
        ("1234567890-=", "qwertyuiop789", "ASDFGHJKL456", "ZXCVBNM,.123")
    ):
        for at, letter in enumerate(letters.upper()):
            x, y = (at + row % 3 * 0.3) * key, row * key
            pen.rounded_rectangle(
                (x + gap, y + gap, x + key - gap / 2, y + key - gap / 2), key / 8, cap
            )
            pen.text(
                (x + spot[0] * key, y + spot[1] * key),
                letter,
                "#222" if is_light else "#eee",
                font,
                "mm",
            )
    return board


def draw_print(source, fonts, unit):
    """A lid, a score sheet or a leaflet: words and numbers on a colour."""
    size = [round(unit * source.uniform(2, 8)) for _ in range(2)]
    sheet = Image.new("RGBA", size, any_colour(source))
    pen = ImageDraw.Draw(sheet)
    for _ in range(source.randint(2, 12)):
        letters = source.choice([string.digits + "  ", string.ascii_letters])
        text = "".join(source.choices(letters, k=source.randint(1, 9)))
        font = font_at(source.choice(fonts), max(6, round(unit * source.uniform(0.3, 1.4))))
        where = source.uniform(0, size[0]), source.uniform(0, size[1])
        pen.text(
            where,
            text,
            colour(source.uniform(0, 360), source.random(), source.random()),
            font,
            "mm",
        )
    return sheet
