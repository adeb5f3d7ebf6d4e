"""The widget that shows a client's display: a scene, a line of text and the turn's buttons."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtapp.art.piece_art import PieceArt
from qtapp.core.display import LAST_MOVE, Message, Scope, seat_source
from qtapp.core.editor_parts import FLY, PUT_DOWN, ZOOM_OUT
from qtapp.core.errors import Refusal
from qtapp.core.gestures import Command
from qtapp.core.players import Pace
from qtapp.core.snapshot import Snapshot
from qtapp.play.signals import ClientSignals
from qtapp.storage.settings import SETTINGS
from qtapp.table.client import Client
from qtapp.text.shared import GameText
from qtapp.text.wording import WordedOutline, WordedPiece, Wording
from qtapp.ui.board.input import BoardInput
from qtapp.ui.board.status_label import StatusLabel
from qtapp.ui.board.turn_actions import TurnActions
from qtapp.ui.board.turn_buttons import TurnButtons
from qtapp.ui.scene.effects import Effects
from qtapp.ui.scene.table_scene import GLIDE_MS, TableScene
from qtapp.ui.scene.table_view import TableView
from qtapp.ui.scene.zone import Zone
from qtapp.ui.widgets.layouts import scale_of
from qtapp.ui.widgets.list_model import KeyedListModel
from qtapp.ui.widgets.sounds import Sound, sound

_WAIT = Message(Refusal.NOT_YOUR_TURN)


class Board(QWidget):
    """It holds nothing that its client does not. A game adds its zones, and places its parts."""

    rearranged = Signal()

    own_commands: ClassVar[Mapping[str, str]] = {}
    """The game's own commands, each with its shortcut or an empty text."""

    def __init__(self, client: Client, text: GameText, art: PieceArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.client, self.table, self.signals = client, client.table, ClientSignals(client, self)
        self.text, self.names = text, text.names(client.table.setup.players)
        self.log_width = 0.0
        """What the screen's log would like to have, if it is open."""
        self.seat_position: Callable[[int], float] = lambda _: self.width() / 2
        self.has_piles = True
        """A position that is not from a match has no true pool or stock to show."""
        self.shows_rewards = True
        """Whether it says what a play would bring in a match."""
        self.task = ""
        """Said in place of the news and the usual prompt, outside a match."""
        self.notice = ""
        """That of the display, which the screen shows."""
        self.offers: Callable[[str, Scope], bool] = lambda _name, _scope: True
        """Which of the display's commands this screen has."""
        self._wording = Wording(text, self.names)
        self.scene = TableScene(art, self.anchor, self)
        self.effects = Effects(self.scene)
        self.models: dict[str, KeyedListModel[WordedPiece]] = {}
        self.outlines = KeyedListModel(WordedOutline, self)
        self.input = BoardInput(client, self._wording, self.scene)
        self.table_view = TableView(self.scene, self.input, self)
        self.status = StatusLabel(self)
        self.turn_actions = TurnActions(self.own_commands, text.all_labels(), self)
        self.buttons = TurnButtons(self.turn_actions, self.table_view, self)
        if client.is_for_room:
            self.offers = lambda _name, scope: scope is Scope.TABLE
        self.setFocusProxy(self.table_view)
        self._follow_pace()
        self.table_view.geometry_changed.connect(self.rearrange)
        self.turn_actions.triggered.connect(self._run_command)
        self.input.input_blocked.connect(self._ask_to_wait)
        self.signals.changed.connect(self.refresh)
        self.signals.table_changed.connect(self._follow_pace)
        self.signals.presented.connect(self._signal_turn)
        self.signals.interrupted.connect(self.table_view.gestures.cancel)
        self.signals.refused.connect(self._signal_refusal)
        self.signals.drafted.connect(self._signal_watched_move)
        self.signals.cued.connect(self.show_cue)

    # What each game provides.

    def arrange(self) -> None:
        """Place the zones, the status and the buttons for the present size."""
        raise NotImplementedError

    def show_scenery(self, display: Any) -> None:
        """Draw whatever the game's display holds besides pieces."""

    def joined(self, sentences: list[str], display: Any) -> str:
        """The text of the status."""
        return self.text.separator.join(sentences)

    def show_cue(self, cue: Message) -> None:
        """Play the effect or the sound that a frame asks for."""
        if cue.code == ZOOM_OUT:
            self.zoom_out()
        elif cue.code == PUT_DOWN:
            sound(Sound.PUT_DOWN)
        elif cue.code == FLY:
            pile, seat = str(cue.data["source"]), seat_source(int(cue.data["seat"]))
            self.effects.fly(None, self.anchor(pile), self.anchor(seat), int(cue.data["count"]))

    def log_area(self) -> QRectF:
        """By default on the right, above the player's own pieces. `arrange` leaves it free."""
        low, s = self.input.private_area, scale_of(self)
        return QRectF(low.right() - self.log_width, 8 * s, self.log_width, low.top() - 64 * s)

    def notice_area(self) -> QRectF:
        """A notice floats at the bottom of this area, so that nothing makes way for it."""
        low = self.input.private_area
        return QRectF(low.left(), 0, low.width() - self.log_width, low.top())

    def anchor(self, source: str) -> QRectF | None:
        """Where pieces fly in from. Those of a seat come from above, under its name."""
        for seat in range(len(self.names)):
            if source == seat_source(seat):
                size = 40 * scale_of(self)
                return QRectF(self.seat_position(seat) - size / 2, -2 * size, size, size)
        return None

    # What all games share.

    @property
    def shown(self) -> Snapshot[Any]:
        return self.client.shown

    def add_zone(self, name: str, title: str, *, is_table: bool = False) -> Zone:
        """The table is the zone that zooms, and that holds the outlines."""
        self.models[name] = KeyedListModel(WordedPiece, self)
        zone = Zone(name, title, self.models[name], zooms=is_table)
        return self.scene.add_zone(zone, self.outlines if is_table else None)

    def refresh(self) -> None:
        display = self.client.display()
        worded = self._wording.display(display, self.client.news)
        self.notice = worded.notice
        self.show_scenery(display)
        for name, pieces in worded.zones.items():
            self.models[name].set_rows(pieces)
        self.outlines.set_rows(worded.outlines)
        offered = (name for name, x in display.commands.items() if self.offers(name, x.scope))
        self.turn_actions.update({name: worded.commands[name] for name in offered})
        if self.task and display.messages[:1] in ((LAST_MOVE,), (_WAIT,)):
            self.status.say(self.task)
        else:
            self.status.say(self.joined(worded.status, display), is_warning=display.is_warning)
        self.table_view.gestures.refresh_drop_preview()

    def rearrange(self) -> None:
        self.arrange()
        self.show_scenery(self.client.display())
        self.scene.refresh(animate=False)
        self.rearranged.emit()

    def zoom_out(self) -> None:
        for zone in self.scene.zones.values():
            if zone.zoom > 1:
                zone.zoom_by(0, zone.area.center())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What is typed while a button has the focus is meant for the game all the same."""
        event.setAccepted(not self.table_view.hasFocus() and self.table_view.offer_key(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table_view.resize(event.size())

    def _run_command(self, name: str) -> None:
        self.table_view.gestures.cancel()
        self.client.handle(Command(name))

    def _follow_pace(self) -> None:
        setup = self.table.setup
        is_watching = all(player.is_computer for player in setup.players)
        is_still = SETTINGS.current.reduce_motion or (setup.pace is Pace.INSTANT and is_watching)
        self.scene.glide_ms = 0 if is_still else GLIDE_MS

    def _ask_to_wait(self) -> None:
        self.status.say(self.task or self.text.sentence(_WAIT), is_warning=not self.task)

    def _signal_refusal(self) -> None:
        """Whatever the refusal points at comes into sight."""
        sound(Sound.REFUSAL)
        if any(each.is_pointed_at for each in self.outlines.rows):
            self.zoom_out()

    def _signal_turn(self) -> None:
        if self.client.is_my_turn:
            sound(Sound.YOUR_TURN)

    def _signal_watched_move(self) -> None:
        if not (self.shown.can_move or self.client.frames.frame) and self.client.editor.watched:
            sound(Sound.PUT_DOWN)
