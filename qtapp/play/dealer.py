"""Makes the tables of one window: on Qt's scheduler, saved in the player's library."""

from qtapp.core.match import AnyMatch
from qtapp.core.record import Extras
from qtapp.core.setup import Setup
from qtapp.storage.record_store import StoredRecords
from qtapp.storage.saved_games import GameFile
from qtapp.storage.settings import SETTINGS
from qtapp.table.attendance import Attendance
from qtapp.table.match_referee import MatchReferee
from qtapp.table.results import Results
from qtapp.table.scheduler import Scheduler
from qtapp.table.table import Saver, Table


class Dealer:
    """Its tables share one scheduler, and one place for results."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler, self.results = scheduler, Results(StoredRecords(), scheduler)

    def open(
        self,
        setup: Setup,
        match: AnyMatch,
        saved: Extras | None = None,
        file: Saver | None = None,
        attendance: Attendance | None = None,
    ) -> Table:
        """Unless it is hosted, with an `attendance`, an unfinished match's guests are people here.

        With `saved` and no `file`, the match comes from outside the library, and enters it with
        its next move.
        """
        if not (attendance or (saved and saved.given_up) or match.standing.is_over):
            setup = setup.around_one_screen()
        if saved:
            is_over = match.standing.is_over or saved.given_up
            setup = self.results.identify(setup, [] if is_over else setup.humans)
        referee = MatchReferee(setup, match, self.scheduler, saved, attendance)
        saver, is_tidy = file or GameFile(), SETTINGS.current.tidy_table
        table = Table(referee, self.scheduler, saver, self.results, saved, keeps_tidy=is_tidy)
        table.is_read_only |= bool(saved and not file)
        return table
