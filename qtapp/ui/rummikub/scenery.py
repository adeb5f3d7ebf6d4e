"""What stands on the Rummikub table besides the tiles: the rack, the pool and the opening meter."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from qtapp.art.painting import draw_text, fill, inset, shadow, stroke, vertical_gradient
from qtapp.art.rummikub import TileArt
from qtapp.art.theme import THEME, WOOD
from qtapp.games.rummikub.rules import STACK_SIZE
from qtapp.games.rummikub.table.grid import Size
from qtapp.text.language import translate
from qtapp.ui.rummikub.layout import SHORT_RACK, BoardLayout, Need
from qtapp.ui.scene.table_scene import TableScene
from qtapp.ui.scene.zone import Zone


def paint_rack(painter: QPainter, rect: QRectF, ledges: list[float], scale: float) -> None:
    """A wooden rack, with a ledge under each row."""
    radius = 16 * scale
    shadow(painter, rect, radius, 8 * scale)
    fill(painter, rect, radius, vertical_gradient(rect, *WOOD))
    stroke(painter, inset(rect, 1), radius, "#30ffe0b0", 1.5)
    for top in ledges:
        ledge = QRectF(rect.left() + 10 * scale, top, rect.width() - 20 * scale, 5 * scale)
        fill(painter, ledge.translated(0, 1.5), 2.5 * scale, "#28ffe0b0")
        fill(painter, ledge, 2.5 * scale, "#4d2f16")


def stack_rects(area: QRectF, most_tiles: int) -> list[QRectF]:
    """A place for each stack of the pool at its fullest, as large as they can be."""
    stacks = math.ceil(most_tiles / STACK_SIZE)

    def width(columns: int) -> float:
        return min(area.width() / columns, area.height() / math.ceil(stacks / columns) / 1.62)

    columns = max((2, 3), key=width)
    pitch = width(columns)
    left = area.center().x() - pitch * columns / 2
    return [
        QRectF(
            left + (index % columns + 0.08) * pitch,
            area.top() + index // columns * pitch * 1.62,
            pitch * 0.84,
            pitch * 1.46,
        )
        for index in range(stacks)
    ]


def paint_stack(painter: QPainter, art: TileArt, place: QRectF, count: int) -> None:
    """Tiles face down, one on another, so that they can be counted."""
    tile = QRectF(0, 0, place.width(), place.width() * 1.2)
    tile.moveBottomLeft(place.bottomLeft())
    rise = (place.height() - tile.height()) / (STACK_SIZE - 1)
    radius = tile.width() * art.corner
    shadow(painter, tile, radius, tile.width() * 0.08)
    for level in range(count):
        fill(painter, tile.translated(QPointF(0, 0.8 - level * rise)), radius, "#96875f")
        art.paint(painter, tile.translated(QPointF(0, -level * rise)), None)


class Scenery:
    """Redraws each part only when what it shows has changed."""

    def __init__(self, scene: TableScene, art: TileArt, fullest_pool: int) -> None:
        self._scene, self._art, self._fullest_pool = scene, art, fullest_pool
        self._rack, self._pool, self._meter = (scene.add_scenery() for _ in range(3))
        self._pool_count = 0
        self._piles = [scene.add_scenery() for _ in range(math.ceil(fullest_pool / STACK_SIZE))]
        self.set_layout(BoardLayout(QSizeF(1024, 576), 0.8, Need()))

    def set_layout(self, layout: BoardLayout) -> None:
        self.layout = layout
        lone = QRectF(layout.pool.topLeft(), QSizeF(0.55, 0.92) * layout.pool.height())
        self._stacks = stack_rects(layout.pool, self._fullest_pool) if layout.has_stacks else [lone]
        self._rack_size: Size | None = None

    def top_of_pool(self) -> QRectF:
        return self._stacks[min(self._pool_count // STACK_SIZE, len(self._stacks) - 1)]

    def fit_table(self, zone: Zone) -> None:
        layout = self.layout
        zone.fill(layout.table, *layout.need.table, self._art.height, layout.table_gaps)

    def fit_rack(self, zone: Zone, size: Size) -> None:
        if size == self._rack_size:
            return
        self._rack_size, rack, s = size, self.layout.rack, self.layout.scale
        inside = rack.adjusted(6 * s, 4 * s, -6 * s, -8 * s)
        columns = SHORT_RACK if self.layout.is_short else size.columns
        zone.fill(inside, size.rows, columns, self._art.height, self.layout.rack_gaps)
        zone.area = rack
        ledges = [zone.rect(row, 0).bottom() - s for row in range(size.rows)]
        self._rack.draw(
            inset(rack, -14 * s), self._scene.ratio, lambda each: paint_rack(each, rack, ledges, s)
        )

    def show_pool(self, count: int) -> None:
        """Each stack is a picture of its own, as a draw changes only one."""
        self._pool_count, ratio = count, self._scene.ratio
        area, s = self.layout.pool, self.layout.scale
        below = area.top()
        for number, item in enumerate(self._piles):
            height = min(count - number * STACK_SIZE, STACK_SIZE)
            item.setVisible(height > 0 and number < len(self._stacks))
            if item.isVisible():
                place = self._stacks[number]
                paint = partial(paint_stack, art=self._art, place=place, count=height)
                item.draw(inset(place, -8 * s), ratio, paint, height)
                below = place.bottom()
        text = translate("Rummikub", "Pool · {count}").format(count=count)
        caption = QRectF(area.left() - 12 * s, below + 6 * s, area.width() + 24 * s, 24 * s)
        if not self.layout.has_stacks:
            caption = area.adjusted(self._stacks[0].width() + 6 * s, 0, 6 * s, 0)
        self._pool.draw(
            caption,
            ratio,
            lambda painter: draw_text(painter, caption, text, 17 * s, THEME.quiet),
            count,
        )

    def show_meter(self, progress: tuple[int, int] | None) -> None:
        """Show the points of the opening so far, and those that it needs."""
        self._meter.setVisible(progress is not None)
        if progress is None:
            return
        (points, needed), rect, s = progress, self.layout.meter, self.layout.scale

        def paint(painter: QPainter) -> None:
            colour = THEME.good if points >= needed else THEME.emphasis
            bar = QRectF(rect.left(), rect.bottom() - 12 * s, rect.width(), 8 * s)
            fill(painter, bar, 4 * s, THEME.shade)
            bar.setWidth(bar.width() * min(1, points / needed))
            fill(painter, bar, 4 * s, colour)
            text = f"{points} / {needed}"
            draw_text(painter, rect.adjusted(0, 0, 0, -10 * s), text, 22 * s, colour, bold=True)

        self._meter.draw(rect, self._scene.ratio, paint, progress)
