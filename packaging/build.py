"""Builds this platform's installer into `dist/`: `python3 run.py package`."""

import runpy
import subprocess
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtapp import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PLATFORMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def draw_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    renderer = QSvgRenderer(str(ROOT / "resources" / "art" / "icon.svg"))
    for side in (32, 48, 64, 128, 256, 512):
        image = QImage(side, side, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            renderer.render(painter)
        image.save(str(folder / f"{side}.png"))
    with Image.open(folder / "512.png") as largest:
        largest.save(folder / "tablee.ico")
        largest.save(folder / "tablee.icns")


def freeze() -> None:
    places = ["--distpath", str(BUILD / "app"), "--workpath", str(BUILD / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places]
    subprocess.run([*command, str(HERE / "tablee.spec")], check=True)


if __name__ == "__main__":
    if sys.platform not in PLATFORMS:
        sys.exit(f"There is no installer for {sys.platform}.")
    draw_icons(BUILD / "icons")
    freeze()
    DIST.mkdir(exist_ok=True)
    wrap = runpy.run_path(str(HERE / PLATFORMS[sys.platform] / "wrap.py"))["wrap"]
    for made in wrap(ROOT, __version__):
        print(f"{made.relative_to(ROOT)}: {made.stat().st_size / 1e6:.1f} MB")
