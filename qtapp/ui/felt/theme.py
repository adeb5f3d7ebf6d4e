"""Colours, the typeface, and how large things are in a window of a given size."""

import re
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QRadialGradient

from qtapp.ui.felt.assets import asset

SMALLEST_WINDOW = QSize(1024, 640)
_DESIGN_WINDOW = QSize(1440, 900)
_SMALLEST_SCALE = 0.8


@dataclass(frozen=True)
class Theme:
    """Colours by their use, as #rrggbb or #aarrggbb."""

    felt: str = "#1f6d62"
    felt_edge: str = "#103f3b"
    bar: str = "#0c2e2c"
    panel: str = "#123c39"
    shade: str = "#40000000"
    veil: str = "#99041514"
    control: str = "#24ffffff"
    hover: str = "#3affffff"
    idle: str = "#0fffffff"
    line: str = "#38ffffff"
    text: str = "#f7f3e8"
    quiet: str = "#b4d2cb"
    faint: str = "#66ffffff"
    accent: str = "#ffcb52"
    accent_hover: str = "#ffd978"
    on_accent: str = "#2a2108"
    warning: str = "#ffb59f"
    alarm: str = "#a8322a"
    good: str = "#8ee6a1"
    mine: str = "#ffa81e"
    hint: str = "#4be06a"
    news: str = "#5eb3ff"
    selection: str = "#ff7ad9"


THEME = Theme()
SEAT_COLOURS = ("#f08a5d", "#6fadf0", "#bd93ea", "#84cc91", "#f2cf5b", "#f08fb4")


def load_typeface() -> None:
    for path in sorted(asset("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def font(pixels: float, *, bold: bool = False) -> QFont:
    face = QFont("Nunito")
    face.setPixelSize(max(1, round(pixels)))
    face.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.DemiBold)
    return face


def scale_for(window: QSize) -> float:
    """How much larger than designed to draw. It goes by tenths, as restyling is slow."""
    fit = min(window.width() / _DESIGN_WINDOW.width(), window.height() / _DESIGN_WINDOW.height())
    return max(_SMALLEST_SCALE, int(fit * 10) / 10)


def style_sheet(scale: float) -> str:
    source = re.sub(r"/\*.*?\*/", "", asset("style.qss").read_text(encoding="utf-8"))
    scaled = re.sub(r"(\d+)px", lambda size: f"{round(int(size[1]) * scale)}px", source)
    return Template(scaled).substitute(asdict(THEME), art=asset("art").as_posix())


def paint_felt(painter: QPainter, rect: QRectF) -> None:
    light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.62)
    light.setColorAt(0, QColor(THEME.felt))
    light.setColorAt(1, QColor(THEME.felt_edge))
    painter.fillRect(rect, light)
