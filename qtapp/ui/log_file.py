"""The log file, which is opened only when there is something to write."""

import logging
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType

from qtapp.storage.paths import log_file

_LOG_BYTES = 500_000
_OLD_LOGS = 2
_HARMLESS = "wildcard call disconnects from destroyed signal of QTcpSocket"
"""Qt 6.9 says this of its own WebSocket code, at each connection that fails."""


@cache
def _rotating_file(path: Path) -> logging.Handler:
    # Most runs log nothing, and the home screen should not wait for it.
    from logging.handlers import RotatingFileHandler  # noqa: PLC0415

    path.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(path, "a", _LOG_BYTES, _OLD_LOGS, "utf-8", errors="replace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    return handler


class LogFile(logging.Handler):
    """Opened when there is first something to say. Where it cannot be, that is dropped."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            _rotating_file(log_file()).handle(record)


def install_log_file() -> None:
    logging.raiseExceptions = False
    logging.getLogger("qtapp").addHandler(LogFile())


def log_qt_message(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    """What Qt says only for information, such as its version of FFmpeg, is not written."""
    is_news = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) or _HARMLESS in message
    logging.getLogger(__name__).log(logging.INFO if is_news else logging.WARNING, "Qt: %s", message)
