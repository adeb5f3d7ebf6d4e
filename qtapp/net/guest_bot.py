"""Lets the computer play a guest's seat as a person would: `tablee join --as`."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from qtapp.core.errors import IllegalMove
from qtapp.core.snapshot import Snapshot
from qtapp.net.remote_referee import RemoteReferee
from qtapp.table.client import Client
from qtapp.table.scheduler import Search


class GuestBot:
    """It moves once the client has shown the move before, and again if its move was lost."""

    def __init__(
        self, client: Client, referee: RemoteReferee, level: str, *, is_declared: bool = False
    ) -> None:
        """One that `is_declared` marks its moves as helped, for a host that keeps the results."""
        self._client, self._referee, self._is_declared = client, referee, is_declared
        self._bot, self._search = client.table.game.levels[level], Search(client.table.scheduler)
        client.presented.connect(self._play)
        referee.changed.connect(self._play)
        client.table.closed.connect(self._search.cancel)

    def _play(self) -> None:
        referee, now = self._referee, self._client.shown
        if referee.is_move_pending or referee.ready or not referee.is_reachable:
            return
        if self._client.is_my_turn:
            job = partial(self._bot, now.view, Random(len(now.log)))
            self._search.start(job, partial(self._submit, now))
        elif now.standing.is_round_over and not now.standing.is_over:
            self._client.deal(now.state_id)

    def _submit(self, now: Snapshot[Any], move: object) -> None:
        move = move or self._client.table.game.idle_move(now.view)
        if self._is_declared:
            self._referee.note_hint()
        with suppress(IllegalMove):
            self._referee.submit(now.view.turn, now.state_id, move)
