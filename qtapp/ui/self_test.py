"""Checks that an installed copy is whole, and lets the computer play a round of each game in it."""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from PySide6.QtGui import QFontDatabase, QIcon, QImageReader
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket
from PySide6.QtSvg import QSvgRenderer

from qtapp.core.errors import BadInput
from qtapp.core.players import GUEST, PORTRAITS, Pace, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.games.rummikub.notation import read_sets
from qtapp.games.rummikub.photo.reader import SAMPLE, read_photo, sets_in
from qtapp.learning.people import Person
from qtapp.net.host_config import HostConfig
from qtapp.net.web.page_files import RESOURCES
from qtapp.storage.resources import resource_path
from qtapp.storage.settings import SETTINGS
from qtapp.text.character_lines import LINES
from qtapp.text.language import install_translator
from qtapp.text.reactions import PLEASED, RUEFUL
from qtapp.ui.navigation.main_window import MainWindow
from qtapp.ui.registry import teaching_of
from qtapp.ui.widgets.sounds import Sound

_PICTURES = (
    "circle emblem erase heart icon joker redo remove signs speaker square star tick triangle"
)
_ICONS = "down minus minus-off plus plus-off"
_LICENCES = """FreeType GPL-3.0 HarfBuzz ICU LGPL-3.0 PCRE2 Python Tablee attrs cattrs idna ifaddr
    numpy onnxruntime pillow aiohttp llhttp charset-normalizer md4c
    openskill python-calamine segno xcb-util zeroconf"""
NEEDED = (
    *(f"art/{name}.svg" for name in _PICTURES.split()),
    *(f"art/portraits/{name}.svg" for name in PORTRAITS),
    *(f"art/portraits/{x}/{name}.svg" for x in (PLEASED, RUEFUL) for name in LINES),
    *(f"art/on-{ground}/{name}.svg" for ground in ("dark", "light") for name in _ICONS.split()),
    *(f"fonts/{name}" for name in ("Nunito-SemiBold.ttf", "Nunito-ExtraBold.ttf", "OFL.txt")),
    *(f"licences/{name}.txt" for name in _LICENCES.split()),
    *(f"sounds/{name}.wav" for name in Sound),
    *(name for name in RESOURCES.values() if name.startswith("web/")),
    *(f"photo/{name}" for name in ("finder.onnx", "namer.onnx", "sample.jpg", "CREDIT.txt")),
    "style.qss",
    "translations/en.qm",
    "translations/fr.qm",
)
_LIBRARIES = (
    "PySide6.QtWebSockets",
    "cattrs.strategies",
    "zeroconf",
    "aiohttp",
    "segno",
    "openskill.models",
    "charset_normalizer",
    "sqlite3",
    "python_calamine",
)
_TIMEOUT_MS = 120_000


def missing_parts() -> Iterator[str]:
    for name in NEEDED:
        path = resource_path(name)
        if not path.is_file() or not path.stat().st_size:
            yield name
        elif path.suffix == ".svg" and not QSvgRenderer(str(path)).isValid():
            yield f"a readable {name}"
    if "Nunito" not in QFontDatabase.families():
        yield "the typeface Nunito"
    if b"svg" not in [each.data() for each in QImageReader.supportedImageFormats()]:
        yield "Qt's plug-in for SVG images"
    # Only that plug-in makes an icon of no fixed size.
    if QIcon(str(resource_path("art/icon.svg"))).availableSizes():
        yield "Qt's plug-in for SVG icons"
    if not find_spec("PySide6.QtMultimedia"):
        yield "Qt's module for sound"
    for module in _LIBRARIES:
        try:
            import_module(module)
        except ImportError:
            yield module
    install_translator("fr")
    for context, text in (("QPlatformTheme", "Cancel"), ("Home", "Play")):
        if QCoreApplication.translate(context, text) == text:
            yield f"the French for {context}"
    install_translator(SETTINGS.current.language)


def failed_rounds(window: MainWindow) -> Iterator[str]:
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    SETTINGS.change(muted=True)
    window.flows.show_settings()
    window.flows.show_saved_games()
    window.flows.learning.show_progress()
    for name, game in GAMES.items():
        if teaching_of(game).lessons():
            window.flows.learning.show_lesson(game)
        if teaching_of(game).position_entry:
            window.flows.help_with(game)
            window.flows.solver.enter_table(game)
        window.flows.puzzles.show_choice(game, Person())
        window.flows.choices.show_circuit(game, Person())
        window.flows.new_games.show_form(game)
        setup = Setup(
            game,
            (Player(list(game.levels)[len(game.levels) // 2]),) * game.players[0],
            pace=Pace.INSTANT,
        )
        window.flows.tables.play(setup, setup.new_match(1))
        if not _plays_to_the_end(window):
            yield f"{name} did not come to its end"
    yield from _page_faults(window)
    yield from _photo_faults()
    yield from (f"unexpected error: {error!r}" for error in errors)


def _page_faults(window: MainWindow) -> Iterator[str]:
    """Open a table on loopback, and fetch the page from it."""
    game = next(iter(GAMES.values()))
    setup = Setup(game, (Player(GUEST),) * game.players[0])
    window.flows.network.hosting.open_lobby(setup, 1, HostConfig("127.0.0.1", 0, announces=False))
    assert window.flows.network.hosting.host is not None
    client, loop = QTcpSocket(), QEventLoop()
    client.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    client.errorOccurred.connect(loop.quit)
    client.connectToHost(*window.flows.network.hosting.host.addresses[0][:2])
    client.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    QTimer.singleShot(_TIMEOUT_MS, loop, loop.quit)
    loop.exec()
    if not bytes(client.readAll().data()).endswith(resource_path(RESOURCES["/"]).read_bytes()):
        yield "the page for phones is not served"


def _photo_faults() -> Iterator[str]:
    """A system that has no ONNX Runtime is told so, and passes. A frozen copy always has it."""
    try:
        photo = read_photo(resource_path("photo/sample.jpg").read_bytes(), resource_path("photo"))
    except BadInput as error:
        if getattr(sys, "frozen", False) or find_spec("onnxruntime"):
            yield str(error)
        else:
            print(f"note: {error}")
    else:
        if sorted(sets_in(photo)) != sorted(read_sets(SAMPLE)):
            yield "the sample photo is misread"


def _plays_to_the_end(window: MainWindow) -> bool:
    assert window.flows.tables.screen is not None
    board, loop = window.flows.tables.screen.board, QEventLoop()
    board.signals.presented.connect(lambda: loop.quit() if board.shown.standing.is_over else None)
    QTimer.singleShot(_TIMEOUT_MS, loop, loop.quit)
    loop.exec()
    window.repaint()
    return board.shown.standing.is_over
