"""Decides whose hand a screen shows, where several people share it."""

from collections.abc import Sequence
from typing import Any

from qtapp.core.snapshot import Snapshot


class Curtain:
    """One person always sees their hand. Of several, each sees it for their own turn only.

    In between the viewer is nobody, so a hidden hand is not merely covered but absent. One who has
    just drawn keeps the screen until they hand it over.
    """

    def __init__(self, seats: Sequence[int], onlooker: int | None, *, open_hands: bool) -> None:
        self._seats, self._hides = seats, len(seats) > 1 and not open_hands
        self.viewer = None if self._hides else next(iter(seats), onlooker)
        self.viewers = tuple(dict.fromkeys((self.viewer, *seats)))
        """Every value that `viewer` may take."""
        self.awaited: int | None = None
        """The person whose hand is behind the curtain."""
        self.is_handing_over = False

    def follow_move(self, now: Snapshot[Any]) -> None:
        before, seat = now.view_after(len(now.log) - 2), self.viewer
        has_drawn = before and seat is not None and now.view.counts[seat] > before.counts[seat]
        self.is_handing_over = len(self._seats) > 1 and bool(has_drawn)
        if self._hides and now.standing.is_round_over:
            self.viewer = None

    def pass_to(self, person: int | None) -> bool:
        """Once a move has been taken in. Returns whether that changes anything."""
        before = self.viewer, self.awaited
        if self.is_handing_over:
            return False
        if not self._hides:
            self.viewer = self.viewer if person is None else person
        elif person != self.viewer or person is None:
            self.viewer, self.awaited = None, person
        return (self.viewer, self.awaited) != before

    def lift(self) -> None:
        if self.awaited is not None:
            self.viewer, self.awaited = self.awaited, None
