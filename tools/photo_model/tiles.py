"""Draws the tiles of imagined boxes, each with its own typeface, colours and joker."""

import cmath
import colorsys
from functools import cache

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 96, 136
NAMES = [f"{colour}{number}" for colour in "KRBY" for number in range(1, 14)] + ["J"]
HUES = {
    "R": [(-20, -9), (-4, 8)],
    "B": [(160, 172), (184, 232)],
    "Y": [(21, 45), (53, 57)],
}
"""In degrees. The gaps are `OTHER_HUES`, which no network is trained on."""
OTHER_HUES = {"R": [(-9, -4)], "B": [(172, 184)], "Y": [(45, 53)]}


def colour(hue, saturation, value):
    return tuple(
        round(255 * each) for each in colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)
    )


@cache
def font_at(path, size):
    return ImageFont.truetype(path, size)


class Box:
    """`face` gives a tile's picture, and with None that of its back."""

    def __init__(self, source, fonts, hues=HUES):
        between, self._faces = source.uniform, {}
        self._font = source.choice(fonts)
        self.body = colour(between(30, 58), between(0, 0.3), between(0.85, 1))
        hue = {key: between(*source.choice(ranges)) for key, ranges in hues.items()}
        self._inks = {
            "K": colour(between(0, 360), between(0, 0.3), between(0.03, 0.27)),
            "R": colour(hue["R"], between(0.65, 1), between(0.55, 0.95)),
            "B": colour(hue["B"], between(0.6, 1), between(0.45, 0.9)),
            "Y": colour(hue["Y"], between(0.6, 1), between(0.82, 1)),
        }
        self._middle, self._tall = HEIGHT * between(0.25, 0.41), HEIGHT * between(0.22, 0.38)
        self._stretch, self._weight = between(0.7, 1.15), source.choice([0, 0, 1, 2, 3])
        self._has_dish, self._mark = source.random() < 0.6, source.randrange(6)
        self._is_underlined, self._joker = source.random() < 0.2, source.getrandbits(8)

    def face(self, name):
        if name not in self._faces:
            self._faces[name] = self._draw(name)
        return self._faces[name]

    def _draw(self, name):
        tile = Image.new("RGB", (WIDTH, HEIGHT), self.body)
        pen, shade = ImageDraw.Draw(tile), tuple(round(0.9 * each) for each in self.body)
        pen.rounded_rectangle((1, 1, WIDTH - 2, HEIGHT - 2), 8, outline=shade, width=3)
        if name is None:
            return tile
        if self._has_dish:
            pen.circle((WIDTH / 2, self._middle), 0.41 * WIDTH, outline=shade, width=3)
        ink = self._inks["KRBY"[self._joker % 4] if name == "J" else name[0]]
        if name == "J":
            self._draw_joker(pen, ink)
        else:
            self._draw_number(tile, name[1:], ink)
        self._draw_mark(pen, ink, shade)
        return tile

    def _draw_number(self, tile, text, ink):
        mask = Image.new("L", (200, 160))
        font = font_at(self._font, 90)
        ImageDraw.Draw(mask).text((10, 10), text, 255, font, stroke_width=self._weight)
        mask = mask.crop(mask.getbbox())
        width = min(0.78 * WIDTH, mask.width * self._tall / mask.height * self._stretch)
        mask = mask.resize((round(width), round(self._tall)), Image.Resampling.BILINEAR)
        left, top = (WIDTH - mask.width) // 2, round(self._middle - self._tall / 2)
        tile.paste(ink, (left, top), mask)
        if self._is_underlined and text in "69":
            tile.paste(ink, (left, top + mask.height + 4, left + mask.width, top + mask.height + 8))

    def _draw_joker(self, pen, ink):
        x, y, radius = WIDTH / 2, self._middle + 4, 18 + self._tall / 5
        is_filled, has_rays, has_hat = (self._joker >> bit & 1 for bit in (2, 3, 4))
        pen.circle((x, y), radius, ink if is_filled else None, ink, 3)
        line = self.body if is_filled else ink
        for side in (-1, 1):
            pen.circle((x + side * radius * 0.4, y - radius * 0.2), radius * 0.15, line)
            if self._joker >> 5 & 1:
                pen.line(
                    (x + side * 4, y - radius * 0.45, x + side * 18, y - radius * 0.55), line, 3
                )
        pen.arc(
            (x - radius * 0.6, y - radius * 0.3, x + radius * 0.6, y + radius * 0.65),
            15,
            165,
            line,
            4,
        )
        for turn in range(12 if has_rays else 0):
            way = cmath.rect(1, turn * cmath.pi / 6)
            ends = [complex(x, y) + way * each for each in (radius + 2, radius + 10)]
            pen.line([(each.real, each.imag) for each in ends], ink, 3)
        for side in (-1, 0, 1) if has_hat and not has_rays else ():
            top = y - radius * 0.8
            pen.polygon(
                [(x - 14, top), (x + 14, top), (x + side * 34, top - 22 + 10 * abs(side))], ink
            )

    def _draw_mark(self, pen, ink, shade):
        """Under the number: a maker's name, a dot, a ring, a diamond, or nothing."""
        x, y = WIDTH / 2, HEIGHT * 0.79
        if self._mark < 2:
            pen.text(
                (x, y + 6), "Tilemaker", (shade, ink)[self._mark], font_at(self._font, 15), "mm"
            )
        elif self._mark < 4:
            pen.circle((x, y), 11, ink if self._mark == 2 else None, ink, 3)
        elif self._mark == 4:
            pen.regular_polygon((x, y, 12), 4, 45, ink)
