"""Sound effects. With no audio device or no audio library, none is played."""

import logging
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QUrl

from qtapp.storage.resources import resource_path
from qtapp.storage.settings import SETTINGS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_log = logging.getLogger(__name__)


class Sound(StrEnum):
    """Each is a file under `resources/sounds`."""

    PICK_UP = "pick-up"
    PUT_DOWN = "put-down"
    YOUR_TURN = "your-turn"
    HURRY = "hurry"
    WIN = "win"
    LOSE = "lose"
    DEAL = "deal"
    REFUSAL = "refusal"
    CALL = "call"


@cache
def effects() -> dict[Sound, "QSoundEffect"]:
    """Loaded on first use, so that the home screen never waits for the audio system."""
    try:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect  # noqa: PLC0415
    except ImportError as error:
        _log.info("There is no sound: %s", error)
        return {}
    if not QMediaDevices.audioOutputs():
        return {}
    loaded = {sound: QSoundEffect(QCoreApplication.instance()) for sound in Sound}
    for sound, effect in loaded.items():
        effect.setSource(QUrl.fromLocalFile(resource_path(f"sounds/{sound}.wav")))
    return loaded


def sound(which: Sound) -> None:
    settings = SETTINGS.current
    if not settings.muted and settings.volume and (effect := effects().get(which)):
        # Loudness grows about as the square root of the amplitude.
        effect.setVolume((settings.volume / 100) ** 2)
        effect.play()
