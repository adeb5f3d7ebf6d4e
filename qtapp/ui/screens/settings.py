"""The settings screen. Every change takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from qtapp.games import GAMES
from qtapp.storage.settings import SETTINGS, SYSTEM, TEXT_SIZES
from qtapp.text.language import translate
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts.backup_sheets import ask_to_back_up, ask_to_restore
from qtapp.ui.screens.parts.help_sheets import PieceStrip
from qtapp.ui.screens.parts.pin_sheets import with_pin
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox, pace_names
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.sounds import Sound, sound


class SettingsScreen(Page):
    """A field's object name is its setting's, so that the focus survives a change of language."""

    restore_requested = Signal(object)
    """Carries the path of a backup."""

    def __init__(self) -> None:
        system = translate("Settings", "As the system")
        themes = {
            SYSTEM: system,
            "light": translate("Settings", "Light"),
            "dark": translate("Settings", "Dark"),
            "contrast": translate("Settings", "High contrast"),
        }
        # Each language is named in itself, for whoever cannot read the present one.
        languages = {SYSTEM: system, "en": "English", "fr": "Français"}
        felts = {
            "green": translate("Settings", "Green"),
            "blue": translate("Settings", "Blue"),
            "wine": translate("Settings", "Wine red"),
            "slate": translate("Settings", "Slate grey"),
        }
        tile_sets = {
            "ivory": translate("Settings", "Ivory"),
            "white": translate("Settings", "White"),
            "wood": translate("Settings", "Wood"),
            "frost": translate("Settings", "Frost"),
        }
        per_cent = translate("Settings", "{number}%")
        sizes = {
            x: per_cent.format(number=x) for x in sorted({*TEXT_SIZES, SETTINGS.current.text_size})
        }
        shown = map(cover_of, GAMES)
        look = card(
            translate("Settings", "Look"),
            _chooser("text_size", translate("Settings", "Text size"), sizes),
            _chooser("theme", translate("Settings", "Theme"), themes),
            _chooser("felt", translate("Settings", "Felt"), felts),
            _chooser("tiles", translate("Settings", "Tiles"), tile_sets),
            _switch("large_pieces", translate("Settings", "Large pieces")),
            row(*(PieceStrip(each.art, each.faces) for each in shown)),
            None,
        )
        play = card(
            translate("Settings", "Language, play and sound"),
            _chooser("language", translate("Settings", "Language"), languages),
            _chooser("pace", translate("Settings", "Computer’s pace"), pace_names()),
            _switch("tidy_table", translate("Settings", "Keep the table tidy")),
            _switch("reactions", translate("Settings", "The characters react")),
            _switch("reduce_motion", translate("Settings", "Reduce motion")),
            _switch("muted", translate("Settings", "No sound")),
            _volume(),
            None,
        )
        cards = row(look, play, gap=18)
        cards.setStretch(0, 1)
        cards.setStretch(1, 1)
        back_up = partial(with_pin, self, partial(ask_to_back_up, self))
        restore = partial(ask_to_restore, self, lambda path: self.restore_requested.emit(path))
        backups = row(
            Button(translate("Backup", "Back up everything") + "…", back_up),
            Button(translate("Backup", "Restore") + "…", partial(with_pin, self, restore)),
        )
        super().__init__(translate("Settings", "Settings"), column(cards, None), None, backups)
        self.setFocusProxy(next(iter(look.findChildren(ComboBox))))


def _labelled(key: str, label: str, field: QWidget) -> QWidget:
    field.setObjectName(key)
    field.setAccessibleName(label)
    line = QWidget()
    line.setLayout(row(Label(label), None, field))
    return line


def _chooser(key: str, label: str, values: Mapping[Any, str]) -> QWidget:
    chooser = ComboBox(values, getattr(SETTINGS.current, key))
    chooser.setProperty("kind", "setting")
    chooser.currentIndexChanged.connect(lambda: SETTINGS.change(**{key: chooser.value}))
    return _labelled(key, label, chooser)


def _switch(key: str, label: str) -> QWidget:
    switch = QCheckBox(label)
    switch.setObjectName(key)
    switch.setChecked(getattr(SETTINGS.current, key))
    switch.toggled.connect(lambda is_on: SETTINGS.change(**{key: is_on}))
    return switch


def _volume() -> QWidget:
    def change(volume: int) -> None:
        SETTINGS.change(volume=volume)
        sound(Sound.YOUR_TURN)

    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(0, 100)
    slider.setSingleStep(5)
    slider.setTracking(False)
    slider.setValue(SETTINGS.current.volume)
    slider.valueChanged.connect(change)
    return _labelled("volume", translate("Settings", "Volume"), slider)
