"""What a hosted table needs of whoever lets its guests in: a host at home, or a server."""

from collections.abc import Callable, Collection
from typing import Any, Protocol

from PySide6.QtCore import SignalInstance

from qtapp.core.setup import Setup
from qtapp.net.messages import DisconnectReason
from qtapp.net.server import Device
from qtapp.net.web.look import PageLook


class TableHost(Protocol):
    """It is a `QObject`, and the parent of its `HostedTable`."""

    setup: Setup
    has_begun: bool
    close_reason: DisconnectReason
    receiver: Callable[[int, object], object]

    @property
    def changed(self) -> SignalInstance:
        """Who is present, or the setup."""

    @property
    def arrived(self) -> SignalInstance:
        """Carries a seat."""

    @property
    def visitors_changed(self) -> SignalInstance: ...

    @property
    def look(self) -> PageLook | None: ...

    @property
    def present(self) -> dict[int, Device]: ...

    @property
    def watchers(self) -> list[Device]: ...

    @property
    def browsers(self) -> Collection[int]:
        """The seats whose editors and results are kept at the table."""

    @property
    def hosting(self) -> dict[str, Any]:
        """What the saved game must hold to let the guests back in."""

    def send(self, seat: int, message: object) -> None: ...

    def set_setup(self, setup: Setup) -> None: ...

    def flush(self) -> None: ...
