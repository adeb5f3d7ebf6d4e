"""What the mouse and the keyboard ask of whoever owns the pieces."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF
from PySide6.QtGui import QKeyEvent

from qtapp.core.display import Keys, Place
from qtapp.text.wording import WordedOutline


class DropPreview(NamedTuple):
    """Where pieces would be after a drop. Those that it leaves out stay where they are."""

    places: Mapping[int, Place]
    outlines: tuple[WordedOutline, ...] | None = None


class InputHandler(Protocol):
    """The scene moves no piece by itself: it reports, and then follows its models."""

    def pressed(self, key: int | None, point: QPointF) -> None:
        """Called on each press, before the scene acts on it."""

    def may_lift(self, keys: Keys) -> bool:
        """Whether these pieces can be picked up together."""

    def pieces_from(self, key: int) -> Keys:
        """A piece and those to its right that can come along."""

    def preview(self, keys: Keys, place: Place) -> DropPreview | None:
        """What a drop would do; None if the pieces may not go there."""

    def drop(self, keys: Keys, place: Place) -> None:
        """Move these pieces there. Called by a drag, two clicks or the keyboard."""

    def send(self, keys: Keys) -> None:
        """Send these pieces to their one obvious place."""

    def is_target(self, key: int) -> bool:
        """Whether a click on `key` says where the selection goes, rather than selecting anew."""

    def is_sent_by_click(self, key: int) -> bool:
        """Whether one click on `key` sends it, rather than selecting it."""

    def typed(self, event: QKeyEvent) -> bool:
        """Act on a key that means something in this game, and say whether it did."""

    def tapped(self, key: int) -> None:
        """Called when a piece is selected with a click."""
