"""Where the player's data lives: the platform's standard places, or all under `TABLEE_HOME`."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths

_Location = QStandardPaths.StandardLocation


def _place(name: str, location: QStandardPaths.StandardLocation) -> Path:
    if home := os.environ.get("TABLEE_HOME"):
        return Path(home) / name
    return Path(QStandardPaths.writableLocation(location)) / "tablee"


def settings_file() -> Path:
    return _place("config", _Location.GenericConfigLocation) / "settings.ini"


def data_folder() -> Path:
    return _place("data", _Location.GenericDataLocation)


def games_folder() -> Path:
    return data_folder() / "games"


def tickets_folder() -> Path:
    return data_folder() / "tickets"


def household_file() -> Path:
    return data_folder() / "household.sqlite3"


def classes_file() -> Path:
    return data_folder() / "classes.sqlite3"


def log_file() -> Path:
    return _place("state", _Location.GenericStateLocation) / "tablee.log"
