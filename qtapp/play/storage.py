"""Writes files so that a crash or a full disk leaves the old one whole, and sets bad ones aside."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, or raise `OSError` and leave it as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = QSaveFile(str(path))
    is_written = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
    if not (is_written and file.flush() and file.commit()):
        raise OSError(file.errorString())


def set_aside(path: Path) -> Path | None:
    """Move a file into a `damaged` folder beside it. Returns where, unless it cannot be moved."""
    folder = path.parent / "damaged"
    names = (f"{path.stem}{f'-{copy}' * (copy > 1)}{path.suffix}" for copy in count(1))
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
        return path.rename(folder / next(name for name in names if not (folder / name).exists()))
    return None
