"""Reads text aloud, where the system has a voice for the player's language."""

import logging
import sys
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLibrary

from qtapp.text.language import locale
from qtapp.text.numbers import spoken

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_RATE = -0.15
"""A little slower than for an adult."""
_log = logging.getLogger(__name__)


@cache
def engine() -> "QTextToSpeech | None":
    """Loaded on first use, so that the home screen never waits for it."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech  # noqa: PLC0415
    except ImportError as error:
        _log.info("There is no speech: %s", error)
        return None
    if sys.platform == "linux" and not QLibrary("speechd", 2).load():
        _log.info("There is no speech: Speech Dispatcher is not installed")
        return None
    speech = QTextToSpeech(QCoreApplication.instance())
    return None if speech.engine() == "mock" else speech


def has_voice() -> bool:
    speech = engine()
    return bool(speech and locale().language() in (x.language() for x in speech.availableLocales()))


def say(text: str) -> None:
    """It cuts short what was being said."""
    if (speech := engine()) and has_voice():
        if speech.locale().language() != locale().language():
            own = (x for x in speech.availableLocales() if x.language() == locale().language())
            speech.setLocale(max(own, key=lambda each: each == locale()))
        speech.setRate(_RATE)
        speech.say(spoken(text))
