"""Finding tables nearby, by mDNS. `zeroconf` blocks, so it lives in a thread of its own."""

import logging
from collections.abc import Callable, Mapping
from threading import Event, Thread
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from zeroconf import (
    Error,
    InterfaceChoice,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.net.address import EVERYWHERE, PORTS, Address, is_loopback
from qtapp.net.messages import PROTOCOL

SERVICE = "_tablee._tcp.local."
MOST_TABLES = 20
MOST_ADDRESSES = 8
_POLL_MS = 300
_QUERY_MS = 1000
_log = logging.getLogger(__name__)


class NearbyTable(NamedTuple):
    """A table that announces itself. None of it is verified."""

    table: str
    game: str
    host: str
    address: Address
    others: tuple[Address, ...] = ()
    """Its other addresses, of which a guest may be able to reach only one."""


class _ZeroconfThread(QObject):
    """Runs a job beside zeroconf until `stop`. On loopback there is nobody to find."""

    def __init__(self, bind: str, job: Callable[[Zeroconf], None], parent: QObject) -> None:
        super().__init__(parent)
        self._stopped = stopped = Event()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)
        self.destroyed.connect(lambda: stopped.set())
        if not is_loopback(bind):
            Thread(target=self._run, args=(bind, job), name="discovery").start()

    def stop(self) -> None:
        """Withdraw from the network, without waiting for the thread to end."""
        self._stopped.set()

    def _run(self, bind: str, job: Callable[[Zeroconf], None]) -> None:
        try:
            with Zeroconf(
                InterfaceChoice.All if bind in (EVERYWHERE, "::") else [bind]
            ) as zeroconf:
                job(zeroconf)
        except (Error, OSError, RuntimeError, ValueError) as error:
            _log.warning("Tables cannot be found on this network: %r", error)


class TableAnnouncer(_ZeroconfThread):
    """Announces one table."""

    def __init__(self, bind: str, table: NearbyTable, parent: QObject) -> None:
        self._table = table
        super().__init__(bind, self._announce, parent)

    def _announce(self, zeroconf: Zeroconf) -> None:
        table = self._table
        info = ServiceInfo(
            SERVICE,
            f"{table.table}.{SERVICE}",
            port=table.address.port,
            properties={
                "protocol": str(PROTOCOL),
                "game": table.game,
                "host": table.host,
                "first": table.address.host,
            },
            server=f"tablee-{table.table}.local.",
            parsed_addresses=[address.host for address in (table.address, *table.others)],
        )
        # The name is random, so there is no need to spend a second asking whether it is taken.
        zeroconf.register_service(info, cooperating_responders=True)
        self._stopped.wait()


class TableBrowser(_ZeroconfThread):
    """Keeps the list of tables nearby."""

    changed = Signal()

    def __init__(self, bind: str, parent: QObject) -> None:
        self.tables: list[NearbyTable] = []
        self._seen: list[NearbyTable] = []
        """The thread replaces it whole, and the timer looks at it, so neither needs a lock."""
        super().__init__(bind, self._browse, parent)
        timer = QTimer(self, interval=_POLL_MS)
        timer.timeout.connect(self._poll)
        timer.start()

    def _poll(self) -> None:
        if self._seen != self.tables:
            self.tables = self._seen
            self.changed.emit()

    def _browse(self, zeroconf: Zeroconf) -> None:
        found: dict[str, NearbyTable] = {}

        def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
            found.pop(name, None)
            if state_change is not ServiceStateChange.Removed and len(found) < MOST_TABLES:
                try:
                    info = zeroconf.get_service_info(SERVICE, name, _QUERY_MS)
                except Error:
                    return
                if info and (table := _nearby(name, info)):
                    found[name] = table
            self._seen = sorted(found.values())

        with ServiceBrowser(zeroconf, SERVICE, handlers=[on_change]):
            self._stopped.wait()


def _nearby(name: str, info: ServiceInfo) -> NearbyTable | None:
    properties: Mapping[str, str | None] = info.decoded_properties
    hosts = sorted(
        info.parsed_addresses(),
        key=lambda host: (host != properties.get("first"), not host.startswith("192.168.")),
    )
    if not hosts or info.port is None or info.port not in PORTS:
        return None
    game, host = (plain_name(properties.get(key) or "")[:LONGEST_NAME] for key in ("game", "host"))
    first, *others = (Address(each, info.port) for each in hosts[:MOST_ADDRESSES])
    return NearbyTable(name.partition(".")[0], game, host, first, tuple(others))
