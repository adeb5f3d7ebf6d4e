"""The Rummikub board: the table, the pool and the rack."""

from typing import Any, ClassVar

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QWidget

from qtapp.art.rummikub import TileArt
from qtapp.core.gestures import HINT, IDLE, REPLAY
from qtapp.games.rummikub.editor.display import (
    POOL,
    RACK,
    SORT_GROUPS,
    SORT_RUNS,
    SORT_SETS,
    TABLE,
    TIDY,
    RummikubDisplay,
)
from qtapp.games.rummikub.rules import RACK_SIZE
from qtapp.table.client import Client
from qtapp.text.language import translate
from qtapp.text.rummikub import TEXT
from qtapp.ui.board.board import Board
from qtapp.ui.rummikub.layout import SHORT_RACK, BoardLayout, Need
from qtapp.ui.rummikub.scenery import Scenery
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.layouts import scale_of, set_geometries, split, text_scale_of

_SORTS = (SORT_RUNS, SORT_GROUPS, SORT_SETS)


class RummikubBoard(Board):
    """The rack can be arranged while another player's move is played out."""

    own_commands: ClassVar = {
        SORT_RUNS: "Ctrl+R",
        SORT_GROUPS: "Ctrl+G",
        SORT_SETS: "Ctrl+E",
        TIDY: "Ctrl+T",
    }

    def __init__(self, client: Client, parent: QWidget) -> None:
        art = TileArt()
        super().__init__(client, TEXT, art, parent)
        fullest_pool = self.shown.view.rules.box - RACK_SIZE * len(self.names)
        self._scenery = Scenery(self.scene, art, fullest_pool)
        self.table_zone = self.add_zone(
            TABLE, translate("Rummikub", "Sets on the table"), is_table=True
        )
        self.rack_zone = self.add_zone(RACK, translate("Rummikub", "Your rack"))
        actions = self.turn_actions.by_name
        actions[SORT_RUNS].setStatusTip(translate("Rummikub", "Sort by colour, to see runs"))
        actions[SORT_GROUPS].setStatusTip(translate("Rummikub", "Sort by number, to see groups"))
        actions[SORT_SETS].setStatusTip(
            translate("Rummikub", "Put the sets in your rack first, then those that lack one tile")
        )
        self.pool_button = Button("", actions[IDLE].trigger, "bare", self).compact()
        self.pool_button.ends_turn = True
        self.pool_button.setToolTip(translate("Rummikub", "Draw a tile"))
        self.pool_button.setAccessibleName(translate("Rummikub", "Pool"))
        self.pool_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        text = translate("Rummikub", "See the whole table")
        self.zoom_button = Button(text, self.zoom_out, "choice", self).compact()
        self.zoom_button.hide()
        self.table_zone.geometry_changed.connect(self._follow_zoom)

    def arrange(self) -> None:
        self._lay_out(self._need_of(self.client.display()))

    def log_area(self) -> QRectF:
        return self._scenery.layout.log

    def notice_area(self) -> QRectF:
        return self._scenery.layout.table

    def show_scenery(self, display: RummikubDisplay) -> None:
        if (need := self._need_of(display)) != self._scenery.layout.need:
            self._lay_out(need)
            self.rearranged.emit()
        if not self.client.is_for_room:
            self._scenery.fit_rack(self.rack_zone, display.rack_size)
        self._scenery.show_meter(display.opening)
        if self.has_piles:
            self._scenery.show_pool(display.pool)
        self.pool_button.setVisible(self.has_piles and display.may_draw_from_pool)

    def anchor(self, source: str) -> QRectF | None:
        return self._scenery.top_of_pool() if source == POOL else super().anchor(source)

    def _need_of(self, display: Any) -> Need:
        """Behind a curtain there is no rack, and the board stays as it was."""
        was_few = self._scenery.layout.need.has_few_tiles
        return Need(
            display.table_size,
            display.rack_columns <= SHORT_RACK if display.zones.get(RACK) else was_few,
            has_meter=display.opening is not None,
            has_rack=not self.client.is_for_room,
            log_width=self.log_width,
        )

    def _lay_out(self, need: Need) -> None:
        layout = BoardLayout(QSizeF(self.size()), scale_of(self), need, text_scale_of(self))
        self._scenery.set_layout(layout)
        self._scenery.fit_table(self.table_zone)
        self.input.private_area = layout.private
        self.buttons.place(layout.buttons)
        has_hints = self.table.editors.hinter and need.has_rack
        tools = {TIDY: 1.0, REPLAY: 1.0} | ({HINT: 1.35} if has_hints else {})
        gap = 9 * layout.scale
        set_geometries(
            [self.buttons[name] for name in (*_SORTS, *tools)],
            split(layout.sorting, (1, 1, 1), gap, down=not layout.is_wide)
            + split(layout.tools, list(tools.values()), gap),
        )
        set_geometries(
            [self.status, self.pool_button, self.zoom_button],
            [layout.status, layout.pool, layout.zoom_out],
        )

    def _follow_zoom(self) -> None:
        self.zoom_button.setVisible(self.table_zone.zoom > 1)
