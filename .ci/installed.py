"""Opens an installed copy in French, and fails unless it has found its resources."""

import sys

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QLabel

from qtapp.ui.app import prepare
from qtapp.ui.felt.assets import asset
from qtapp.ui.window import Window

application = QApplication([])
prepare(application, "fr")
window = Window()
assert asset("art/joker.svg").is_relative_to(sys.prefix)
assert asset("art/joker.svg").is_file()
assert "Nunito" in QFontDatabase.families()
assert "2 à 6 joueurs" in [label.text() for label in window.findChildren(QLabel)]
assert not window.grab().isNull()
