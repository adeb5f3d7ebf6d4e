"""Starts the application, and ends it cleanly."""

import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMessageLogContext, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from qtapp import __version__
from qtapp.art.theme import apply_theme, load_typeface
from qtapp.core.errors import BadInput
from qtapp.games import GAMES
from qtapp.play.scheduler import stop_all_searches
from qtapp.storage.resources import resource_path
from qtapp.storage.settings import SETTINGS
from qtapp.text.language import install_translator
from qtapp.ui.exception_handler import ExceptionHandler, report_failed_start
from qtapp.ui.log_file import install_log_file, log_qt_message
from qtapp.ui.navigation.main_window import MainWindow
from qtapp.ui.registry import presentation_of
from qtapp.ui.system_alert import alert_without_qt

if TYPE_CHECKING:
    from qtapp.net.web.look import PageLook
    from qtapp.sprints.settings import Sprint

_BAD_INPUT = 2
_PIXMAP_CACHE_KB = 48 * 1024
_log = logging.getLogger(__name__)


class Application(QApplication):
    """Reports the files that macOS's Finder sends, which are not on the command line."""

    file_sent = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_sent.emit(Path(event.file()))
            return True
        return super().event(event)


def prepare(application: QApplication, language: str | None) -> None:
    application.setApplicationName("tablee")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("org.tablee.Tablee")
    application.setStyle("Fusion")
    # By default on macOS, Tab stops only at text fields.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    application.setWindowIcon(QIcon(str(resource_path("art/icon.svg"))))
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    load_typeface()
    load_settings(language)


def load_settings(language: str | None) -> None:
    SETTINGS.load(**{"language": language} if language else {})
    install_translator(SETTINGS.current.language)
    apply_theme(SETTINGS.current.theme, SETTINGS.current.felt)


def run(language: str | None, begin: Callable[[MainWindow], object]) -> int:
    """Open the window, hand it to `begin`, and return when it is closed."""
    application = _connect_to_display()
    install_log_file()
    try:
        prepare(application, language)
        window = MainWindow()
        window.show()
        application.file_sent.connect(window.open_file)
        begin(window)
    except BadInput:
        raise
    except Exception as error:
        _log.exception("The app could not start")
        report_failed_start()
        print(f"tablee: cannot start: {error!r}", file=sys.stderr)
        return _BAD_INPUT
    dismissed = ExceptionHandler(window).dismissed
    dismissed.connect(window.remake_table, Qt.ConnectionType.QueuedConnection)
    status = application.exec()
    stop_all_searches(application)
    return status


def self_test() -> list[str]:
    """What is missing or fails. With no display, the window is drawn in memory."""
    # It loads the whole app, which the home screen should not wait for.
    from qtapp.ui.self_test import failed_rounds, missing_parts  # noqa: PLC0415

    if not _has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = _connect_to_display()
    prepare(application, None)
    faults = [f"missing: {part}" for part in missing_parts()]
    if not faults:
        window = MainWindow()
        window.show()
        faults = list(failed_rounds(window))
        window.close()
    stop_all_searches(application)
    return faults


def worksheet(sprint: "Sprint", language: str | None, paper: str | None) -> bytes:
    """A PDF. It needs fonts, but no display."""
    # The home screen should not wait for the sprints to load.
    from qtapp.ui.screens.parts.worksheet import worksheet_pdf  # noqa: PLC0415

    if not _has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(_connect_to_display(), language)
    return worksheet_pdf(sprint, paper)


def page_looks() -> dict[str, "PageLook"]:
    """Those of the games that have one, for a server. Their pieces are drawn in memory."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(_connect_to_display(), "en")
    return {name: look for name, x in GAMES.items() if (look := presentation_of(x).page_look())}


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))


def _connect_to_display() -> Application:
    if not _has_display():
        raise BadInput("cannot open a window, as there is no display")
    messages: list[str] = []

    def handle_message(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, so no exception could get out.
            cause = f"cannot open a window: {messages[0].splitlines()[0]}"
            print(f"tablee: {cause}", file=sys.stderr, flush=True)
            alert_without_qt(cause)
            os._exit(_BAD_INPUT)

    qInstallMessageHandler(handle_message)
    application = Application(sys.argv[:1])
    qInstallMessageHandler(log_qt_message)
    return application
