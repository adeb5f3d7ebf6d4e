"""The one player of frames, for a move and a replay alike, on any screen."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto

from qtapp.core.display import Display, Message, Scope
from qtapp.core.editor_parts import Frame
from qtapp.core.gestures import HINT
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler, Timer

UNTIL_SKIPPED = math.inf
"""The time of a frame that stays until the player does something."""


class Showing(Enum):
    """What the frames show."""

    MOVE = auto()
    REPLAY = auto()


class FramePlayer:
    """It calls `changed` for each frame that comes, and `ended` after the last."""

    def __init__(
        self,
        scheduler: Scheduler,
        changed: Callable[[], object],
        ended: Callable[[Showing], object],
    ) -> None:
        self.cued: Notifier[[Message]] = Notifier()
        self.frame: Frame | None = None
        self.showing: Showing | None = None
        self._changed, self._ended, self._factor = changed, ended, 1.0
        self._frames: deque[Frame] = deque()
        self._timer = Timer(scheduler, self._advance)

    def play(self, showing: Showing, frames: Iterable[Frame], factor: float) -> None:
        """Replace whatever is playing. With a `factor` of 0, only the cues come."""
        self.showing, self._frames, self._factor = showing, deque(frames), factor
        self._advance()

    def skip(self) -> None:
        if self.showing:
            self.play(self.showing, self._frames, 0)

    def stop(self) -> None:
        """Without calling anything."""
        self._timer.stop()
        self.frame = self.showing = None

    def over(self, live: Display) -> Display:
        """The present frame, over the display that it stands in for. No turn can be played."""
        if not (shown := self.frame and self.frame.display):
            return live
        taken = {piece.key for pieces in shown.zones.values() for piece in pieces}
        zones = {
            name: tuple(piece for piece in pieces if piece.key not in taken)
            for name, pieces in live.zones.items()
        }
        turn = {name: x for name, x in shown.commands.items() if x.scope is Scope.TURN}
        turn |= {HINT: live.commands[HINT]} if HINT in live.commands else {}
        commands = {name: x._replace(is_enabled=False, why_not=None) for name, x in turn.items()}
        commands |= {name: x for name, x in live.commands.items() if x.scope is not Scope.TURN}
        order = {**live.commands, **commands}
        commands = {name: commands[name] for name in order if name in commands}
        return replace(shown, zones={**zones, **shown.zones}, commands=commands, notice=live.notice)

    def _advance(self) -> None:
        self._timer.stop()
        while self._frames:
            frame = self._frames.popleft()
            is_shown = frame.display is not None and self._factor > 0
            if frame.cue and (is_shown or frame.display is None):
                self.cued.emit(frame.cue)
            if is_shown:
                self.frame = frame
                if frame.ms != UNTIL_SKIPPED:
                    self._timer.start(frame.ms * self._factor / 1000)
                self._changed()
                return
        showing = self.showing
        self.stop()
        if showing:
            self._ended(showing)
