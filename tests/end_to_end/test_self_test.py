import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from qtapp.ui.self_test import NEEDED

ROOT = Path(__file__).parents[2]


def test_self_test_knows_every_resource():
    """Translations and the page's modules are sources, from which what ships is built."""
    sources = {*(ROOT / "resources/web").rglob("*.js")} - {ROOT / "resources/web/page.js"}
    files = (x for x in {*(ROOT / "resources").rglob("*.*")} - sources if x.suffix != ".ts")
    assert sorted(NEEDED) == sorted(
        path.relative_to(ROOT / "resources").as_posix() for path in files
    )


def test_shipped_licence_is_the_projects():
    assert (ROOT / "resources/licences/Tablee.txt").read_text() == (ROOT / "LICENSE").read_text()


def test_self_test_passes_and_leaves_the_players_data_alone(private_home):
    result = subprocess.run(
        [sys.executable, "-m", "qtapp", "self-test"], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout, private_home.exists()) == (
        0,
        "self-test passed\n",
        False,
    )


@pytest.mark.parametrize(
    "lost", ["fonts/Nunito-SemiBold.ttf", "art/joker.svg", "sounds/win.wav", "translations/fr.qm"]
)
def test_self_test_names_a_missing_resource(tmp_path, lost):
    for folder in ("qtapp", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "resources" / lost).unlink()
    command = [sys.executable, "-m", "qtapp", "self-test"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert f"missing: {lost}" in result.stderr


def test_game_sent_by_the_finder_is_opened():
    script = f"""
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from qtapp.ui import app

class MainWindow(app.MainWindow):
    def show(self):
        sent = QFileOpenEvent(QUrl.fromLocalFile({str(ROOT / "tests/samples/quatrops-1.tablee")!r}))
        app.QApplication.postEvent(app.QApplication.instance(), sent)

    def open_file(self, path):
        super().open_file(path)
        print(self.flows.tables.screen.table.game.name)
        app.QApplication.exit()

app.MainWindow = MainWindow
app.run(None, lambda window: None)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
        == "quatrops\n"
    )
