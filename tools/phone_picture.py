"""Takes the picture of the phones' page, in Chromium: `python -m tools.phone_picture`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from tests.page.phone import Browser, Phone, piece, seat_phones
from tests.positions import QUATROPS, RUMMIKUB, quatrops, rummikub

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "phones.png"
SCENES = (
    (
        RUMMIKUB,
        rummikub(
            "K1 K2 K9 R7 R11 B1 B2 B4 Y8 Y13 J", "Y1 Y2 Y3 K5 K6", table="R4 R5 R6, K12 R12 B12"
        ),
        [(piece("red 7"), piece("red 6", "table"))],
    ),
    (
        QUATROPS,
        quatrops("3 7 9 13", "9 4 2"),
        [(piece("7", "hand"), "[data-name=line]"), (piece("+2", "draw"), "[data-name=line]")],
    ),
)


def take(window, browser, folder):
    sheet = Image.new("RGBA", (744, 640))
    for number, (game, state, drags) in enumerate(SCENES):
        window.go_home()
        phone = Phone(browser)
        setup = Setup(game, (Player("guest"), Player("casual")), {}, Pace.INSTANT)
        seat_phones(window, [phone], setup, Match(game, state.rules, 2, 1, state))
        for source, goal in drags:
            phone.drag(source, goal)
        phone.run(phone.page.wait_for_timeout, 500)
        phone.picture(folder / "one.png")
        with Image.open(folder / "one.png") as one:
            sheet.paste(one, (384 * number, 0))
    sheet.save(PICTURE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TABLEE_HOME"] = temporary
        application = QApplication(["pictures", "-platform", "offscreen"])
        prepare(application, "en")
        window, browser = MainWindow(), Browser()
        take(window, browser, Path(temporary))
        browser.close()
        window.close()
