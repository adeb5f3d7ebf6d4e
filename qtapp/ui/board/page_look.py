"""How a game looks on the page: the window's own art, words and colours."""

import hashlib
import os
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, ClassVar

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor

from qtapp.art.painting import make_pixmap
from qtapp.art.theme import SEAT_COLOURS, THEMES, Theme, with_felt
from qtapp.core.gestures import COMMIT, DISMISS, HINT, IDLE, REPLAY, RESET, UNDO
from qtapp.net.web.content import CommandGroup, PageFact, PageZone
from qtapp.storage.settings import SETTINGS
from qtapp.text.language import language_code
from qtapp.ui.board.presentation import Presentation

_SECRET = os.urandom(16)
"""Without it, asking for each picture would tell which pieces are in the others' hands."""
_GROUPS = {
    **dict.fromkeys((COMMIT, IDLE), CommandGroup.MAIN),
    **dict.fromkeys((UNDO, RESET, REPLAY, HINT), CommandGroup.TOOLS),
    DISMISS: CommandGroup.NOTICE,
}


class GamePageLook:
    """A `PageLook`. A game gives its zones, and may add facts and place its own commands."""

    groups: ClassVar[Mapping[str, CommandGroup]] = {}
    picture_width = 128

    def __init__(self, presentation: Presentation) -> None:
        self.text, self._presentation = presentation.text(), presentation
        self.is_read_aloud = presentation.has_arithmetic
        self._addresses: dict[Hashable, str] = {}
        self.pictures: dict[str, bytes] = {}

    @property
    def title(self) -> str:
        return self._presentation.cover().title

    @property
    def presets(self) -> Mapping[str, Mapping[str, object]]:
        return self._presentation.presets()

    def zones(self, display: Any) -> Sequence[PageZone]:
        raise NotImplementedError

    def facts(self, display: Any) -> Sequence[PageFact]:
        return ()

    def question(self, display: Any) -> str:
        return ""

    def group_of(self, command: str) -> CommandGroup:
        return self.groups.get(command) or _GROUPS.get(command, CommandGroup.MENU)

    def leftovers(self, view: Any) -> Sequence[Sequence[Hashable]]:
        return self._presentation.leftovers(view)

    def picture(self, face: Hashable) -> str:
        key = language_code(), SETTINGS.current.tiles, type(face), face
        if key not in self._addresses:
            art, png = self._presentation.cover().art, QBuffer()
            rect = QRectF(0, 0, self.picture_width, round(self.picture_width * art.height))
            make_pixmap(rect.size(), 1, lambda painter: art.paint(painter, rect, face)).save(
                png, "PNG"
            )
            data = bytes(png.data().data())
            self._addresses[key] = f"/pieces/{hashlib.sha256(_SECRET + data).hexdigest()[:12]}.png"
            self.pictures[self._addresses[key]] = data
        return self._addresses[key]

    def colours(self) -> str:
        seats = "".join(f"--seat-{seat}:{each};" for seat, each in enumerate(SEAT_COLOURS))
        return (
            f":root{{{seats}{_variables(THEMES['dark'])}}}"
            f"@media(prefers-color-scheme:light){{:root{{{_variables(THEMES['light'])}}}}}"
            f"@media(prefers-contrast:more){{:root{{{_variables(THEMES['contrast'])}}}}}"
        )


def _variables(theme: Theme) -> str:
    """Qt writes a colour's opacity first, and CSS last."""
    theme = with_felt(theme, SETTINGS.current.felt)
    colours = {name: QColor(value) for name, value in asdict(theme).items() if value[0] == "#"}
    return "".join(
        f"--{name.replace('_', '-')}:{each.name()}{each.alpha():02x};"
        for name, each in colours.items()
    )
