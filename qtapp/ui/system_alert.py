"""Shows a message with the system's own means, when Qt cannot open a window."""

import shutil
import sys
from contextlib import suppress

# Qt does the translating, so without it both languages are shown.
_HEADING = "Tablée cannot start. / Tablée ne peut pas démarrer."
_WINDOWS_ERROR_ICON = 0x10
_PROGRAMS = (
    ("osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv)", "-e", "end run"),
    ("zenity", "--error", "--no-markup", "--text"),
    ("kdialog", "--error"),
    ("xmessage", "-center"),
    ("notify-send", "Tablée"),
)


def alert_without_qt(detail: str) -> None:
    """Does nothing in a terminal, where standard error is seen."""
    # Every start loads this module, and only a failed one needs these.
    import ctypes  # noqa: PLC0415
    import subprocess  # noqa: PLC0415

    if sys.stderr and sys.stderr.isatty():
        return
    text = f"{_HEADING}\n\n{detail}"
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Tablée", _WINDOWS_ERROR_ICON)
    elif program := next((each for each in _PROGRAMS if shutil.which(each[0])), None):
        with suppress(OSError, ValueError):
            subprocess.Popen([*program, text], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
