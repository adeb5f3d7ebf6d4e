"""Takes the manual's pictures from the running app: `python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtapp.core.players import Player
from qtapp.play.worker import stop_all_searches
from qtapp.ui.app import prepare
from qtapp.ui.window import Window
from tests.positions import quatrops, rummikub
from tests.ui.person import Person
from tests.ui.quatrops.cards import card, lay
from tests.ui.rummikub.tiles import after, tile

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def new_game(me):
    me.push(me.window.current.covers["rummikub"])
    me.push(me.window.current.seats.add_button)


def rummikub_turn(me):
    state = rummikub(
        "K1 K8 K12 R1 R3 Y4 Y6 Y12 B3 B5 B6 B7 B12",
        "K2 K5 K6 R12 Y13 B1",
        "K3 K4 K7 R13 Y3 Y5 B4 B8 J",
        table="K3-7, R11 B11 Y11 K11, Y1 Y2 J Y4, B9-13, R2 B2 K2, R5-10, K13 Y13 R13, R4 K4 B4",
        pool="Y7-11 R4-9 B1 B2 B3 K8 K9 K10",
    )
    me.sit(state, Player(), Player("expert"), Player("beginner"))
    me.drag(tile(me, "Y4"), after(me, tile(me, "B4", "table")))
    me.drag(tile(me, "B5"), ("table", 3, 8))
    me.drag(tile(me, "B6"), ("table", 3, 9))
    me.hold(tile(me, "B7"), me.board.table_zone.rect(3, 10.3).center() + QPointF(0, 22))


def quatrops_turn(me):
    me.sit(quatrops("3 7 18 24", "2 9 13", stock="1 4 5 6 8 10 12"), Player(), Player("beginner"))
    lay(me, "7", "+2", "×3", "−5")
    me.drag(card(me, "joker ÷", "draw"), ("line", 0, 4))
    me.push("2")


SCENES = {"new-game": new_game, "rummikub": rummikub_turn, "quatrops": quatrops_turn}


def main():
    application = QApplication(["pictures", "-platform", "offscreen"])
    prepare(application, "en")
    for name, scene in SCENES.items():
        window = Window()
        window.resize(1440, 900)
        window.show()
        QTest.qWaitForWindowActive(window)
        me = Person(window, None)
        scene(me)
        QTest.qWait(50)
        window.grab().save(str(FOLDER / f"{name}.png"))
        if window.table and me.board.felt.gestures.is_dragging:
            me.release()
        window.close()
    stop_all_searches(application)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEE_HOME"] = home
        main()
