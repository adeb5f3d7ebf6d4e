"""What stands on the Quatr'Opérations table besides the cards in play."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtapp.art.painting import draw_text, fill, inset, stroke, text_width
from qtapp.art.quatrops import CardArt
from qtapp.art.theme import THEME
from qtapp.games.quatrops.cards import Sign
from qtapp.games.quatrops.editor.display import DRAW, LINE, Note
from qtapp.games.quatrops.rules import Reward
from qtapp.text.language import translate
from qtapp.text.numbers import signed
from qtapp.text.quatrops import briefly, reward_text
from qtapp.ui.quatrops.layout import BoardLayout
from qtapp.ui.scene.table_scene import TableScene
from qtapp.ui.widgets.layouts import split

_DEEPEST_STOCK = 6


class Scenery:
    """The piles and the stock, the line's slots and results, and what a play brings."""

    def __init__(self, scene: TableScene, art: CardArt) -> None:
        self._scene, self._art = scene, art
        self._piles, self._line, self._rewards = (scene.add_scenery() for _ in range(3))
        self.layout = BoardLayout(1024, 576, 0.8)

    def show_piles(self, signs: Sequence[Sign], stock: int | None) -> None:
        layout, u, draw = self.layout, self.layout.unit, self._scene.zones[DRAW]

        def paint(painter: QPainter) -> None:
            if stock is not None:
                self._paint_stock(painter, stock)
            above = QRectF(draw.area.left(), draw.area.top() + 3 * u, draw.area.width(), 28 * u)
            self._write_caption(painter, above, translate("Quatrops", "The draw"), THEME.quiet)
            painter.setOpacity(0.3)
            for column, sign in enumerate(signs):
                self._art.paint(painter, inset(draw.rect(0, column), 1), sign)

        self._piles.draw(
            inset(layout.stock.united(draw.area), -16 * u), self._scene.ratio, paint, (signs, stock)
        )

    def show_line(
        self, slots: int, notes: Sequence[Note], wanted: int | None, is_equal: bool | None
    ) -> None:
        """`wanted` is the slot to fill next. With `is_equal` unknown, a question mark shows."""
        layout, u, line = self.layout, self.layout.unit, self._scene.zones[LINE]

        def paint(painter: QPainter) -> None:
            fill(painter, layout.panel, 22 * u, THEME.shade)
            for column in range(slots):
                slot = line.rect(0, column)
                self._paint_slot(painter, slot, THEME.emphasis if column == wanted else THEME.line)
            first = self._under(line.rect(0, 0))
            self._write_caption(painter, first, translate("Quatrops", "Number card"), THEME.quiet)
            for column, note in enumerate(notes, 1):
                self._paint_note(painter, self._under(line.rect(0, column)), note)
            self._paint_equals(painter, is_equal)
            caption = self._under(layout.target).adjusted(-4 * u, -4 * u, 4 * u, -14 * u)
            self._write_caption(
                painter, caption, translate("Quatrops", "Number to reach"), THEME.quiet
            )

        self._line.draw(layout.panel, self._scene.ratio, paint, (slots, notes, wanted, is_equal))

    def show_rewards(self, lit: Reward | None, *, is_shown: bool) -> None:
        area, u = self.layout.rewards, self.layout.unit

        def paint(painter: QPainter) -> None:
            if not is_shown:
                return
            for reward, pill in zip(Reward, split(area, (1, 1, 1.25), 12 * u), strict=True):
                radius, is_lit = pill.height() / 2, reward is lit
                fill(painter, pill, radius, THEME.accent if is_lit else THEME.idle)
                colour = THEME.on_accent if is_lit else THEME.quiet
                inside = pill.adjusted(radius / 2, 0, -radius / 2, 0)
                self._write_caption(painter, inside, reward_text(reward), colour, bold=is_lit)

        self._rewards.draw(inset(area, -2), self._scene.ratio, paint, (lit, is_shown))

    def show_question(self, text: str, numbers: Sequence[int], start: int | None) -> None:
        """The sum that is asked, and any number line. They stand in for the rewards."""
        layout, u, box = self.layout, self.layout.unit, self.layout.question

        def paint(painter: QPainter) -> None:
            fill(painter, box, 18 * u, THEME.shade)
            stroke(painter, inset(box, u), 18 * u, THEME.emphasis, 2 * u)
            size = min(
                92 * u, 92 * u * (box.width() - 30 * u) / text_width(text, 92 * u, bold=True)
            )
            draw_text(painter, box, text, size, THEME.emphasis, bold=True)
            if numbers:
                self._paint_number_line(painter, numbers, start)

        area = inset(box.united(layout.rewards), -2)
        self._rewards.draw(area, self._scene.ratio, paint, (text, numbers, start))

    def _paint_number_line(
        self, painter: QPainter, numbers: Sequence[int], start: int | None
    ) -> None:
        row, u = QRectF(self.layout.rewards), self.layout.unit
        row.setLeft(self.layout.question.right() + 16 * u)
        fill(painter, inset(row, row.height() / 2 - 1.5 * u), u, THEME.quiet)
        cells = split(row, [1] * len(numbers), 120 * u / len(numbers))
        for number, cell in zip(numbers, cells, strict=True):
            is_start = number == start
            fill(painter, cell, cell.height() / 2, THEME.accent if is_start else THEME.panel)
            ink = THEME.on_accent if is_start else THEME.text
            draw_text(painter, cell, signed(number), max(15, 26 * u), ink, bold=True)

    @property
    def _small(self) -> float:
        return max(14, 18 * self.layout.unit) * self.layout.text_factor

    def _write_caption(
        self, painter: QPainter, rect: QRectF, text: str, colour: str, *, bold: bool = False
    ) -> None:
        """Enlarged text is only as large as leaves it whole."""
        usual = self._small / self.layout.text_factor
        fitting = min(
            self._small * rect.width() / text_width(text, self._small, bold=bold), rect.height()
        )
        draw_text(painter, rect, text, max(usual, min(self._small, fitting)), colour, bold=bold)

    def _under(self, card: QRectF) -> QRectF:
        u = self.layout.unit
        return QRectF(card.left() - 26 * u, card.bottom() + 6 * u, card.width() + 52 * u, 44 * u)

    def _paint_stock(self, painter: QPainter, stock: int) -> None:
        place, u = self.layout.stock, self.layout.unit
        self._paint_slot(painter, place, THEME.line)
        for level in range(min(stock, _DEEPEST_STOCK)):
            self._art.paint_resting(painter, place.translated(0, -level * 2.2 * u), None)
        caption = QRectF(place.right() + 16 * u, place.bottom() - 30 * u, 170 * u, 30 * u)
        text = translate("Quatrops", "Stock · {count}").format(count=stock)
        caption.setWidth(min(caption.width(), text_width(text, self._small) + 2))
        draw_text(painter, caption, text, self._small, THEME.quiet)

    def _paint_slot(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        rect, radius = inset(rect, 2), rect.width() * self._art.corner
        fill(painter, rect, radius, THEME.idle)
        stroke(painter, rect, radius, colour, max(1.5, 2 * self.layout.unit), dashed=True)

    def _paint_note(self, painter: QPainter, rect: QRectF, note: Note) -> None:
        size = max(self.layout.unit * 28, min(self._small, rect.height()))
        if note.failure:
            draw_text(painter, rect, briefly(note.failure), size * 0.75, THEME.warning, bold=True)
            return
        if note.result is None:
            text, colour = note.entry.replace("-", "−"), THEME.emphasis
        else:
            text, colour = signed(note.result), THEME.text
        draw_text(painter, rect, f"= {text}", size, colour, bold=True)

    def _paint_equals(self, painter: QPainter, is_equal: bool | None) -> None:
        sign, colour = {
            True: ("=", THEME.good),
            False: ("≠", THEME.quiet),
            None: ("?", THEME.line),
        }[is_equal]
        draw_text(painter, self.layout.equals, sign, 84 * self.layout.unit, colour, bold=True)
