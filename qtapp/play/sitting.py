"""A sitting: one match at this computer, with its referee and its seat, saved as it goes."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from qtapp.core.fields import optional, whole_rows
from qtapp.core.layout import Cell
from qtapp.core.match import AnyMatch
from qtapp.core.players import Pace
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.play.library import GameFile
from qtapp.play.local import LocalSeat
from qtapp.play.referee import Referee

_DRAFT_DELAY_MS = 400
_SECONDS_BETWEEN_SAVES = 5
_log = logging.getLogger(__name__)


class Sitting(QObject):
    """A move is saved at once, before anything shows it. A draft or the clock, soon after."""

    saving_changed = Signal()

    def __init__(
        self,
        setup: Setup,
        match: AnyMatch,
        parent: QObject,
        extras: Mapping[str, Any] | None = None,
        file: GameFile | None = None,
    ) -> None:
        super().__init__(parent)
        self.setup, self.match = setup, match
        extras_given = extras is not None
        self._extras = extras = dict(extras or {})
        self.is_helped = optional(extras, "helped", False)
        self.is_saving = True
        self.board_state: Callable[[], Mapping[str, Any]] = lambda: optional(extras, "board", {})
        """What the board wants kept. Whoever shows the sitting replaces it."""
        self._file, self._is_given_up, self._is_closed = file, False, False
        layout = tuple(Cell(*row) for row in whole_rows(extras.get("layout")) if len(row) == 2)
        self.referee = Referee(match, setup.players, self, layout)
        self.referee.clock.shorten(optional(extras, "seconds_left", 0))
        self.referee.clock.ticked.connect(self._follow_clock)
        self._soon = QTimer(self, singleShot=True, interval=_DRAFT_DELAY_MS)
        self._soon.timeout.connect(self.save)
        # A file from elsewhere is only looked at, and enters the library with its first move.
        self._is_only_read = extras_given and not file
        self.referee.moved.connect(self._follow_move)
        self.seat = LocalSeat(self.referee, open_hands=setup.open_hands, hints=setup.hints)
        self.seat.hinted.connect(self._mark_helped)

    @property
    def deal_number(self) -> int | None:
        """It gives every hand away, so several people get it only at the end."""
        is_safe = len(self.setup.humans) <= 1 or self.match.standing.is_over
        return self.match.seed if is_safe and self.match.is_dealt else None

    @property
    def may_take_back(self) -> bool:
        return (
            len(self.setup.humans) == 1
            and self.referee.last_turn_of(self.setup.humans[0]) is not None
        )

    def is_kept_in(self, path: Path) -> bool:
        return self._file is not None and self._file.path.resolve() == path.resolve()

    def take_back(self) -> None:
        if self.may_take_back:
            self.is_helped = True
            self.referee.take_back(self.setup.humans[0])

    def set_pace(self, pace: Pace) -> None:
        self.setup = replace(self.setup, pace=pace)
        self.save_soon()

    def record(self) -> Record:
        extras = {
            **self._extras,
            "helped": self.is_helped,
            "given_up": self._is_given_up,
            "seconds_left": self.referee.clock.seconds_left,
            "layout": self.referee.layout,
            "board": self.board_state(),
        }
        return Record.of(self.setup, self.match, extras)

    def save(self) -> None:
        self._soon.stop()
        if self._is_closed or self._is_only_read or not self.match.is_dealt:
            return
        data, was_saving = self.record().to_bytes(), self.is_saving
        try:
            self._file = self._file or GameFile.new(self.match.game.name)
            self._file.write(data, finished=self._is_given_up or self.match.standing.is_over)
            self.is_saving = True
        except OSError as error:
            self.is_saving = False
            if was_saving:
                _log.warning("The game is not being saved: %s", error)
        if self.is_saving != was_saving:
            self.saving_changed.emit()

    def save_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def give_up(self) -> None:
        self._is_given_up = True
        self.close()

    def close(self) -> None:
        """Save for the last time, and stop the bots without waiting for them."""
        self.save()
        self._is_closed = True
        self.referee.close()
        if self._file:
            self._file.release()

    def _follow_move(self) -> None:
        self._is_only_read = False
        self.save()

    def _mark_helped(self) -> None:
        self.is_helped = True
        self.save()

    def _follow_clock(self) -> None:
        if (left := self.referee.clock.seconds_left) and left % _SECONDS_BETWEEN_SAVES == 0:
            self.save_soon()
