"""Serves a sprint to many pages. None hears of an answer before it has been saved."""

from collections import deque
from collections.abc import Set
from dataclasses import asdict
from operator import attrgetter

from PySide6.QtCore import QObject, QTimer, Signal

from qtapp.core.errors import BadInput
from qtapp.net.host_config import HostConfig
from qtapp.net.messages import (
    Act,
    Bye,
    Claim,
    DisconnectReason,
    Hello,
    Roster,
    RosterName,
    Show,
    Standby,
)
from qtapp.net.server import Device, Server
from qtapp.net.web.look import PageLook
from qtapp.net.web.pupil_page import PupilPage
from qtapp.net.web.web_server import Audience
from qtapp.sprints.run import SprintRun
from qtapp.text.language import in_language, translate
from qtapp.text.names import display_name, in_name_order

MOST_DEVICES = 600
_BATCH = 8
"""The devices served at a time. The window paints between two batches."""
_ROSTER_DELAY_MS = 300


class SprintHost(Server):
    """While the work cannot be saved, the pages say so and wait."""

    audience = Audience(most_waiting=1000, per_address=50, is_class=True)
    changed = Signal()
    """As `SprintRun.changed`."""
    closed = Signal()

    def __init__(self, run: SprintRun, config: HostConfig, look: PageLook, parent: QObject) -> None:
        super().__init__(config, parent, look)
        self.run, self._look, self._pages = run, look, dict[int, PupilPage]()
        self._order = in_name_order(run.pupils.values(), attrgetter("name"))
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
        self.run.close()
        self._timer.stop()
        self.closed.emit()
        self.stop(DisconnectReason.ADJOURNED)

    def _knows(self, key: str) -> bool:
        return self.run.pupil_of(key) is not None

    def _refusal(self, hello: Hello, *, is_known: bool) -> Bye | None:
        has_place = hello.language and len(self.devices) < MOST_DEVICES
        return None if has_place else Bye(DisconnectReason.FULL)

    def _welcome(self, device: Device, hello: Hello) -> None:
        self._refresh(device)

    def _receive(self, device: Device, message: object) -> None:
        if not isinstance(message, Act | Claim):
            raise BadInput("a message out of its place")
        self._inbox.append((device, message))
        self._refresh()

    def _follow_run(self) -> None:
        self._order = in_name_order(self.run.pupils.values(), attrgetter("name"))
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
        self.run.save_progress()
        batch = [self._to_send.pop(key) for key in list(self._to_send)[:_BATCH]]
        self._web.flush([(each.connection, self._message_for(each)) for each in batch])
        if self._inbox or self._to_send:
            self._refresh()

    def _apply(self, device: Device, message: Act | Claim) -> None:
        run, pupil = self.run, self.run.pupil_of(device.key)
        if isinstance(message, Act):
            device.acts_done = message.number
        if not run.autosave.is_saving:
            return
        if pupil is None and isinstance(message, Claim):
            run.claim(message.pupil, device.key)
            self._roster_timer.start()
        elif pupil is None:
            return
        elif (
            isinstance(message, Claim)
            and message.pupil != pupil
            and {pupil, message.pupil} <= self._misnamed
        ):
            run.exchange(pupil, message.pupil)
        else:
            self._page_of(pupil).receive(message)
            if self._pages[pupil].is_choosing_name:
                self._roster_timer.start()

    @property
    def _misnamed(self) -> set[int]:
        """The names whose devices have disowned them. Two such devices can exchange them."""
        pages = ((key, page) for key, page in self._pages.items() if page.is_choosing_name)
        return {key for key, page in pages if page.work is self.run.work.get(key)}

    def _page_of(self, pupil: int) -> PupilPage:
        if pupil not in self._pages or self._pages[pupil].work is not self.run.work[pupil]:
            self._pages[pupil] = PupilPage(self.run, pupil, self._look)
        return self._pages[pupil]

    def _send_rosters(self) -> None:
        named = {self.run.devices[each] for each in self.run.devices.keys() - self._misnamed}
        self._refresh(*(each for key, each in self.devices.items() if key not in named))

    def _message_for(self, device: Device) -> Show | Standby | Roster:
        run, pupil = self.run, self.run.pupil_of(device.key)
        with in_language(device.language):
            if not run.autosave.is_saving:
                text = translate("Class", "The big computer cannot save. Wait a moment.")
                return Standby(translate("Table", "Pause"), (text,))
            if pupil is None:
                return self._roster(translate("Class", "Tap your name"))
            if (page := self._page_of(pupil)).is_choosing_name:
                title = translate("Class", "Tap your own name. If it is grey, ask a grown-up.")
                return self._roster(title, self._misnamed)
            return page.message(device)

    def _roster(self, title: str, also_free: Set[int] = frozenset()) -> Roster:
        pupils, taken = (
            (x for x in self._order if x.id in self.run.pupils),
            self.run.devices.keys() - also_free,
        )
        names = (RosterName(x.id, display_name(x.name), x.id in taken) for x in pupils)
        return Roster(title, tuple(names))
