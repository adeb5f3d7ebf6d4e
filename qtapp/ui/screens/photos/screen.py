"""The screen that takes a photo of each part of a real game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QCheckBox

from qtapp.core.game import AnyGame
from qtapp.table.photo_set import PhotoSet
from qtapp.text.language import translate
from qtapp.text.photos import photo_state
from qtapp.ui.board.teaching import PositionEntry
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts.file_dialogs import ask_for_file
from qtapp.ui.screens.photos.correction_sheet import ask_which_piece
from qtapp.ui.screens.photos.photo_view import PhotoView
from qtapp.ui.screens.photos.sources import Source, file_source, source_in
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import Item, column, row
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.sheet import show_message

_MOST_TABS = 2


class PhotoScreen(Page):
    """It shows the photos as they were when it was made. `labels` name their parts."""

    done = Signal()
    phone_requested = Signal()

    def __init__(
        self,
        game: AnyGame,
        entry: PositionEntry,
        photos: PhotoSet,
        labels: Mapping[str, str],
        title: str,
        head: Item = None,
    ) -> None:
        self._photos, self._part, self._art = photos, photos.current, cover_of(game.name).art
        self._palette, self._photo = entry.palette(), photos.photos.get(photos.current)
        kind = "warning" if self._part in photos.faults else "strong"
        self.status = Label(photo_state(photos, self._part), kind, wraps=True)
        side = column(*self._tabs(labels), self.status, gap=8)
        body = row(self._picture(labels[self._part]), side)
        body.setStretch(0, 3)
        body.setStretch(1, 1)
        by_hand = translate("Photo", "Enter the tiles by hand")
        text = translate("Photo", "Go on") if photos.photos or photos.is_busy else by_hand
        self.go_on = Button(text, lambda: self.done.emit(), "primary" if photos.photos else "")
        self.go_on.setEnabled(not photos.is_busy)
        advice = translate("Photo", "Click a tile to correct it, or a missed one to add it.")
        hint = Label(advice if self._photo else "", "quiet", wraps=True)
        super().__init__(title, body, hint, self.go_on, head=head)
        self.foot.setStretch(1, 1)
        buttons = self._buttons()
        for button in buttons:
            side.addWidget(button)
        side.insertStretch(side.count() - 3)
        self.setAcceptDrops(True)
        self.setFocusProxy(self.go_on if self._photo and not self._photo.to_check else buttons[0])

    def announce_state(self) -> None:
        announce(self, self.status.text())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if source_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self._add(source_in(event.mimeData()))

    def _tabs(self, labels: Mapping[str, str]) -> list[Item]:
        if len(labels) > _MOST_TABS:
            chooser = ComboBox(labels, self._part)
            chooser.setAccessibleName(translate("Photo", "Whose rack"))
            chooser.setSizeAdjustPolicy(
                ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            chooser.activated.connect(lambda: self._photos.choose(chooser.value))
            return [chooser]
        tabs: list[Item] = []
        for part, label in labels.items():
            text = ("✓ " if part in self._photos.photos else "") + label.replace("&", "&&")
            tabs.append(tab := Button(text, partial(self._photos.choose, part), "toggle"))
            tab.setCheckable(True)
            tab.setChecked(part == self._part)
        return tabs

    def _picture(self, label: str) -> Panel:
        panel = Panel("card")
        if self._photo:
            self.view = PhotoView(self._photo, self._art)
            self.view.setAccessibleName(f"{label}. {self.status.text()}")
            self.view.pressed.connect(lambda point: self._correct(point))
            panel.setLayout(column(self.view, margin=6))
            return panel
        how = translate(
            "Photo",
            "Take a photo from above, with a gap between sets. Drop it here, open it, or use a "
            "phone. It is read on this computer, and never kept.",
        )
        words = ElidedLabel(label, "title").centred(), Label(how, "lead", wraps=True).centred()
        panel.setLayout(column(None, *words, None, margin=40))
        return panel

    def _buttons(self) -> list[Button | QCheckBox]:
        paste = add_action(self, translate("Photo", "Paste"), self._paste, "Ctrl+V")
        kind = "" if self._photo else "primary"
        buttons: list[Button | QCheckBox] = []
        if self._photo and (spots := self._photo.to_check):
            check = partial(self._correct, spots[0].centre)
            buttons.append(Button(translate("Photo", "Check the next one"), check))
        if self._photo:
            buttons.append(whole := QCheckBox(translate("Photo", "Whole photo")))
            whole.toggled.connect(self._show_all)
        return [
            *buttons,
            Button(translate("Photo", "Use a phone…"), self.phone_requested.emit, kind),
            Button(translate("Photo", "Open a photo…"), self._ask_for_file),
            ActionButton(paste),
        ]

    def _show_all(self, shows_all: bool) -> None:
        self.view.shows_all = shows_all
        self.view.update()

    def _correct(self, point: complex) -> None:
        if self._photo:
            answered = partial(self._photos.correct, self._part)
            ask_which_piece(self, self._photo, point, self._art, self._palette, answered)

    def _ask_for_file(self) -> None:
        kind = translate("Photo", "Pictures") + " (*.jpg *.jpeg *.png *.webp *.bmp *.gif *.heic)"
        title = translate("Photo", "Open a photo…").rstrip("…")
        ask_for_file(self, title, kind, lambda path: self._add(file_source(path)))

    def _paste(self) -> None:
        if source := source_in(QGuiApplication.clipboard().mimeData()):
            self._add(source)
        else:
            text = translate("Photo", "Copy a picture first, in another program.")
            show_message(self, translate("Photo", "There is no picture to paste"), text)

    def _add(self, source: Source | None) -> None:
        if source:
            self._photos.add(self._part, source)
