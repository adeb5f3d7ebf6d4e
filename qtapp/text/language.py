"""Chooses the language, and loads our translations and Qt's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtapp.storage.resources import resource_path
from qtapp.storage.settings import LANGUAGES

_other_language: ContextVar[str | None] = ContextVar("language", default=None)

# Qt's own French lacks the first two, and has names for the others that no keyboard bears.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QShortcut", "Return")
QT_TRANSLATE_NOOP("QShortcut", "Backspace")


def translate(context: str, text: str, comment: str | None = None, count: int = -1) -> str:
    """`lupdate` finds the strings to translate by this name."""
    if language := _other_language.get():
        return _translated(language, context, text, comment, count)
    return QCoreApplication.translate(context, text, comment, count)


@lru_cache(maxsize=4096)
def _translated(language: str, context: str, text: str, comment: str | None, count: int) -> str:
    """A class's pages ask for the same words thousands of times a second."""
    found = _translator(language).translate(context, text, comment, count)
    return (found or text).replace("%n", str(count))


def locale() -> QLocale:
    return QLocale(language) if (language := _other_language.get()) else QLocale()


def language_code() -> str:
    """Quicker than `locale`, for the key of a cache."""
    return _other_language.get() or QLocale().name()


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Put text into one of `LANGUAGES`, whatever that of the window."""
    token = _other_language.set(language)
    try:
        yield
    finally:
        _other_language.reset(token)


@cache
def _translator(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(language, str(resource_path("translations")))
    return translator


def install_translator(language: str) -> None:
    """Any other than ours means the system's. English too has a translation, for its plurals."""
    wanted = (language, *(name.partition("-")[0] for name in QLocale.system().uiLanguages()))
    language = next((name for name in wanted if name in LANGUAGES), LANGUAGES[0])
    application = QCoreApplication.instance()
    assert application is not None
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    QLocale.setDefault(QLocale(language))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (
        (f"qtbase_{language}", qt_folder),
        (language, str(resource_path("translations"))),
    ):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
