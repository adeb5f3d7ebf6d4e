"""What becomes of an error that nobody expected: the log gets it, and the player a calm word."""

import logging
import sys
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qtapp import __version__
from qtapp.play.places import log_file
from qtapp.ui.felt.widgets import Label
from qtapp.ui.screens.sheet import Sheet

translate = QCoreApplication.translate

_LOG_BYTES = 500_000
_OLD_LOGS = 2
_log = logging.getLogger(__name__)


@cache
def _rotating_file(path: Path) -> logging.Handler:
    from logging.handlers import RotatingFileHandler

    path.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(path, "a", _LOG_BYTES, _OLD_LOGS, "utf-8", errors="replace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    return handler


class LogFile(logging.Handler):
    """Opened when there is first something to say. Where it cannot be, that is dropped."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            _rotating_file(log_file()).handle(record)


def keep_log() -> None:
    logging.raiseExceptions = False
    logging.getLogger("qtapp").addHandler(LogFile())


class Mishaps(QObject):
    """Takes over `sys.excepthook`. One sheet shows at a time, however many errors follow."""

    passed = Signal()
    """The player has read of one, and wants to go on."""
    _happened = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.sheet: Sheet | None = None
        # Queued, as the error may come from the middle of painting.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch

    def _catch(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        _log.error("Unexpected error", exc_info=error)
        self._happened.emit(f"Tablée {__version__}\n{''.join(traceback.format_exception(error))}")

    def _tell(self, details: str) -> None:
        if self.sheet:
            return
        text = translate(
            "Mishaps", "It is not your fault, and you can go on. The details help us to mend it."
        )
        title = translate("Mishaps", "Something went wrong")
        self.sheet = Sheet(self._window, title, Label(text, "lead", wraps=True))
        self.sheet.offer(
            translate("Mishaps", "Copy the details"),
            lambda: QGuiApplication.clipboard().setText(details),
        )
        self.sheet.offer(translate("Mishaps", "Go on"), kind="primary").lay_down()
        self.sheet.closed.connect(self._forget)

    def _forget(self) -> None:
        self.sheet = None
        self.passed.emit()
