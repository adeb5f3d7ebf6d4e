"""What stands on the Rummikub table besides the tiles: the rack, the pool and the opening meter."""

from PySide6.QtCore import QCoreApplication, QRectF, QSizeF
from PySide6.QtGui import QPainter

from qtapp.games.rummikub.rules import STACK_SIZE
from qtapp.games.rummikub.table.grid import Size
from qtapp.ui.felt.drawing import fill, inset, write
from qtapp.ui.felt.stage import Stage
from qtapp.ui.felt.theme import THEME
from qtapp.ui.felt.zone import Zone
from qtapp.ui.rummikub.art import TileArt, paint_rack, paint_stack, stack_rects

translate = QCoreApplication.translate

_TABLE_GAPS = QSizeF(0.04, 0.3)
_RACK_GAPS = QSizeF(0.06, 0.16)


class Plan:
    """Where everything goes on a board of a given size."""

    def __init__(self, width: float, height: float, scale: float, aside: float = 0) -> None:
        self.scale = s = scale
        margin, left, right, low = 20 * s, 142 * s, 264 * s, min(210 * s, height * 0.27)
        top = height - margin * 0.9 - low
        self.sorting = QRectF(margin, top, left, low)
        self.buttons = QRectF(width - margin - right, top, right, low)
        self.rack = QRectF(
            margin + left + 16 * s, top, width - 2 * margin - left - right - 32 * s, low
        )
        self.private = inset(self.sorting.united(self.buttons), -6 * s)
        line = QRectF(self.rack.left(), top - 54 * s, self.rack.width(), 50 * s)
        self.status = line.adjusted(4 * s, 0, 0, 0)
        self.tidy = QRectF(self.buttons.left(), line.top() + 2 * s, right, 40 * s)
        self.meter = QRectF(margin, self.tidy.top(), left, self.tidy.height())
        self.pool = QRectF(margin, margin, left - 22 * s, line.top() - margin - 36 * s)
        edge = self.pool.right() + 18 * s
        self.table = QRectF(edge, 8 * s, width - aside - edge - margin * 0.7, line.top() - 16 * s)
        self.zoom_out = self.tidy.translated(0, -49 * s).translated(-aside, 0)


class Furniture:
    """Redraws each part only when what it shows has changed."""

    def __init__(self, stage: Stage, art: TileArt, fullest_pool: int) -> None:
        self._stage, self._art, self._fullest_pool = stage, art, fullest_pool
        self._rack, self._pool, self._meter = (stage.add_scenery() for _ in range(3))
        self.set_plan(Plan(1024, 576, 0.8))

    def set_plan(self, plan: Plan) -> None:
        self.plan = plan
        self._stacks = stack_rects(plan.pool, self._fullest_pool)
        self._rack_size: Size | None = None
        self._pool_count: int | None = None

    def top_of_pool(self) -> QRectF:
        return self._stacks[min((self._pool_count or 0) // STACK_SIZE, len(self._stacks) - 1)]

    def fit_table(self, zone: Zone, size: Size) -> None:
        zone.fill(self.plan.table, *size, self._art.height, _TABLE_GAPS)

    def fit_rack(self, zone: Zone, size: Size) -> None:
        if size == self._rack_size:
            return
        self._rack_size, rack, s = size, self.plan.rack, self.plan.scale
        inside = rack.adjusted(12 * s, 4 * s, -12 * s, -8 * s)
        zone.fill(inside, *size, self._art.height, _RACK_GAPS)
        zone.area = rack
        ledges = [zone.rect(row, 0).bottom() - s for row in range(size.rows)]
        self._rack.draw(
            inset(rack, -14 * s), self._stage.ratio, lambda each: paint_rack(each, rack, ledges, s)
        )

    def show_pool(self, count: int) -> None:
        if count == self._pool_count:
            return
        self._pool_count, area, s = count, self.plan.pool, self.plan.scale
        stacks = list(zip(self._stacks, range(count, 0, -STACK_SIZE), strict=False))

        def paint(painter: QPainter) -> None:
            for place, left in stacks:
                paint_stack(painter, self._art, place, min(left, STACK_SIZE))
            below = stacks[-1][0].bottom() if stacks else area.top()
            text = translate("Rummikub", "Pool · {count}").format(count=count)
            write(
                painter,
                QRectF(area.left(), below + 6 * s, area.width(), 24 * s),
                text,
                17 * s,
                THEME.quiet,
            )

        self._pool.draw(inset(area, -6 * s).adjusted(0, 0, 0, 30 * s), self._stage.ratio, paint)

    def show_meter(self, progress: tuple[int, int] | None) -> None:
        """Show the points of the opening so far, and those that it needs."""
        self._meter.setVisible(progress is not None)
        if progress is None:
            return
        (points, needed), rect, s = progress, self.plan.meter, self.plan.scale

        def paint(painter: QPainter) -> None:
            colour = THEME.good if points >= needed else THEME.accent
            bar = QRectF(rect.left(), rect.bottom() - 9 * s, rect.width(), 8 * s)
            fill(painter, bar, 4 * s, THEME.shade)
            bar.setWidth(bar.width() * min(1, points / needed))
            fill(painter, bar, 4 * s, colour)
            text = f"{points} / {needed}"
            write(painter, rect.adjusted(0, 0, 0, -10 * s), text, 22 * s, colour, bold=True)

        self._meter.draw(rect, self._stage.ratio, paint)
