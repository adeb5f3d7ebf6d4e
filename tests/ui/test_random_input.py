"""Random clicks, drags, keys and resizes, on every screen and in the middle of any animation.

pytest-qt fails a test on any exception in a slot, and on any warning from Qt.
`TABLEE_INPUTS=5000 TABLEE_SEED=7 pytest --timeout=0` goes on for longer.
"""

import os
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from qtapp.core.players import Pace, Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.storage.settings import SETTINGS
from qtapp.ui.scene.table_view import TableView
from qtapp.ui.screens.parts.player_chooser import view_of
from tests.histories import career, played
from tests.net.pupils import add_history, new_class
from tests.positions import QUATROPS, RUMMIKUB
from tests.records import (
    add_record,
)
from tests.ui.person import Person, click_key

INPUTS, SEED = int(os.environ.get("TABLEE_INPUTS", "120")), os.environ.get("TABLEE_SEED", "1")
Key, Modifier, Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
KEYS = [
    *[Key.Key_Space, Key.Key_Return, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down] * 3,
    *(Key.Key_Tab, Key.Key_Escape, Key.Key_Backspace, Key.Key_F1, Key.Key_F2, Key.Key_F10),
    *map(Key, b"0123456789+-*:"),
]
SHORTCUTS = [*map(Key, b"DDIIZYRGTKLP,"), Key.Key_Return, Key.Key_Return, Key.Key_Backspace]
SIZES = [(1024, 560), (1100, 700), (1300, 600)]


def table(game, *players, **options):
    setup = Setup(game, players, options, Pace.FAST)
    return lambda window: window.flows.new_games.start(setup, 1)


def looking_back(game, show):
    setup = Setup(game, (Player(), Player("expert")))
    return lambda window: show(window, setup, played(setup, 3))


def solved(game):
    def show(window):
        window.flows.solver.enter_table(
            game, game.coach().position(game.view(played(setup, 3, moves=9).state, 0))
        )
        window.current.solve_button.click()

    setup = Setup(game, (Player(), Player("expert")))
    return show


def for_each_game(game):
    return {
        "solo": table(game, Player(in_head=True), Player("expert")),
        "curtain": table(game, Player(), Player("casual"), Player(), rounds=2),
        "bots": table(game, Player("expert"), Player("expert")),
        "form": lambda window: window.flows.new_games.show_form(game),
        "lesson": lambda window: window.flows.learning.show_lesson(game, 3),
        "entry": lambda window: window.flows.solver.enter_table(game),
        "solution": solved(game),
        "end": looking_back(game, lambda window, *match: window.flows.tables.play(*match)),
        "review": looking_back(
            game, lambda window, *match: window.flows.learning.review(Record.of(*match))
        ),
    }


def at_school(show):
    def prepared(window):
        add_history(new_class(), 2)
        show(window)

    return prepared


def start_sprint(window):
    window.flows.network.classes.show_class()
    window.current.start_button.click()


SCREENS = {
    **{
        f"{game.name}-{name}": show
        for game in (RUMMIKUB, QUATROPS)
        for name, show in for_each_game(game).items()
    },
    "home": lambda window: window.go_home(),
    "saved": lambda window: window.flows.show_saved_games(),
    "settings": lambda window: window.flows.show_settings(),
    "puzzles": lambda window: window.flows.puzzles.show_choice(RUMMIKUB, view_of().person),
    "sprints": lambda window: window.flows.sprints.show_path(),
    "progress": lambda window: window.flows.learning.show_progress(),
    "class": at_school(lambda window: window.flows.network.classes.show_class()),
    "class-list": lambda window: window.flows.network.classes.show_class(),
    "class-sprint": at_school(start_sprint),
    "join": lambda window: window.flows.network.joining.show_form(),
    "lobby": lambda window: window.flows.new_games.start(
        Setup(RUMMIKUB, (Player(), Player("guest")))
    ),
}


def aim(top, source):
    """A piece, a button, or anywhere."""
    views = list(filter(TableView.isVisible, top.findChildren(TableView)))
    buttons = [each for each in top.findChildren(QAbstractButton) if each.isVisible()]
    luck = source.random()
    if views and luck < 0.5 and (keys := list(views[0].table_scene.places())):
        return views[0].mapTo(
            top, views[0].table_scene.rect_of(source.choice(keys)).center().toPoint()
        )
    if buttons and luck < 0.75 and (button := source.choice(buttons)).window() is top:
        return button.mapTo(top, button.rect().center())
    return QPoint(source.randrange(1, top.width()), source.randrange(1, top.height()))


def act(window, source):
    top = QApplication.activePopupWidget() or Person(window, None).sheet or window
    if isinstance(top, QFileDialog):
        top.reject()
        return
    handle, point = top.windowHandle(), aim(top, source)
    if not QRect(QPoint(), handle.size()).intersected(top.rect()).contains(point):
        return
    modifier = source.choice([Modifier.NoModifier] * 4 + [Modifier.ShiftModifier])
    mouse = handle, Button.LeftButton, modifier, point
    is_held = QApplication.mouseButtons() != Button.NoButton
    weights, actions = zip(
        (4, lambda: (QTest.mouseRelease if is_held else QTest.mouseClick)(*mouse)),
        (2, lambda: (QTest.mouseRelease if is_held else QTest.mouseDClick)(*mouse)),
        (4, lambda: (QTest.mouseRelease if is_held else QTest.mousePress)(*mouse)),
        (4, lambda: QTest.mouseMove(handle, point)),
        (7, lambda: click_key(handle, source.choice(KEYS), modifier)),
        (3, lambda: click_key(handle, source.choice(SHORTCUTS), Modifier.ControlModifier)),
        (
            1,
            lambda: QTest.wheelEvent(handle, QPointF(point), QPoint(0, source.choice((-120, 240)))),
        ),
        (0.5, lambda: window.resize(*source.choice(SIZES))),
        (1, lambda: QTest.qWait(source.randrange(60))),
        strict=True,
    )
    source.choices(actions, weights)[0]()


@pytest.mark.parametrize("name", SCREENS)
def test_no_input_raises_or_warns(me, name, monkeypatch):
    # Whatever is typed as an address, nothing is connected to.
    monkeypatch.setattr(me.window.flows.network.joining, "join", lambda *_, **__: None)
    monkeypatch.setattr("qtapp.net.listening.DEFAULT_PORT", 0)
    SETTINGS.change(pace=Pace.FAST)
    add_record("Zoé", career(5))
    source, window = Random(f"{SEED} {name}"), me.window
    next(action for action in window.actions() if action.text() == "Quit").setEnabled(False)
    for step in range(INPUTS):
        if step % 60 == 0:
            if popup := QApplication.activePopupWidget():
                popup.close()
            window.go_home()
            SCREENS[name](window)
        act(window, source)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
    while popup := QApplication.activePopupWidget():
        popup.close()
    QTest.mouseRelease(window.windowHandle(), Button.LeftButton, pos=QPoint(1, 1))
    assert window.current.isVisible()


def test_space_during_the_draw_for_who_starts_is_safe(me):
    table(RUMMIKUB, Player(), Player("beginner"))(me.window)
    for _ in range(2):
        me.key(Key.Key_Space)
    assert (len(me.sees("rack")), me.board.table_view.keyboard.held) == (14, ())
