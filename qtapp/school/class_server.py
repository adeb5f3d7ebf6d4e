"""Serves a sprint to many pages. Nothing is sent to one before what it did has been saved."""

import logging
import time
from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal

from qtapp.core.errors import BadInput
from qtapp.core.gestures import Command
from qtapp.learning.mastery import Answer
from qtapp.net.host_config import HostConfig
from qtapp.net.messages import Act, Bye, Claim, DisconnectReason, Hello, Roster, RosterName
from qtapp.net.server import Device, Server
from qtapp.net.web.acts import is_current
from qtapp.net.web.look import PageLook
from qtapp.net.web.web_server import Audience
from qtapp.school import pupil_page
from qtapp.school.journals import Journal
from qtapp.sprints.class_run import ClassRun
from qtapp.text.language import in_language
from qtapp.text.names import display_name, in_name_order

MOST_DEVICES = 600
RETRY_SAVE_MS = 2000
_BATCH = 8
"""The devices served at a time. The window paints between two batches."""
_ROSTER_DELAY_MS = 300
_log = logging.getLogger(__name__)


class ClassServer(Server):
    """While the work cannot be saved, the pages stand still."""

    audience = Audience(most_waiting=1000, per_address=50, is_class=True)
    changed = Signal()
    """The sprint was paused or ended, or saving has failed or works again."""

    def __init__(
        self, run: ClassRun, journal: Journal, config: HostConfig, look: PageLook, parent: QObject
    ) -> None:
        super().__init__(config, parent, look)
        self.run, self._journal, self._look = run, journal, look
        self.is_paused = False
        self.is_saving = True
        self._order = in_name_order(run.pupils.values(), lambda each: each.name)
        self._inbox: deque[tuple[Device, Act | Claim]] = deque()
        self._to_send: dict[str, Device] = {}
        self._unsaved: dict[int, list[Answer]] = {}
        self._is_hosting_saved = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._serve)
        self._roster_timer = QTimer(self, singleShot=True, interval=_ROSTER_DELAY_MS)
        self._roster_timer.timeout.connect(self._send_rosters)
        self._save()

    def is_connected(self, pupil: int) -> bool:
        return self.run.devices.get(pupil) in self.devices

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        for work in self.run.work.values():
            work.since = time.monotonic()
        self._refresh(*self.devices.values())
        self.changed.emit()

    def end(self) -> None:
        self.run.is_over, self._is_hosting_saved = True, False
        self._save()
        self.set_paused(False)

    def free(self, pupil: int, *, starts_again: bool = False) -> None:
        """Take a name from its device. With `starts_again`, what was done under it goes."""
        device = self.devices.get(self.run.devices.pop(pupil, ""))
        self._unsaved.setdefault(pupil, [])
        if starts_again:
            self.run.work.pop(pupil, None)
            self._unsaved[pupil] = []
        self._save()
        self._refresh(*filter(None, [device]))
        self._roster_timer.start()

    def close(self) -> None:
        """The pages keep trying, and so find the next sprint by themselves."""
        self._save()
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
        if self.is_saving:
            self._inbox.append((device, message))
            self._refresh()

    def _refresh(self, *devices: Device) -> None:
        self._to_send |= {each.key: each for each in devices}
        if not self._timer.isActive():
            self._timer.start(0)

    def _serve(self) -> None:
        while self._inbox and len(self._to_send) < _BATCH:
            device, message = self._inbox.popleft()
            try:
                self._apply(device, message)
            except BadInput:
                device.connection.close(Bye(DisconnectReason.MALFORMED))
            if device.connection.is_open:
                self._to_send[device.key] = device
        if self._save():
            for key in list(self._to_send)[:_BATCH]:
                self._send(self._to_send.pop(key))
            if self._inbox or self._to_send:
                self._refresh()

    def _apply(self, device: Device, message: Act | Claim) -> None:
        pupil, now = self.run.pupil_of(device.key), time.monotonic()
        if isinstance(message, Act):
            device.acts_done = message.number
        if pupil is None:
            wanted = message.pupil if isinstance(message, Claim) else None
            if wanted is not None and self.run.claim(wanted, device.key, now):
                self._unsaved.setdefault(wanted, [])
                self._roster_timer.start()
        elif isinstance(message, Claim):
            if message.pupil is None:
                self.free(pupil)
        elif message.gesture == Command(pupil_page.HAND_ON):
            self.free(pupil)
        elif not (self.is_paused or self.run.is_over):
            self._act(pupil, message, now)

    def _act(self, pupil: int, act: Act, now: float) -> None:
        work = self.run.work[pupil]
        if work.editor and is_current(act, work.editor):
            done, answer = len(work.attempt.points), work.handle(act.gesture, now)
            if answer or len(work.attempt.points) > done:
                self._unsaved.setdefault(pupil, []).extend(filter(None, [answer]))

    def _save(self) -> bool:
        was_saving = self.is_saving
        try:
            if self._unsaved:
                self._journal.save(self.run, self._unsaved)
                self._unsaved = {}
            if not self._is_hosting_saved:
                self._journal.save_hosting(self.config, is_over=self.run.is_over)
            self.is_saving = self._is_hosting_saved = True
        except OSError as error:
            if was_saving:
                _log.warning("The class's work is not being saved: %s", error)
            self.is_saving = False
            self._timer.start(RETRY_SAVE_MS)
        if self.is_saving != was_saving:
            self.changed.emit()
        return self.is_saving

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
        name, work = display_name(run.pupils[pupil].name), run.work[pupil]
        with in_language(device.language):
            if work.editor is None or self.run.is_over:
                send(pupil_page.standby(name, work, is_paused=False))
            elif self.is_paused:
                send(pupil_page.standby(name, work, is_paused=True))
            else:
                send(
                    pupil_page.show(name, work, self._look, device.acts_done, device.pictures_sent)
                )
