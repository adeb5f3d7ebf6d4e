"""The contract by which the screens show a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from qtapp.net.web.look import PageLook
from qtapp.table.client import Client
from qtapp.text.shared import GameText
from qtapp.ui.board.board import Board
from qtapp.ui.board.cover import Cover
from qtapp.ui.board.teaching import Teaching


class Rule(NamedTuple):
    """A paragraph of the rules. Its picture is a row of faces, with strings between them."""

    heading: str
    text: str
    picture: Sequence[object] = ()


class Presentation(ABC):
    """What is not abstract is optional."""

    has_arithmetic = False
    """A seat may choose "In my head"."""
    has_tidy_table = False
    """Its editor follows "Keep the table tidy"."""

    @abstractmethod
    def cover(self) -> Cover: ...

    @abstractmethod
    def text(self) -> GameText: ...

    @abstractmethod
    def board(self, client: Client, parent: QWidget) -> Board: ...

    def presets(self) -> Mapping[str, Mapping[str, object]]:
        """Sets of rule options that one click chooses, by their labels."""
        return {}

    def how_to_play(self) -> list[Rule]:
        return [Rule(self.cover().title, self.cover().tagline)]

    def typing_help(self) -> list[tuple[str, str]]:
        """The keys that only this game has, and what they do."""
        return []

    def leftovers(self, view: Any) -> Sequence[Sequence[object]]:
        """The faces that each seat still holds at the end of a round."""
        return ()

    def page_look(self) -> PageLook | None:
        """With one, and a wire, the game can be played from a browser."""
        return None

    def teaching(self) -> Teaching:
        return Teaching()
