"""What stands on the Quatr'Opérations table besides the cards in play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.rules import Reward
from qtapp.ui.felt.drawing import fill, inset, stroke, text_width, write
from qtapp.ui.felt.stage import Stage
from qtapp.ui.felt.theme import FINGER, THEME
from qtapp.ui.felt.widgets import split
from qtapp.ui.felt.zone import Zone
from qtapp.ui.quatrops import words
from qtapp.ui.quatrops.art import CardArt, CardFace
from qtapp.ui.quatrops.models import DRAW, HAND, LINE, TARGET

translate = QCoreApplication.translate

_WIDTH, _HEIGHT = 1380, 816
_NARROWEST = 1190
_SLOTS = 1 + len(Sign)
_DEEPEST_STOCK = 6


class Note(NamedTuple):
    """What is written under a step. `slip` is a wrong answer, to be struck out."""

    text: str
    colour: str
    slip: str = ""


class Plan:
    """Where everything goes. It is drawn for 1380 by 816, and centred at the largest that fits."""

    def __init__(self, width: float, height: float, scale: float, aside: float = 0) -> None:
        self.unit = min(width / _WIDTH, (width - aside) / _NARROWEST, height / _HEIGHT)
        self._left, self._top = (
            (width - aside - _WIDTH * self.unit) / 2,
            (height - _HEIGHT * self.unit) / 2,
        )
        self.stock = self._at(120, 34, 104, 146)
        self.choice = self._at(990, 34, 270, 146)
        self.panel = self._at(120, 200, 1140, 232)
        self.target = self._at(1086, 214, 128, 179)
        self.equals = self._at(940, 230, 130, 146)
        self.rewards = self._at(120, 442, 1140, 40)
        self.status = self._at(120, 488, 1140, 62)
        self.status.setHeight(max(self.status.height(), 56 * scale))
        self.keys = self._at(200, 546, 980, 60)
        low = max(192 * scale, 3 * FINGER + 32 * scale)
        self.buttons = QRectF(width - 284 * scale, height - 18 * scale - low, 264 * scale, low)
        edge = width - self.buttons.right()
        self.hint = QRectF(edge, self.buttons.bottom() - 56 * scale, 150 * scale, 56 * scale)
        self.keys.setHeight(max(FINGER, self.keys.height()))
        overlap = max(0, self.keys.right() - self.buttons.left() + 12 * scale)
        self.keys.adjust(-overlap, 0, -overlap, 0)
        self.keys.setLeft(max(edge, self.keys.left()))
        self.private = QRectF(edge, self.buttons.top(), width - 2 * edge, low)
        self.private = inset(self.private.united(self._at(300, 618, 780, 180)), -6 * scale)

    def lay(self, zones: Mapping[str, Zone]) -> None:
        zones[DRAW].lay(
            self._at(400, 0, 580, 196), self._at(446, 34, 104, 146), self._pitch(128), 1, len(Sign)
        )
        zones[LINE].lay(self.panel, self._at(160, 226, 108, 151), self._pitch(164), 1, _SLOTS)
        zones[TARGET].lay(QRectF(), self.target, self._pitch(1), 1, 1)

    def lay_hand(self, zones: Mapping[str, Zone], count: int) -> None:
        first = self._at((_WIDTH - 142 * count + 16) / 2, 622, 124, 174)
        zones[HAND].lay(self._at(0, 560, _WIDTH, 256), first, self._pitch(142), 1, max(1, count))

    def _at(self, left: float, top: float, width: float, height: float) -> QRectF:
        u = self.unit
        return QRectF(self._left + left * u, self._top + top * u, width * u, height * u)

    def _pitch(self, across: float) -> QSizeF:
        return QSizeF(across, 200) * self.unit


class Furniture:
    """The piles and the stock, the line's slots and results, and what a play brings."""

    def __init__(self, stage: Stage, art: CardArt) -> None:
        self._stage, self._art = stage, art
        self._piles, self._line, self._rewards = (stage.add_scenery() for _ in range(3))
        self.plan = Plan(1024, 576, 0.8)

    def show_piles(self, stock: int | None) -> None:
        plan, u, draw = self.plan, self.plan.unit, self._stage.zones[DRAW]

        def paint(painter: QPainter) -> None:
            if stock is not None:
                self._paint_stock(painter, stock)
            above = QRectF(draw.area.left(), draw.area.top() + 3 * u, draw.area.width(), 28 * u)
            write(painter, above, translate("Quatrops", "The draw"), self._small, THEME.quiet)
            painter.setOpacity(0.3)
            for column, sign in enumerate(Sign):
                self._art.paint(painter, inset(draw.rect(0, column), 1), CardFace("", sign))

        self._piles.draw(
            inset(plan.stock.united(draw.area), -16 * u), self._stage.ratio, paint, (stock,)
        )

    def show_line(self, notes: Sequence[Note], wanted: int | None, is_equal: bool | None) -> None:
        """`wanted` is the slot to fill next. With `is_equal` unknown, a question mark shows."""
        plan, u, line = self.plan, self.plan.unit, self._stage.zones[LINE]

        def paint(painter: QPainter) -> None:
            fill(painter, plan.panel, 22 * u, THEME.shade)
            for column in range(_SLOTS):
                slot = line.rect(0, column)
                self._paint_slot(painter, slot, THEME.emphasis if column == wanted else THEME.line)
                if column:
                    gap = QRectF(line.rect(0, column - 1).topRight(), slot.bottomLeft())
                    write(painter, gap, "›", 36 * u, THEME.quiet)
            first = self._under(line.rect(0, 0))
            write(painter, first, translate("Quatrops", "Number card"), self._small, THEME.quiet)
            for column, note in enumerate(notes, 1):
                self._paint_note(painter, self._under(line.rect(0, column)), note)
            self._paint_equals(painter, is_equal)
            caption = self._under(plan.target).adjusted(-4 * u, -4 * u, 4 * u, -14 * u)
            write(
                painter, caption, translate("Quatrops", "Number to reach"), self._small, THEME.quiet
            )

        self._line.draw(plan.panel, self._stage.ratio, paint, (notes, wanted, is_equal))

    def show_rewards(self, lit: Reward | None) -> None:
        area, u = self.plan.rewards, self.plan.unit

        def paint(painter: QPainter) -> None:
            for reward, pill in zip(Reward, split(area, (1, 1, 1.25), 12 * u), strict=True):
                radius, is_lit = pill.height() / 2, reward is lit
                fill(painter, pill, radius, THEME.accent if is_lit else THEME.idle)
                colour = THEME.on_accent if is_lit else THEME.quiet
                inside = pill.adjusted(radius / 2, 0, -radius / 2, 0)
                write(painter, inside, words.reward(reward), self._small, colour, bold=is_lit)

        self._rewards.draw(inset(area, -2), self._stage.ratio, paint, (lit,))

    @property
    def _small(self) -> float:
        return max(14, 18 * self.plan.unit)

    def _under(self, card: QRectF) -> QRectF:
        u = self.plan.unit
        return QRectF(card.left() - 26 * u, card.bottom() + 6 * u, card.width() + 52 * u, 44 * u)

    def _paint_stock(self, painter: QPainter, stock: int) -> None:
        place, u = self.plan.stock, self.plan.unit
        self._paint_slot(painter, place, THEME.line)
        for level in range(min(stock, _DEEPEST_STOCK)):
            self._art.paint_resting(painter, place.translated(0, -level * 2.2 * u), CardFace())
        caption = QRectF(place.right() + 16 * u, place.bottom() - 30 * u, 170 * u, 30 * u)
        text = translate("Quatrops", "Stock · {count}").format(count=stock)
        caption.setWidth(min(caption.width(), text_width(text, self._small) + 2))
        write(painter, caption, text, self._small, THEME.quiet)

    def _paint_slot(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        rect, radius = inset(rect, 2), rect.width() * self._art.corner
        fill(painter, rect, radius, THEME.idle)
        stroke(painter, rect, radius, colour, max(1.5, 2 * self.plan.unit), dashed=True)

    def _paint_note(self, painter: QPainter, rect: QRectF, note: Note) -> None:
        size = self.plan.unit * (28 if note.text.startswith("=") else 21)
        if note.slip:
            wrong, rect = split(rect, (2, 3), 0)
            write(painter, wrong, note.slip, size * 0.8, THEME.warning)
            reach = min(wrong.width(), text_width(note.slip, size * 0.8) + 4) / 2
            painter.setPen(QPen(QColor(THEME.warning), size * 0.08))
            painter.drawLine(
                QLineF(-reach, reach / 3, reach, -reach / 3).translated(wrong.center())
            )
        write(painter, rect, note.text, size, note.colour, bold=True)

    def _paint_equals(self, painter: QPainter, is_equal: bool | None) -> None:
        sign, colour = {
            True: ("=", THEME.good),
            False: ("≠", THEME.quiet),
            None: ("?", THEME.line),
        }[is_equal]
        write(painter, self.plan.equals, sign, 84 * self.plan.unit, colour, bold=True)
