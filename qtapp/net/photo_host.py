"""Lets phones take the photos of a real game, and step through its best play."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtapp.core.errors import BadInput
from qtapp.core.gestures import Command
from qtapp.core.photo import MOST_BYTES
from qtapp.net.host_config import HostConfig, fingerprint
from qtapp.net.messages import Act, Bye, DisconnectReason, Hello, Show, Standby
from qtapp.net.server import Device, Server
from qtapp.net.web.content import CommandGroup, PageCommand
from qtapp.net.web.describing import Description
from qtapp.net.web.look import PageLook
from qtapp.net.web.uploads import Uploads
from qtapp.table.photo_set import PhotoSet
from qtapp.table.study import Solution
from qtapp.text.language import in_language, translate
from qtapp.text.photos import photo_state

MOST_DEVICES = 12
_SOLVE, _OPEN, _PREVIOUS, _NEXT, _AGAIN = "solve", "open", "previous-step", "next-step", "again"


class PhotoHost(Server):
    """Its texts are functions, since each phone has its own language."""

    arrived = Signal()
    solution_requested = Signal(bool)
    """Carries whether the player has opened."""
    photos_requested = Signal()
    _uploaded = Signal(str, object)

    def __init__(self, config: HostConfig, look: PageLook, parent: QObject) -> None:
        known: set[str] = set()
        uploads = Uploads(lambda key: fingerprint(key) in known, self._pass_on, MOST_BYTES)
        super().__init__(config, parent, look, uploads=uploads)
        self._known, self._look = known, look
        self._photos: PhotoSet | None = None
        self._labels: Callable[[], Mapping[str, str]] = dict
        self._solution: Solution | None = None
        self._can_solve = False
        self._title: Callable[[], str] = str
        self._fault: Callable[[], str] = str
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._send)
        self._uploaded.connect(self._add, Qt.ConnectionType.QueuedConnection)

    def show_photos(
        self,
        photos: PhotoSet,
        title: Callable[[], str],
        labels: Callable[[], Mapping[str, str]],
        *,
        can_solve: bool,
    ) -> None:
        """Call it again whenever they change."""
        self._photos, self._labels, self._can_solve = photos, labels, can_solve
        self._title, self._solution, self._fault = title, None, str
        self._timer.start()

    def show_fault(self, fault: Callable[[], str]) -> None:
        self._fault = fault
        self._timer.start()

    def show_solution(self, solution: Solution) -> None:
        self._solution = solution
        solution.client.changed.connect(lambda: self._solution is solution and self._timer.start())
        self._timer.start()

    def close(self) -> None:
        self._solution = None
        self._timer.stop()
        self.stop(DisconnectReason.CLOSED)

    def _pass_on(self, part: str, data: bytes) -> None:
        self._uploaded.emit(part, data)

    def _add(self, part: str, data: bytes) -> None:
        if self._photos and part in self._photos.parts:
            self._photos.add(part, lambda: data)

    def _knows(self, key: str) -> bool:
        return key in self._known

    def _refusal(self, hello: Hello, *, is_known: bool) -> Bye | None:
        has_place = hello.language and (is_known or len(self._known) < MOST_DEVICES)
        return None if has_place else Bye(DisconnectReason.FULL)

    def _welcome(self, device: Device, hello: Hello) -> None:
        if device.key not in self._known:
            self._known.add(device.key)
            self.arrived.emit()
        self._timer.start()

    def _receive(self, device: Device, message: object) -> None:
        if not isinstance(message, Act):
            raise BadInput("a message out of its place")
        device.acts_done, solution = message.number, self._solution
        name = message.gesture.name if isinstance(message.gesture, Command) else ""
        if solution and name in (_PREVIOUS, _NEXT):
            solution.go_to(solution.step + (1 if name == _NEXT else -1))
        elif solution and name == _AGAIN:
            self.photos_requested.emit()
        elif not solution and self._is_ready and name in (_SOLVE, _OPEN):
            self.solution_requested.emit(name == _SOLVE)
        self._timer.start()

    @property
    def _is_ready(self) -> bool:
        photos = self._photos
        if not (photos and photos.photos and self._can_solve):
            return False
        return not photos.is_busy and photos.faults.keys() <= photos.photos.keys()

    def _send(self) -> None:
        for device in self.devices.values():
            with in_language(device.language):
                if self._solution:
                    device.connection.send(self._step(self._solution, device))
                elif self._photos:
                    device.connection.send(self._card(self._photos))

    def _card(self, photos: PhotoSet) -> Standby:
        labels, text = self._labels(), translate("Photo", "{part}: {state}")
        lines = [text.format(part=labels[x], state=photo_state(photos, x)) for x in photos.parts]
        if fault := self._fault():
            lines.append(fault)
        if fault or any(each.to_check for each in photos.photos.values()):
            lines.append(translate("Photo", "Check the tiles on the computer."))
        take = translate("Photo", "Photo: {part}")
        commands = [
            PageCommand(each, take.format(part=labels[each]), CommandGroup.PHOTO)
            for each in photos.parts
        ]
        if self._is_ready:
            commands += (
                PageCommand(_SOLVE, translate("Solve", "Find the best play")),
                PageCommand(_OPEN, translate("Photo", "I have not opened yet: find an opening")),
            )
        return Standby(self._title(), tuple(lines), tuple(commands))

    def _step(self, solution: Solution, device: Device) -> Show:
        client, text, step = solution.client, self._look.text, solution.step
        description = Description(client, self._look, text.names(client.table.setup.players))
        verdict = [text.sentence(solution.verdict)]
        if not description.has_table_pieces:
            verdict.insert(0, translate("Photo", "This is for an empty table."))
        board = description.board(description.worded.status if step else verdict)
        place = translate("Solve", "Step {step} of {steps}.")
        commands = (
            PageCommand(_AGAIN, translate("Photo", "Back to the photos"), CommandGroup.PROMPT),
            PageCommand(
                _NEXT, translate("Solve", "Next step"), is_enabled=step < solution.last_step
            ),
            PageCommand(_PREVIOUS, translate("Solve", "Previous step"), is_enabled=step > 0),
        )
        content = replace(
            board,
            commands=commands,
            facts=(),
            can_move=False,
            title=place.format(step=step, steps=solution.last_step)
            if step
            else translate("Solve", "The best play"),
        )
        return Show(client.shown.state_id, device.acts_done, content)
