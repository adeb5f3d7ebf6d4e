"""The widgets' style sheet, and how large things are in a window of a given size."""

import re
from dataclasses import asdict
from string import Template

from PySide6.QtCore import QSize

from qtapp.art.theme import THEME
from qtapp.storage.resources import resource_path

TOUCH_SIZE = 44
"""The least size of anything that is to be pressed, in pixels."""
SMALLEST_WINDOW = QSize(1024, 560)
_DESIGN_WINDOW = QSize(1440, 900)
_TIGHTEST_WINDOW = QSize(1280, 700)
"""The smallest in which every screen fits at scale 1."""
_SMALLEST_SCALE = 0.8
_PLAIN_TEXT = 20


def scale_for(window: QSize, text_size: float = 1) -> tuple[float, float]:
    """How much larger than designed to draw, and how much larger again to write.

    For a larger `text_size`, everything grows as far as the window allows, and then text alone.
    The scale goes by tenths, as restyling is slow.
    """

    def fitted(design: QSize) -> float:
        fit = min(window.width() / design.width(), window.height() / design.height())
        return max(_SMALLEST_SCALE, int(fit * 10) / 10)

    wanted = fitted(_DESIGN_WINDOW) * text_size
    scale = min(wanted, fitted(_TIGHTEST_WINDOW))
    return scale, round(wanted / scale, 2)


def style_sheet(scale: float, text_factor: float = 1) -> str:
    def font_size(found: re.Match[str]) -> str:
        """Headings gain as many pixels as plain text does, and no more."""
        size = int(found[1])
        return f"font-size: {round(size + min(size, _PLAIN_TEXT) * (text_factor - 1))}px"

    source = re.sub(r"/\*.*?\*/", "", resource_path("style.qss").read_text(encoding="utf-8"))
    source = re.sub(r"font-size: (\d+)px", font_size, source)
    source = re.sub(r"(\d+)tx", lambda size: f"{round(int(size[1]) * text_factor)}px", source)
    scaled = re.sub(r"(\d+)px", lambda size: f"{round(int(size[1]) * scale)}px", source)
    # Borders are 2 pixels at the smallest scale, and count toward the size of a target.
    finger = f"{max(TOUCH_SIZE, round(48 * scale)) - 2 * round(2 * scale)}px"
    return Template(scaled).substitute(
        asdict(THEME), art=resource_path("art").as_posix(), finger=finger
    )
