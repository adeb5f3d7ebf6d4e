"""A game's characters in one line, in colour where they are beaten."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QWidget

from qtapp.art.portraits import Badge
from qtapp.art.theme import THEME
from qtapp.text.characters import character_names
from qtapp.text.language import translate
from qtapp.ui.widgets.layouts import row
from qtapp.ui.widgets.portrait import Portrait


def circuit_strip(circuit: Sequence[str], beaten: Collection[str], side: int = 52) -> QWidget:
    faces = (Portrait(Badge(x, "", THEME.accent if x in beaten else ""), side) for x in circuit)
    strip, names = QWidget(), (character_names()[each] for each in circuit if each in beaten)
    strip.setLayout(row(None, *faces, None, gap=6))
    strip.setAccessibleName(translate("Circuit", "Beaten"))
    strip.setAccessibleDescription(", ".join(names))
    return strip
