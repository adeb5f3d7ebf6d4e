"""Where each part of the board goes, for a given size."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from qtapp.art.painting import inset
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.editor.display import DRAW, HAND, LINE, TARGET
from qtapp.ui.scene.zone import Zone
from qtapp.ui.widgets.layouts import split
from qtapp.ui.widgets.style import TOUCH_SIZE

_WIDTH, _HEIGHT = 1380, 816
_HEIGHT_WITHOUT_HAND = 556
_NARROWEST = 1190
_BAND_TOP, _BAND_HEIGHT = 486, 124
"""The band of the status and the keypad, which do not shrink with the cards."""
_MOST_KEYS = 16
SLOTS = 1 + len(Sign)


class BoardLayout:
    """Where everything goes. It is drawn for 1380 by 816, and centred at the largest that fits."""

    def __init__(
        self,
        width: float,
        height: float,
        scale: float,
        reserved_width: float = 0,
        *,
        has_hand: bool = True,
        text_scale: float = 0,
    ) -> None:
        self.text_factor = max(1, text_scale / scale)
        status = 54 * scale * self.text_factor
        band = status + TOUCH_SIZE
        # With no hand and no buttons, the rest is drawn larger, above a strip for the turn's name.
        drawn, strip = (_HEIGHT, 0.0) if has_hand else (_HEIGHT_WITHOUT_HAND, 96 * scale)
        self.unit = min(
            width / (_WIDTH if has_hand else _NARROWEST),
            (width - reserved_width) / _NARROWEST,
            (height - strip) / drawn,
            (height - band) / (drawn - _BAND_HEIGHT),
        )
        self._extra = max(0, band - _BAND_HEIGHT * self.unit)
        self._left = (width - reserved_width - _WIDTH * self.unit) / 2
        self._top = max(0, height - strip - self._extra - drawn * self.unit) / 2
        self.stock = self._at(120, 34, 104, 146)
        self.choice = self._at(990, 34, 270, 146)
        self.choice.setTop(min(self.choice.top(), self.choice.bottom() - 2 * TOUCH_SIZE - 8))
        self.panel = self._at(120, 200, 1140, 232)
        self.target = self._at(1086, 214, 128, 179)
        self.equals = self._at(940, 230, 130, 146)
        self.rewards = self._at(120, 442, 1140, 40)
        self.status = self._at(120, _BAND_TOP, 1140, _BAND_HEIGHT).adjusted(0, 0, 0, self._extra)
        side = max(TOUCH_SIZE, min(60 * self.unit, self.status.height() - status))
        self.status.setHeight(self.status.height() - side)
        self.keys = QRectF(0, self.status.bottom(), _MOST_KEYS * side * 1.12, side)
        self.keys.moveLeft(self.status.center().x() - self.keys.width() / 2)
        low = max(192 * scale, 3 * TOUCH_SIZE + 32 * scale)
        self.buttons = QRectF(width - 284 * scale, height - 18 * scale - low, 264 * scale, low)
        edge = width - self.buttons.right()
        self.hint = QRectF(edge, self.buttons.bottom() - 56 * scale, 150 * scale, 56 * scale)
        self.replay = self.hint.translated(0, -65 * scale)
        overlap = max(0, self.keys.right() - self.buttons.left() + 12 * scale)
        self.keys.adjust(-overlap, 0, -overlap, 0)
        self.keys.setLeft(max(edge, self.keys.left()))
        if self.keys.bottom() > self.replay.top():
            self.replay = self.hint.translated(self.hint.width() + 9 * scale, 0)
        self._right = width - reserved_width - edge
        self.question = self.rewards.united(self.status).adjusted(0, 0, -580 * self.unit, -4)
        self.read_aloud = QRectF(0, 0, *[max(TOUCH_SIZE + 1, 56 * self.unit)] * 2)
        self.read_aloud.moveBottomRight(self.stock.bottomLeft() - QPointF(12 * self.unit, 0))
        self.read_aloud.moveLeft(max(4, self.read_aloud.left()))
        self.private = QRectF(edge, self.buttons.top(), width - 2 * edge, low)
        self.private = inset(self.private.united(self._at(300, 618, 780, 180)), -6 * scale)
        if not has_hand:
            self.private = QRectF(edge, height - strip + 6 * scale, width - 2 * edge, 82 * scale)
            self.replay.moveBottom(self.private.top() - 9 * scale)

    def place_zones(self, zones: Mapping[str, Zone]) -> None:
        self.place_draw(zones, len(Sign))
        zones[LINE].set_grid(self.panel, self._at(160, 226, 108, 151), self._pitch(164), 1, SLOTS)
        zones[TARGET].set_grid(QRectF(), self.target, self._pitch(1), 1, 1)

    def place_draw(self, zones: Mapping[str, Zone], count: int) -> None:
        first = self._at((_WIDTH - 128 * count + 24) / 2, 34, 104, 146)
        zones[DRAW].set_grid(self._at(400, 0, 580, 196), first, self._pitch(128), 1, count)

    def place_hand(self, zones: Mapping[str, Zone], count: int) -> None:
        first = self._at((_WIDTH - 142 * count + 16) / 2, 622, 124, 174)
        zones[HAND].set_grid(
            self._at(0, 560, _WIDTH, 256), first, self._pitch(142), 1, max(1, count)
        )

    def beside_question(self, number_line: Sequence[int]) -> QRectF:
        """The place of the status while a sum is asked. A number line takes its top."""
        area = QRectF(self.status) if number_line else self.rewards.united(self.status)
        area.setLeft(self.question.right() + 16 * self.unit)
        area.setRight(max(area.right(), self._right) if number_line else area.right())
        if area.intersects(self.buttons):
            area.setBottom(self.buttons.top())
        return area

    def keypad(self, shares: Sequence[float]) -> list[QRectF]:
        """A centred row of square keys, each as wide as its share."""
        side, gap = self.keys.height(), self.keys.height() * 0.12
        row = QRectF(0, 0, min(self.keys.width(), (side + gap) * sum(shares) - gap), side)
        row.moveCenter(self.keys.center())
        return split(row, shares, gap)

    def _at(self, left: float, top: float, width: float, height: float) -> QRectF:
        u, extra = self.unit, self._extra if top > _BAND_TOP else 0
        return QRectF(self._left + left * u, self._top + top * u + extra, width * u, height * u)

    def _pitch(self, across: float) -> QSizeF:
        return QSizeF(across, 200) * self.unit
