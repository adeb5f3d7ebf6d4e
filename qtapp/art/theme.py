"""The colours of each theme and felt, and the typeface."""

from bisect import bisect_left
from dataclasses import asdict, dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QPainter,
    QPixmapCache,
    QRadialGradient,
)

from qtapp.storage.resources import resource_path

HAS_CONTRAST_HINT = hasattr(Qt, "ContrastPreference")
"""It came with Qt 6.10, which older Macs cannot run."""


@dataclass
class Theme:
    """Colours by their use, as #rrggbb or #aarrggbb. The defaults are the dark theme's."""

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
    edge: str = "#00000000"
    """Around a button."""
    emphasis: str = "#ffcb52"
    """The accent, where it is a line or a text."""
    focus: str = "#f7f3e8"
    icons: str = "on-dark"
    accent: str = "#ffcb52"
    accent_hover: str = "#ffd978"
    on_accent: str = "#2a2108"
    warning: str = "#ffb59f"
    alarm: str = "#a8322a"
    fault: str = "#f5372b"
    """Behind a set that is not right, and a player who may go out. White is written on it."""
    good: str = "#8ee6a1"
    mine: str = "#ffa81e"
    hint: str = "#4be06a"
    news: str = "#5eb3ff"
    selection: str = "#ff7ad9"


THEMES = {
    "dark": Theme(),
    "light": Theme(
        felt="#d3e8da", felt_edge="#a9cdb9", bar="#f7f3e8", panel="#fffdf6", shade="#55ffffff",
        veil="#80123c39", control="#a0ffffff", hover="#ffffffff", idle="#0c0c4a3c",
        line="#55123c39", text="#12302b", quiet="#2f544c", faint="#77123c39", emphasis="#6e4200",
        accent="#ffc338", warning="#8f2410", good="#0d5c28", alarm="#ffb0a0", mine="#f08400",
        hint="#12a53a", news="#1a7fe6", selection="#d926a9", icons="on-light", edge="#38123c39",
        focus="#12302b",
    ),
    "contrast": Theme(
        felt="#000000", felt_edge="#000000", bar="#000000", panel="#000000", shade="#18ffffff",
        veil="#dd000000", control="#28ffffff", hover="#48ffffff", line="#c0ffffff", edge="#a0a0a0",
        text="#ffffff", quiet="#ffffff", faint="#90ffffff", emphasis="#ffe600", accent="#ffe600",
        accent_hover="#fff27a", on_accent="#000000", warning="#ffb8a8", alarm="#8a0000",
        focus="#00e5ff",
    ),
}  # fmt: skip
THEME = Theme()
"""The one in use. It is changed in place, so read it when painting and not at import."""
WOOD = ("#966338", "#6a4323")
SEAT_COLOURS = ("#f08a5d", "#6fadf0", "#bd93ea", "#84cc91", "#f2cf5b", "#f08fb4")


_FELTS = {"blue": (212, 0.8), "wine": (345, 0.62), "slate": (215, 0.22)}
"""The hue that takes the place of green, and the share of its saturation that is kept."""
_FELT_HUES = range(140, 185)


def with_felt(theme: Theme, felt: str) -> Theme:
    """The theme, with every shade of its green felt in another colour that is just as bright."""
    if felt not in _FELTS:
        return theme
    shades = {
        name: _recoloured(QColor(value), *_FELTS[felt])
        for name, value in asdict(theme).items()
        if value[0] == "#" and QColor(value).hslHue() in _FELT_HUES and name not in ("good", "hint")
    }
    return replace(theme, **shades)


def _recoloured(colour: QColor, hue: int, share: float) -> str:
    def shade(lightness: int) -> QColor:
        return QColor.fromHsl(hue, round(colour.hslSaturation() * share), lightness, colour.alpha())

    lightness = bisect_left(
        range(255), _luminance(colour), key=lambda each: _luminance(shade(each))
    )
    return shade(lightness).name(QColor.NameFormat.HexArgb)


def _luminance(colour: QColor) -> float:
    weighted = (0.2126, colour.redF()), (0.7152, colour.greenF()), (0.0722, colour.blueF())
    return float(sum(weight * value**2.2 for weight, value in weighted))


def apply_theme(name: str, felt: str) -> None:
    """Use a theme by its name, or else the one that is closest to the system's."""
    hints = QGuiApplication.styleHints()
    if name not in THEMES:
        name = "light" if hints.colorScheme() == Qt.ColorScheme.Light else "dark"
        if (
            HAS_CONTRAST_HINT
            and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
        ):
            name = "contrast"
    vars(THEME).update(vars(with_felt(THEMES[name], felt)))
    QPixmapCache.clear()


def load_typeface() -> None:
    for path in sorted(resource_path("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def font(pixels: float, *, bold: bool = False) -> QFont:
    face = QFont("Nunito")
    face.setPixelSize(max(1, round(pixels)))
    face.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.DemiBold)
    return face


def paint_felt(painter: QPainter, rect: QRectF) -> None:
    light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.62)
    light.setColorAt(0, QColor(THEME.felt))
    light.setColorAt(1, QColor(THEME.felt_edge))
    painter.fillRect(rect, light)
