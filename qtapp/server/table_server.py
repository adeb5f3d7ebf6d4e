"""The server: which link opens what, and where each device's messages go."""

import logging
from collections.abc import Collection, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from qtapp.core.codec import require
from qtapp.core.errors import BadInput
from qtapp.learning.people import Person
from qtapp.net.address import TABLE_SECRET
from qtapp.net.host_config import HostConfig
from qtapp.net.messages import Bye, DisconnectReason, Hello
from qtapp.net.server import Device, Server
from qtapp.net.web.api import Api, ApiAnswer, ApiRequest
from qtapp.net.web.look import PageLook
from qtapp.net.web.web_server import Audience
from qtapp.server.household_key import is_same_secret
from qtapp.server.routes import SPRINT, Routes, sprint_secret
from qtapp.server.served_sprint import ServedSprint
from qtapp.server.served_table import ServedTable
from qtapp.server.tables import Tables
from qtapp.sprints.run import SprintRun
from qtapp.storage.record_store import StoredRecords

MOST_DEVICES, MOST_WATCHERS = 2500, 30
_log = logging.getLogger(__name__)


class TableServer(Server):
    """A hello's `code` is the end of a link. A wrong one is not even told if its table exists."""

    audience = Audience(most_waiting=1500, per_address=10)
    _asked = Signal(object, object)

    def __init__(
        self,
        config: HostConfig,
        looks: Mapping[str, PageLook],
        key: str,
        parent: QObject,
        public_url: str | None = None,
        proxies: Collection[str] = (),
    ) -> None:
        api = Api(partial(is_same_secret, known=key), self._ask, proxies)
        super().__init__(config, parent, *looks.values(), api=api)
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)
        self._key, self.tables = key, Tables(looks, self)
        self._routes = Routes(self.tables, key, public_url)
        self._places: dict[str, ServedTable | ServedSprint] = {}
        """By device."""
        self._sprints: dict[str, str] = {}
        """By person, the device that has their sprint."""

    def close(self) -> None:
        self.tables.close()
        self.stop(DisconnectReason.ADJOURNED)

    def _ask(self, request: ApiRequest) -> Future[ApiAnswer]:
        future = Future[ApiAnswer]()
        self._asked.emit(request, future)
        return future

    def _answer(self, request: ApiRequest, future: Future[ApiAnswer]) -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(self._routes.answer(request))
            except Exception:
                _log.exception("A request failed")
                future.set_result(ApiAnswer.of(500, error="the server failed; see its log"))

    def _knows(self, key: str) -> bool:
        return False

    def _check_code(self, address: str, code: str) -> Bye | None:
        is_right = self._seat_link(code) or self._sprinter(code)
        return None if is_right else Bye(DisconnectReason.WRONG_CODE)

    def _seat_link(self, code: str) -> tuple[str, int] | None:
        """Its table, and its place among that table's links."""
        if found := TABLE_SECRET.fullmatch(code):
            with suppress(KeyError, BadInput):
                awake = self.tables.awake.get(table := found["table"])
                place = (awake.access if awake else self.tables.read(table)[1]).place_of(code)
                return None if place is None else (table, place)
        return None

    def _sprinter(self, code: str) -> Person | None:
        person = code.removeprefix(f"{SPRINT}-").rpartition("-")[0]
        is_right = is_same_secret(code, sprint_secret(self._key, person))
        return StoredRecords().people().get(person) if is_right else None

    def _refusal(self, hello: Hello, *, is_known: bool) -> Bye | None:
        if len(self.devices) >= MOST_DEVICES:
            return Bye(DisconnectReason.FULL)
        if not (link := self._seat_link(hello.code)):
            return None if hello.language else Bye(DisconnectReason.VERSION)
        try:
            served = self.tables.wake(link[0])
        except BadInput as error:
            _log.warning("The table %s cannot be opened: %s", link[0], error)
            return Bye(DisconnectReason.DAMAGED)
        is_watcher = served.seat_of(link[1]) is None
        faults = {
            DisconnectReason.CANNOT_SAVE: not served.table.autosave.is_saving,
            DisconnectReason.RESIGNED: served.table.extras.given_up,
            DisconnectReason.WITHDRAWN: link[1] in served.access.resigned and not hello.language,
            DisconnectReason.WATCH_ONLY: is_watcher and not hello.language,
            DisconnectReason.VERSION: not (
                hello.language or served.setup.later_options <= set(hello.options)
            ),
            DisconnectReason.FULL: is_watcher and len(served.watchers) >= MOST_WATCHERS,
        }
        return next((Bye(reason) for reason, is_so in faults.items() if is_so), None)

    def _welcome(self, device: Device, hello: Hello) -> None:
        if link := self._seat_link(hello.code):
            served = self._places[device.key] = self.tables.wake(link[0])
            served.admit(device, link[1])
        elif person := self._sprinter(hello.code):
            self._disconnect(self._sprints.pop(person.id, ""), DisconnectReason.ELSEWHERE)
            look, self._sprints[person.id] = self.tables.looks[SprintRun.game.name], device.key
            self._places[device.key] = ServedSprint(person, device, look, self.tables.scheduler)

    def _receive(self, device: Device, message: object) -> None:
        require(not isinstance(message, Hello), "second hello")
        self._places[device.key].receive(device, message)

    def _disconnect(self, key: str, reason: DisconnectReason | None = None) -> None:
        device, place = self.devices.get(key), self._places.pop(key, None)
        super()._disconnect(key, reason)
        if device and place:
            place.remove(device)
