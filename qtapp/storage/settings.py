"""The player's settings. Each change is written at once."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from qtapp.core.errors import BadInput
from qtapp.core.options import Choice, Flag, Option, Whole
from qtapp.core.players import Pace
from qtapp.storage.settings_file import read_setting, write_setting

SYSTEM = "system"
LANGUAGES = ("en", "fr")
THEMES = ("light", "dark", "contrast")
FELTS = ("green", "blue", "wine", "slate")
TILE_SETS = ("ivory", "white", "wood", "frost")

TEXT_SIZES = (100, 125, 150, 175, 200)
"""In per cent."""
_OPTIONS: tuple[Option, ...] = (
    Choice("language", (SYSTEM, *LANGUAGES)),
    Choice("theme", (SYSTEM, *THEMES)),
    Flag("large_pieces"),
    Whole("text_size", TEXT_SIZES[0], TEXT_SIZES[-1]),
    Flag("reduce_motion"),
    Flag("tidy_table"),
    Choice("felt", FELTS),
    Choice("tiles", TILE_SETS),
    Flag("reactions"),
    Flag("muted"),
    Flag("read_aloud"),
    Whole("volume", 0, 100),
    Choice("pace", tuple(Pace)),
)


@dataclass(frozen=True)
class Settings:
    """The value of each setting."""

    language: str = SYSTEM
    theme: str = SYSTEM
    large_pieces: bool = False
    reduce_motion: bool = False
    muted: bool = False
    volume: int = 60
    pace: Pace = Pace.NORMAL
    tidy_table: bool = False
    reactions: bool = True
    felt: str = FELTS[0]
    tiles: str = TILE_SETS[0]
    text_size: int = TEXT_SIZES[0]
    read_aloud: bool = False


class SettingsStore(QObject):
    """Holds the settings of the whole app. Its one instance is `SETTINGS`."""

    changed = Signal(object)
    """Carries the settings as they were before."""

    def __init__(self) -> None:
        super().__init__()
        self.current = Settings()

    def load(self, **overrides: Any) -> None:
        """A value that cannot be read gives way to the usual one. Overrides are not remembered."""
        self.current = Settings()
        for option in _OPTIONS:
            try:
                value: Any = option.read(read_setting(f"preferences/{option.key}"))
            except BadInput:
                continue
            self.current = replace(self.current, **{option.key: value})
        self.current = replace(self.current, **overrides)

    def reload(self) -> None:
        """After the file has been replaced."""
        before = self.current
        self.load()
        self.changed.emit(before)

    def change(self, **changes: Any) -> None:
        before, self.current = self.current, replace(self.current, **changes)
        for key in changes:
            write_setting(f"preferences/{key}", str(asdict(self.current)[key]))
        if self.current != before:
            self.changed.emit(before)


SETTINGS = SettingsStore()
