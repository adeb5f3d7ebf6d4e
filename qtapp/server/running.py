"""Runs the server until it is told to stop."""

import gc
import logging
import signal
import sys
from collections.abc import Callable, Collection, Mapping
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QTimer

from qtapp.core.errors import BadInput
from qtapp.net.address import Address
from qtapp.net.host_config import HostConfig
from qtapp.net.web.look import PageLook
from qtapp.play.scheduler import stop_all_searches
from qtapp.server.household_key import server_folder
from qtapp.server.table_server import TableServer
from qtapp.storage.files import FileInUse, LockedFile
from qtapp.storage.household.database import HOUSEHOLD

_SIGNAL_MS = 200
"""Python hears a signal only while it runs, so a timer makes it run."""
_COLLECTING, _SWITCH_SECONDS = (20_000, 20, 100), 0.0005
_log = logging.getLogger(__name__)


def serve(
    config: HostConfig,
    looks: Mapping[str, PageLook],
    key: str,
    public_url: str | None,
    proxies: Collection[str],
    listening: Callable[[Address], object],
) -> None:
    """SIGTERM and Ctrl+C save every table, and tell the players. Raises `BadInput`."""
    application = QCoreApplication.instance()
    assert application is not None
    try:
        lock = LockedFile(server_folder() / "server")
    except FileInUse:
        raise BadInput("another tablee serve is using this data folder") from None
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    sys.excepthook = _log_failure
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: QTimer.singleShot(0, application.quit))
    with lock:
        server = TableServer(config, looks, key, application, public_url, proxies)
        timer = QTimer(application, interval=_SIGNAL_MS)
        timer.timeout.connect(lambda: None)
        timer.start()
        # A full collection of a hundred tables' objects would hold up every answer.
        gc.freeze()
        gc.set_threshold(*_COLLECTING)
        # The web server's thread waits this long for the interpreter, after each read and write.
        sys.setswitchinterval(_SWITCH_SECONDS)
        listening(Address(config.bind, server.config.port or 0))
        application.exec()
        server.close()
        stop_all_searches(application)
        HOUSEHOLD.back_up()


def _log_failure(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """One table's failure must not stop the others."""
    _log.error("Something failed", exc_info=(kind, error, trace))
