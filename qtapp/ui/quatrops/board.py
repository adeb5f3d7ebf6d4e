"""The Quatr'Opérations board: the draw, the line and the hand."""

from typing import ClassVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from qtapp.art.quatrops import CardArt
from qtapp.core.display import Message
from qtapp.core.gestures import HINT, REPLAY
from qtapp.games.quatrops.cards import VALUES
from qtapp.games.quatrops.editor.display import (
    ANSWER,
    DIGITS,
    ERASE,
    KEEP,
    MINUS,
    NEW_DRAW,
    STOCK,
    TELL,
    QuatropsDisplay,
)
from qtapp.games.quatrops.editor.parts import MISSES_TURN
from qtapp.table.client import Client
from qtapp.text.quatrops import TEXT, question_text, skipped, zone_titles
from qtapp.ui.board.board import Board
from qtapp.ui.board.read_aloud import ReadAloudButton
from qtapp.ui.quatrops.layout import BoardLayout
from qtapp.ui.quatrops.scenery import Scenery
from qtapp.ui.widgets.layouts import scale_of, set_geometries, split, text_scale_of
from qtapp.ui.widgets.panel import set_kind

_KEYPAD = (*DIGITS, MINUS, ERASE, ANSWER, TELL)
_KEY_WIDTHS = {ANSWER: 1.5, TELL: 2}


class QuatropsBoard(Board):
    """Shows the player's own line, or that of somebody else as it is played out."""

    own_commands: ClassVar = {KEEP: "Ctrl+K", NEW_DRAW: "Ctrl+R", **dict.fromkeys(_KEYPAD, "")}

    def __init__(self, client: Client, parent: QWidget) -> None:
        art = CardArt()
        super().__init__(client, TEXT, art, parent)
        self._scenery = Scenery(self.scene, art)
        for name, title in zone_titles().items():
            self.add_zone(name, title)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        kinds = {
            **dict.fromkeys(_KEYPAD, "key"),
            ANSWER: "primary",
            TELL: "choice",
            KEEP: "choice",
            NEW_DRAW: "choice",
        }
        for name, kind in kinds.items():
            set_kind(self.buttons[name], kind)
        self.buttons[ERASE].as_icon("erase").repeats = True
        self.read_aloud = ReadAloudButton(self.status, self)

    def arrange(self) -> None:
        layout = BoardLayout(
            self.width(),
            self.height(),
            scale_of(self),
            self.log_width,
            has_hand=not self.client.is_for_room,
            text_scale=text_scale_of(self, 1.6),
        )
        self._scenery.layout = layout
        layout.place_zones(self.scene.zones)
        self.input.private_area = layout.private
        self.buttons.place(layout.buttons)
        set_geometries(
            [
                self.buttons[KEEP],
                self.buttons[NEW_DRAW],
                self.buttons[HINT],
                self.buttons[REPLAY],
                self.read_aloud,
            ],
            [
                *split(layout.choice, (1, 1), 10 * layout.unit, down=True),
                layout.hint,
                layout.replay,
                layout.read_aloud,
            ],
        )

    def show_scenery(self, display: QuatropsDisplay) -> None:
        scenery = self._scenery
        scenery.layout.place_hand(self.scene.zones, display.hand_size)
        scenery.layout.place_draw(self.scene.zones, len(display.signs))
        scenery.show_piles(display.signs, display.stock if self.has_piles else None)
        scenery.show_line(
            1 + len(display.signs), display.notes, display.next_slot, display.is_equal
        )
        if asked := display.asked:
            text = question_text(asked, display.entry)
            scenery.show_question(text, display.number_line, display.counting_from)
        else:
            scenery.show_rewards(display.reward, is_shown=self.shows_rewards)
        status = (
            scenery.layout.beside_question(display.number_line) if asked else scenery.layout.status
        )
        self.status.setGeometry(status.toRect())
        # Every key that can come has its place, so that none moves when another does.
        keys = [x for x in _KEYPAD if x != MINUS or self.shown.view.rules.negatives]
        keys = keys if self.shown.in_head else list(map(str, VALUES))
        cells = scenery.layout.keypad([_KEY_WIDTHS.get(name, 1) for name in keys])
        set_geometries([self.buttons[name] for name in keys], cells)
        for digit in DIGITS:
            # A double click types a digit twice, but gives a joker its value once.
            self.buttons[digit].repeats = ANSWER in display.commands

    def joined(self, sentences: list[str], display: QuatropsDisplay) -> str:
        """Under a number line there is no room for a line each."""
        return (" " if display.number_line else self.text.separator).join(sentences)

    def notice_area(self) -> QRectF:
        layout = self._scenery.layout
        if self.client.is_for_room:
            return layout.panel.united(layout.rewards)
        return layout.keys.adjusted(0, -layout.keys.top(), 0, layout.keys.height() * 0.4)

    def anchor(self, source: str) -> QRectF | None:
        return self._scenery.layout.stock if source == STOCK else super().anchor(source)

    def show_cue(self, cue: Message) -> None:
        layout = self._scenery.layout
        if cue.code == MISSES_TURN and self.scene.glide_ms:
            area = layout.panel.adjusted(0, 0, -layout.panel.width() / 5, 0)
            text = skipped(int(cue.data["seat"]), self.names)
            self.effects.show_banner(text, area, 38 * layout.unit)
        super().show_cue(cue)
