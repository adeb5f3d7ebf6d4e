"""What a game adds to the network protocol: its types, and the checks on a peer's data."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from qtapp.core.codec import Codec
from qtapp.core.layout import Layout
from qtapp.core.snapshot import SharedDraft


@dataclass(frozen=True)
class Wire:
    """Each check raises `BadInput` for what no round of the game could hold."""

    codec: Codec
    view: Any
    event: Any
    move: Any
    """The type of the moves that a player may choose."""
    draft: Any
    """The type of what the player in turn has laid out, for all to see."""
    check_view: Callable[[Any, Layout], None]
    check_event: Callable[[Any, range], None]
    """Takes the seats of the table too."""
    check_draft: Callable[[Any, Layout, Any], None]
    """Takes the view of the player in turn, or of one who watches."""
    public_draft: Callable[[Any], Any] = lambda draft: draft
    """A draft without what others must not see."""

    def read_draft(self, data: object, layout: Layout, view: Any) -> SharedDraft:
        """What a peer has laid out, as others may see it. Raises `BadInput`."""
        pieces = self.codec.read(data, self.draft)
        self.check_draft(pieces, layout, view)
        return SharedDraft(self.public_draft(pieces), layout)


def without_unused(rules: Any, later: Collection[str]) -> dict[str, object]:
    """Rules as they are sent. A guest refuses an unknown option, even at its usual value."""
    usual = type(rules)()
    return {k: v for k, v in vars(rules).items() if k not in later or v != getattr(usual, k)}
