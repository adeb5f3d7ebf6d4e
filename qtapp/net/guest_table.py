"""A guest's table. It saves a ticket during the match, and at the end the saved game."""

from dataclasses import replace

from qtapp.core.codec import require
from qtapp.core.record import Extras
from qtapp.net.guest import Guest
from qtapp.net.messages import State
from qtapp.net.remote_referee import RemoteReferee
from qtapp.storage.saved_games import GameFile
from qtapp.table.results import Results
from qtapp.table.scheduler import Scheduler
from qtapp.table.table import Table


class GuestTable:
    """Joins a `Guest` to the table of one match. It raises `BadInput` as its referee does."""

    def __init__(
        self, guest: Guest, first: State, scheduler: Scheduler, results: Results | None
    ) -> None:
        assert guest.setup is not None
        self._guest, (self._seat,), ticket = guest, guest.setup.humans, guest.ticket
        self.referee = RemoteReferee(guest.setup, first, guest.send, scheduler)
        self.referee.presence = guest.presence
        saved = Extras() if ticket.match == first.match else None
        self.table = Table(self.referee, scheduler, GameFile(), results, saved)
        if saved:
            is_same_turn = ticket.events == len(first.log)
            restore = self.table.editors.restore
            restore(self._seat, ticket.editor, ticket.board, is_same_turn=is_same_turn)
        self.table.saving.connect(self._save_ticket)
        # A replay is reported with the draft, so there must be one from the start of the turn.
        self.table.moved.connect(lambda: self.table.editors.share_draft(self._seat))

    def receive(self, message: object) -> None:
        require(not isinstance(message, State) or self._is_same_table, "change of table")
        self.referee.receive(message)

    def follow_guest(self) -> None:
        guest, referee = self._guest, self.referee
        if guest.setup and self._is_same_table:
            referee.follow_connection(guest.setup, guest.presence, is_connected=guest.is_seated)
        else:
            referee.follow_connection(referee.setup, referee.presence, is_connected=guest.is_seated)
        if guest.has_given_up and not self.table.is_over:
            referee.cut_off()

    @property
    def _is_same_table(self) -> bool:
        setup = self.table.setup
        return replace(self._guest.setup or setup, pace=setup.pace) == setup

    def _save_ticket(self) -> None:
        table = self.table
        if self.referee.has_record:
            self._guest.delete_ticket()
            return
        ticket = replace(
            self._guest.ticket,
            game=table.game.name,
            players=", ".join(each.name for each in table.setup.players if each.name),
            match=self.referee.match_id,
            events=len(self.referee.snapshot(None).log),
            editor=table.editors.save([self._seat])[str(self._seat)],
            board={},
            seat=self._seat,
        )
        self._guest.save_ticket(ticket)
