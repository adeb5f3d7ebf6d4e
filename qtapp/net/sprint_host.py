"""Serves a sprint to many pages. None hears of an answer before it has been saved."""

from collections import deque
from dataclasses import asdict

from PySide6.QtCore import QObject, QTimer, Signal

from qtapp.core.errors import BadInput
from qtapp.core.gestures import Command
from qtapp.net.host_config import HostConfig
from qtapp.net.messages import Act, Bye, Claim, DisconnectReason, Hello, Roster, RosterName
from qtapp.net.server import Device, Server
from qtapp.net.web.look import PageLook
from qtapp.net.web.pupil_page import HAND_ON, PupilPage
from qtapp.net.web.web_server import Audience
from qtapp.sprints.run import SprintRun
from qtapp.text.language import in_language
from qtapp.text.names import display_name, in_name_order

MOST_DEVICES = 600
_BATCH = 8
"""The devices served at a time. The window paints between two batches."""
_ROSTER_DELAY_MS = 300


class SprintHost(Server):
    """While the work cannot be saved, the pages stand still."""

    audience = Audience(most_waiting=1000, per_address=50, is_class=True)
    changed = Signal()
    """As `SprintRun.changed`."""

    def __init__(self, run: SprintRun, config: HostConfig, look: PageLook, parent: QObject) -> None:
        super().__init__(config, parent, look)
        self.run, self._look, self._pages = run, look, dict[int, PupilPage]()
        self._order = in_name_order(run.pupils.values(), lambda each: each.name)
        self._inbox: deque[tuple[Device, Act | Claim]] = deque()
        self._to_send: dict[str, Device] = {}
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._serve)
        self._roster_timer = QTimer(self, singleShot=True, interval=_ROSTER_DELAY_MS)
        self._roster_timer.timeout.connect(self._send_rosters)
        run.changed.connect(self._follow_run)
        run.set_hosting(asdict(self.config))

    def is_connected(self, pupil: int) -> bool:
        return self.run.devices.get(pupil) in self.devices

    def close(self) -> None:
        """The pages keep trying, and so find the next sprint by themselves."""
        self.run.autosave.close()
        self._timer.stop()
        self.stop(DisconnectReason.ADJOURNED)

    def _knows(self, key: str) -> bool:
        return self.run.pupil_of(key) is not None

    def _refusal(self, hello: Hello, *, is_known: bool) -> DisconnectReason | None:
        has_place = hello.language and len(self.devices) < MOST_DEVICES
        return None if has_place else DisconnectReason.FULL

    def _welcome(self, device: Device, hello: Hello) -> None:
        self._refresh(device)

    def _receive(self, device: Device, message: object) -> None:
        if not isinstance(message, Act | Claim):
            raise BadInput("a message out of its place")
        if self.run.autosave.is_saving:
            self._inbox.append((device, message))
            self._refresh()

    def _follow_run(self) -> None:
        self._refresh(*self.devices.values())
        self.changed.emit()

    def _refresh(self, *devices: Device) -> None:
        self._to_send |= {each.key: each for each in devices}
        if not self._timer.isActive():
            self._timer.start()

    def _serve(self) -> None:
        while self._inbox and len(self._to_send) < _BATCH:
            device, message = self._inbox.popleft()
            try:
                self._apply(device, message)
            except BadInput:
                device.connection.close(Bye(DisconnectReason.MALFORMED))
            if device.connection.is_open:
                self._to_send[device.key] = device
        if self.run.save_progress():
            for key in list(self._to_send)[:_BATCH]:
                self._send(self._to_send.pop(key))
            if self._inbox or self._to_send:
                self._refresh()

    def _apply(self, device: Device, message: Act | Claim) -> None:
        run, pupil = self.run, self.run.pupil_of(device.key)
        if isinstance(message, Claim):
            if pupil is None and message.pupil is not None:
                run.claim(message.pupil, device.key)
                self._roster_timer.start()
            elif pupil is not None and message.pupil is None:
                run.free(pupil)
            return
        device.acts_done = message.number
        if pupil is not None and message.gesture == Command(HAND_ON):
            run.free(pupil)
        elif pupil is not None and not (run.is_paused or run.is_over):
            self._page_of(pupil).act(message)

    def _page_of(self, pupil: int) -> PupilPage:
        work = self.run.work[pupil]
        if pupil not in self._pages or self._pages[pupil].work is not work:
            name = display_name(self.run.pupils[pupil].name)
            self._pages[pupil] = PupilPage(name, work, self._look)
        return self._pages[pupil]

    def _send_rosters(self) -> None:
        named = set(self.run.devices.values())
        self._refresh(*(each for key, each in self.devices.items() if key not in named))

    def _send(self, device: Device) -> None:
        run, send = self.run, device.connection.send
        if (pupil := run.pupil_of(device.key)) is None:
            names = (
                RosterName(x.id, display_name(x.name), x.id in run.devices) for x in self._order
            )
            send(Roster(tuple(names)))
            return
        with in_language(device.language):
            send(self._page_of(pupil).message(device, is_paused=run.is_paused, is_over=run.is_over))
