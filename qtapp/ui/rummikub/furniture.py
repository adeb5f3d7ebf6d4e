"""What stands on the Rummikub table besides the tiles: the rack, the pool and the opening meter."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF, QSizeF
from PySide6.QtGui import QPainter

from qtapp.games.rummikub.rules import STACK_SIZE
from qtapp.games.rummikub.table.grid import Size
from qtapp.ui.felt.drawing import fill, inset, write
from qtapp.ui.felt.preferences import PREFERENCES
from qtapp.ui.felt.stage import Stage
from qtapp.ui.felt.theme import FINGER, THEME
from qtapp.ui.felt.widgets import split
from qtapp.ui.felt.zone import Zone
from qtapp.ui.rummikub.art import TileArt, paint_rack, paint_stack, stack_rects

translate = QCoreApplication.translate

_TABLE_GAPS = QSizeF(0.04, 0.3)
_RACK_GAPS = QSizeF(0.06, 0.16)


class Plan:
    """Where everything goes on a board of a given size."""

    def __init__(self, width: float, height: float, scale: float, aside: float = 0) -> None:
        self.scale = s = scale
        margin, gap, left, right = 16 * s, 9 * s, 126 * s, 264 * s
        line = max(FINGER, 48 * s)
        self.is_wide = PREFERENCES.now.large_pieces
        """The rack takes the whole width, and the buttons stand in a row above it."""
        low = (
            height * 0.31 if self.is_wide else max(3 * FINGER + 32 * s, min(210 * s, height * 0.27))
        )
        top = height - margin * 0.7 - low
        if self.is_wide:
            self.rack = QRectF(margin, top, width - 2 * margin, low)
            row = QRectF(margin, top - gap - line, self.rack.width(), line)
            self.sorting, self.tidy, self.buttons = split(row, (3.3, 1.5, 6), gap)
            self.private = inset(row.united(self.rack), -6 * s)
            self.status = QRectF(
                margin + left + 2 * gap, row.top() - 40 * s, width - left - 3 * margin, 34 * s
            )
            self.meter = QRectF(margin, row.top() - 48 * s, left, 40 * s)
            stacks = 84 * s
        else:
            self.sorting = QRectF(margin, top, left, low)
            self.buttons = QRectF(width - margin - right, top, right, low)
            self.rack = QRectF(self.sorting.topRight(), self.buttons.bottomLeft()).adjusted(
                gap, 0, -gap, 0
            )
            self.private = inset(self.sorting.united(self.buttons), -6 * s)
            self.tidy = QRectF(self.buttons.left(), top - gap - line, right, line)
            self.status = QRectF(
                self.rack.left() + 4 * s, self.tidy.top(), self.rack.width() - 4 * s, line + gap / 2
            )
            self.meter = QRectF(margin, top - gap - 40 * s, left, 40 * s)
            stacks = left - 10 * s
        edge, bottom = margin + stacks + 12 * s, self.status.top() - 4 * s
        self.pool = QRectF(margin, margin, stacks, bottom - margin - 36 * s)
        self.table = QRectF(edge, 8 * s, width - aside - edge - margin / 2, bottom - 8 * s)
        self.zoom_out = QRectF(self.table.right() - right - margin / 2, bottom - line, right, line)


class Furniture:
    """Redraws each part only when what it shows has changed."""

    def __init__(self, stage: Stage, art: TileArt, fullest_pool: int) -> None:
        self._stage, self._art, self._fullest_pool = stage, art, fullest_pool
        self._rack, self._pool, self._meter = (stage.add_scenery() for _ in range(3))
        self._pool_count = 0
        self.set_plan(Plan(1024, 576, 0.8))
        self._piles = [stage.add_scenery() for _ in self._stacks]

    def set_plan(self, plan: Plan) -> None:
        self.plan = plan
        self._stacks = stack_rects(plan.pool, self._fullest_pool)
        self._rack_size: Size | None = None

    def top_of_pool(self) -> QRectF:
        return self._stacks[min(self._pool_count // STACK_SIZE, len(self._stacks) - 1)]

    def fit_table(self, zone: Zone, size: Size) -> None:
        zone.fill(self.plan.table, *size, self._art.height, _TABLE_GAPS)

    def fit_rack(self, zone: Zone, size: Size) -> None:
        if size == self._rack_size:
            return
        self._rack_size, rack, s = size, self.plan.rack, self.plan.scale
        inside = rack.adjusted(6 * s, 4 * s, -6 * s, -8 * s)
        zone.fill(inside, *size, self._art.height, _RACK_GAPS)
        zone.area = rack
        ledges = [zone.rect(row, 0).bottom() - s for row in range(size.rows)]
        self._rack.draw(
            inset(rack, -14 * s), self._stage.ratio, lambda each: paint_rack(each, rack, ledges, s)
        )

    def show_pool(self, count: int) -> None:
        """Each stack is a picture of its own, as a draw changes only one."""
        self._pool_count, area, s, ratio = count, self.plan.pool, self.plan.scale, self._stage.ratio
        below = area.top()
        for number, (item, place) in enumerate(zip(self._piles, self._stacks, strict=True)):
            height = min(count - number * STACK_SIZE, STACK_SIZE)
            item.setVisible(height > 0)
            if height > 0:
                paint = partial(paint_stack, art=self._art, place=place, count=height)
                item.draw(inset(place, -8 * s), ratio, paint, height)
                below = place.bottom()
        text = translate("Rummikub", "Pool · {count}").format(count=count)
        caption = QRectF(area.left() - 12 * s, below + 6 * s, area.width() + 24 * s, 24 * s)
        self._pool.draw(
            caption,
            ratio,
            lambda painter: write(painter, caption, text, 17 * s, THEME.quiet),
            count,
        )

    def show_meter(self, progress: tuple[int, int] | None) -> None:
        """Show the points of the opening so far, and those that it needs."""
        self._meter.setVisible(progress is not None)
        if progress is None:
            return
        (points, needed), rect, s = progress, self.plan.meter, self.plan.scale

        def paint(painter: QPainter) -> None:
            colour = THEME.good if points >= needed else THEME.emphasis
            bar = QRectF(rect.left(), rect.bottom() - 9 * s, rect.width(), 8 * s)
            fill(painter, bar, 4 * s, THEME.shade)
            bar.setWidth(bar.width() * min(1, points / needed))
            fill(painter, bar, 4 * s, colour)
            text = f"{points} / {needed}"
            write(painter, rect.adjusted(0, 0, 0, -10 * s), text, 22 * s, colour, bold=True)

        self._meter.draw(rect, self._stage.ratio, paint)
