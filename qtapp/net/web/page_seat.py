"""A browser's seat at a table. It lives in the host, so a page that is reloaded loses nothing."""

from dataclasses import replace

from qtapp.core.errors import Reason, Refusal
from qtapp.net.messages import Act, Show
from qtapp.net.server import Device
from qtapp.net.table_host import TableHost
from qtapp.net.web.acts import gesture_of
from qtapp.net.web.content import ZoneKind
from qtapp.net.web.describing import Description
from qtapp.table.client import Client
from qtapp.table.scheduler import Timer
from qtapp.table.table import Table
from qtapp.text.language import in_language

_GATHERING_SECONDS = 0.02
"""Changes that the page did not make are sent together, after the big screen has shown them."""


class PageSeat:
    """Takes the page's gestures, and sends it what to show after every change.

    With no seat, it serves all the pages that only watch. The table never waits for those.
    """

    def __init__(self, host: TableHost, table: Table, seat: int | None) -> None:
        self._host, self._seat = host, seat
        self.client = Client(table, [] if seat is None else [seat])
        self._refusals, self._is_closed = 0, False
        self._timer = Timer(table.scheduler, self._send)
        self.client.refused.connect(self._count_refusal)
        self.client.changed.connect(self._send_soon)
        table.changed.connect(self._send_soon)

    def welcome(self) -> None:
        """Called for each new connection."""
        if self._seat is not None:
            self.client.table.editors.share_draft(self._seat)
            self.client.start()
        self._send_soon()

    def act(self, act: Act) -> None:
        """Raises `BadInput` for a gesture that no page makes."""
        table = self.client.table
        for device in self._devices:
            device.acts_done = act.number
        self._timer.start()
        gesture = gesture_of(act, self.client)
        if table.referee.presence.is_paused:
            table.editors.refuse(self._seat, [Reason(Refusal.PAUSED)])
        elif gesture:
            self.client.handle(gesture)
        if self._timer.is_active:
            # The answer goes before whatever other tables have waiting.
            self._timer.stop()
            self._send()

    def close(self) -> None:
        self._is_closed = True
        self.client.stop()
        self._timer.stop()

    def _count_refusal(self) -> None:
        self._refusals += 1

    def _send_soon(self) -> None:
        if not (self._timer.is_active or self._is_closed):
            self._timer.start(_GATHERING_SECONDS)

    @property
    def _devices(self) -> list[Device]:
        if self._seat is None:
            return self._host.watchers
        device = self._host.present.get(self._seat)
        return [device] if device and device.language else []

    def _send(self) -> None:
        look, seat = self._host.look, self._seat
        players = self._host.setup.seen_from(-1 if seat is None else seat).players
        for device in self._devices:
            assert look is not None
            with in_language(device.language):
                names = look.text.names(players)
                description = Description(self.client, look, names.with_you(seat))
                content = description.content(self._refusals, names)
            if seat is None:
                zones = tuple(each for each in content.zones if each.kind is not ZoneKind.RACK)
                log = tuple(replace(each, can_replay=False) for each in content.log)
                content = replace(content, zones=zones, commands=(), log=log)
            device.connection.send(Show(self.client.shown.state_id, device.acts_done, content))
