"""Help with a real game: its photos, the phone that takes them, and its score pad."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from qtapp.core.errors import BadInput, Reason
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.questions import Position
from qtapp.core.score_pad import ScorePad
from qtapp.core.seats import with_seat
from qtapp.net.host_config import HostConfig
from qtapp.net.listening import CannotListen
from qtapp.net.photo_host import PhotoHost
from qtapp.storage.last_setups import last_setup
from qtapp.storage.score_pads import read_pad, save_pad
from qtapp.table.photo_set import PhotoSet
from qtapp.text.language import translate
from qtapp.text.photos import pad_names
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.solver_flow import SolverFlow
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import presentation_of, teaching_of
from qtapp.ui.screens.parts.invitation import Invitation
from qtapp.ui.screens.parts.network_text import listen_failure
from qtapp.ui.screens.photos.screen import PhotoScreen
from qtapp.ui.screens.position_entry.screen import PositionEntryScreen
from qtapp.ui.screens.score_pad import ScorePadScreen
from qtapp.ui.screens.solver_result import SolverResultScreen
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet, show_message

_OWN_SCREENS = PhotoScreen, PositionEntryScreen, ScorePadScreen, SolverResultScreen


def _photo_changed() -> str:
    return translate("Photo", "The photo has changed since you entered tiles by hand.")


class RealGameFlow(QObject):
    """For a game that has a `RealBox`. It lasts until the player goes elsewhere."""

    def __init__(
        self, game: AnyGame, stack: ScreenStack, tables: TableFlow, solver: SolverFlow
    ) -> None:
        super().__init__(stack)
        entry, box = teaching_of(game).position_entry, teaching_of(game).real_box
        assert entry is not None
        assert box is not None
        self._game, self._entry, self._box = game, entry, box
        self._stack, self._tables, self._solver = stack, tables, solver
        self.host: PhotoHost | None = None
        self._pad: ScorePad | None = None
        """While the score pad is open. The photos are then those of its racks."""
        self._position_photos = self.photos = self._new_photos([x.name for x in entry.fields()])
        self._taken: dict[str, str] = {}
        """The readings as they were when they last went into the position."""
        solver.position_edited.connect(self._tell_phones)
        solver.go_back = self.show_photos
        solver.solution_changed.connect(self._tell_phones)
        tables.cleared.connect(self._close)
        stack.closing.connect(self._close)

    def show_photos(self) -> None:
        pad = Button(translate("Pad", "Score pad"), self.open_pad) if not self._pad else None
        screen = PhotoScreen(
            self._game, self._entry, self.photos, self._labels(), self._title(), pad
        )
        screen.done.connect(self._show_pad if self._pad else self._enter)
        screen.back_requested.connect(self._show_pad if self._pad else self._ask_to_leave)
        screen.phone_requested.connect(self._invite_phone)
        self._stack.show_screen(screen, self.show_photos)
        self._solver.set_solution(None)
        screen.announce_state()

    def open_pad(self) -> None:
        rules, keys = last_setup(self._game).options, self._box.pad_rules
        new = ScorePad(rules={key: rules[key] for key in keys if key in rules})
        try:
            self._replace_pad(read_pad(self._game) or new)
        except BadInput:
            self._replace_pad(new)
            text = translate("Pad", "It was damaged, so this is a new one.")
            show_message(self._stack, translate("Pad", "The score pad cannot be read"), text)

    def _new_photos(self, parts: list[str]) -> PhotoSet:
        photos = PhotoSet(parts, self._box.read, self._tables.scheduler)
        photos.changed.connect(self._follow_photos)
        return photos

    def _labels(self) -> dict[str, str]:
        if self._pad:
            return dict(zip(self.photos.parts, pad_names(self._pad), strict=True))
        return {each.name: each.label for each in self._entry.fields()}

    def _title(self) -> str:
        if self._pad:
            return translate("Pad", "Score pad")
        return translate("Circuit", "Help with a real game")

    def _ask_to_leave(self) -> None:
        if not self.photos.photos:
            self._tables.go_back()
            return
        text = translate("Photo", "The photos and your corrections are not kept.")
        title = translate("Photo", "Leave these photos?")
        sheet = Sheet(self._stack, title, Label(text, "lead", wraps=True))
        sheet.add_button(translate("Photo", "Leave"), self._tables.go_back)
        sheet.add_button(translate("Files", "Stay"), kind="primary").open()

    def _follow_photos(self) -> None:
        if self._pad:
            self._fill_pad(self._pad)
        if isinstance(self._stack.current, _OWN_SCREENS):
            self.show_photos()
        self._tell_phones()

    def _readings(self) -> dict[str, str]:
        """By field, the text that its photo gives."""
        photos, fields = self.photos.photos, self._entry.fields()
        return {
            x.name: x.written(self._box.groups(photos[x.name])) for x in fields if x.name in photos
        }

    def _conflicts(self) -> set[str]:
        """The fields that were typed in, and whose photo has since given other pieces."""
        typed, taken = self._solver.present_position(self._game).texts, self._taken
        changed = {name: x for name, x in self._readings().items() if x != taken.get(name)}
        return {
            name
            for name, x in changed.items()
            if typed.get(name, "") not in ("", taken.get(name), x)
        }

    def _take_readings(self, kept: Collection[str] = ()) -> Position:
        """What was typed stays until its photo gives other pieces, and in the `kept` fields."""
        position, before = self._solver.present_position(self._game), self._taken
        self._taken, texts = self._readings(), dict(position.texts)
        for name, text in self._taken.items():
            if name not in kept and (text != before.get(name) or not texts.get(name)):
                texts[name] = text
        return replace(position, texts=texts)

    def _enter(self) -> None:
        """It asks before a photo takes the place of what was typed."""

        def enter(kept: Collection[str] = ()) -> None:
            self._solver.enter_table(self._game, self._take_readings(kept))

        if not (conflicts := self._conflicts()):
            enter()
            return
        title = translate("Photo", "Which tiles are right?")
        sheet = Sheet(self._stack, title, Label(_photo_changed(), "lead", wraps=True))
        sheet.add_button(translate("Photo", "Those I entered"), partial(enter, conflicts))
        sheet.add_button(translate("Photo", "Those of the photo"), enter, "primary").open()

    def _solve_for_phone(self, has_opened: bool) -> None:
        assert self.host is not None
        if self._conflicts():
            self.show_photos()
            self._enter()
            self.host.show_fault(_photo_changed)
            return
        position = replace(self._take_readings(), switches={"opened": has_opened})
        self._solver.enter_table(self._game, position).solve()
        try:
            coach_of(self._game).set_up(position)
        except BadInput as error:
            self.host.show_fault(partial(self._entry.explain, error.reason or Reason("unknown")))

    def _keep_pad(self, pad: ScorePad) -> None:
        self._pad = pad
        save_pad(self._game, pad)
        self._tell_phones()

    def _replace_pad(self, pad: ScorePad) -> None:
        self.photos.close()
        self.photos = self._new_photos([str(at) for at in range(len(pad.names))])
        self._keep_pad(pad)
        self._show_pad()

    def _show_pad(self) -> None:
        assert self._pad is not None
        focus = self._stack.focusWidget()
        is_counting = focus is not None and focus.objectName() == "players"
        screen = ScorePadScreen(self._game, self._entry, self._box, self._pad)
        screen.edited.connect(self._keep_pad)
        screen.replaced.connect(self._replace_pad)
        screen.photo_requested.connect(lambda at: self.photos.choose(str(at)))
        screen.back_requested.connect(self._leave_pad)
        self._stack.show_screen(screen, self._show_pad)
        if is_counting:
            screen.players.setFocus()

    def _fill_pad(self, pad: ScorePad) -> None:
        racks, field = pad.racks, self._entry.fields()[-1]
        for part, photo in self.photos.take_changed().items():
            text = field.written([[each for own in self._box.groups(photo) for each in own]])
            racks = with_seat(racks, int(part), text)
        self._keep_pad(replace(pad, racks=racks))

    def _leave_pad(self) -> None:
        self.photos.close()
        self._pad, self.photos = None, self._position_photos
        self.show_photos()

    def _invite_phone(self) -> None:
        look, title = presentation_of(self._game).page_look(), translate("Photo", "Use a phone…")
        assert look is not None
        try:
            if not self.host:
                self.host = PhotoHost(HostConfig(), look, self)
                self.host.arrived.connect(self._follow_photos)
                self.host.photos_requested.connect(self.show_photos)
                self.host.solution_requested.connect(self._solve_for_phone)
        except CannotListen as error:
            show_message(self._stack, title.rstrip("…"), listen_failure(error))
            return
        self._tell_phones()
        how = translate(
            "Photo", "On a phone that is on the same Wi-Fi, scan this. If it asks, the code is:"
        )
        sheet = Sheet(self._stack, title.rstrip("…"), Invitation(self.host, how))
        sheet.add_button(translate("Sheet", "Close"), kind="primary").open()

    def _tell_phones(self) -> None:
        if self.host and self._solver.solution:
            self.host.show_solution(self._solver.solution)
        elif self.host:
            self.host.show_photos(self.photos, self._title, self._labels, can_solve=not self._pad)

    def _close(self) -> None:
        self.photos.close()
        if self.host:
            self.host.close()
        self.host = None
        self.deleteLater()
