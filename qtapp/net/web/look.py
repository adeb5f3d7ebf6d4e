"""The contract by which a game looks on the page as it does in the window."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Protocol

from qtapp.net.web.content import CommandGroup, PageFact, PageZone
from qtapp.text.shared import GameText


class PageLook(Protocol):
    """Each method answers in the language that is in force, as `in_language` sets it."""

    is_read_aloud: bool

    @property
    def text(self) -> GameText: ...

    @property
    def title(self) -> str: ...

    @property
    def presets(self) -> Mapping[str, Mapping[str, object]]:
        """The game's rule sets, by name."""

    def zones(self, display: Any) -> Sequence[PageZone]: ...

    def facts(self, display: Any) -> Sequence[PageFact]: ...

    def question(self, display: Any) -> str:
        """The sum that the last message asks, with the answer that is being typed."""

    def group_of(self, command: str) -> CommandGroup: ...

    def leftovers(self, view: Any) -> Sequence[Sequence[Hashable]]: ...

    def picture(self, face: Hashable) -> str:
        """The address of a piece's picture, which is then among `pictures`."""

    @property
    def pictures(self) -> Mapping[str, bytes]: ...

    def colours(self) -> str:
        """The themes, as a style sheet of variables."""
