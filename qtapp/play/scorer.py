"""Enters a finished match in the records of the people at this screen."""

from PySide6.QtCore import QObject

from qtapp.core.progress import Profile, Progress, Result
from qtapp.core.results import result_of, reviewed
from qtapp.play.ledger import change_progress
from qtapp.play.reviewer import Reviewer
from qtapp.play.sitting import Sitting


class Scorer(QObject):
    """The result is stored at once, and its figures when the review is done. It then goes away.

    Of several people, one with no name has no record: it could be anybody.
    """

    def __init__(self, sitting: Sitting, parent: QObject) -> None:
        super().__init__(parent)
        record, players = sitting.record(), sitting.setup.players
        assert record is not None
        match = record.replay()
        self._entries: dict[int, tuple[str, Result]] = {
            seat: (players[seat].name, result_of(record, match, seat, sitting.board_state()))
            for seat in sitting.credited
            if players[seat].name or len(sitting.setup.humans) == 1
        }
        self.progress = change_progress(self._with_results) if self._entries else None
        if self._entries:
            self._reviewer = Reviewer(match, self)
            self._reviewer.finished.connect(self._finish)
        else:
            self.deleteLater()

    def _with_results(self, progress: Progress) -> Progress:
        """A match that ends again, after a turn was taken back and redone, stands as it was."""
        for seat, (name, result) in list(self._entries.items()):
            if any(each.id == result.id for each in progress.of(name).games):
                del self._entries[seat]
            else:
                progress = progress.adding(name, Profile((result,)))
        return progress

    def _with_figures(self, progress: Progress) -> Progress:
        for seat, (name, result) in self._entries.items():
            own = [each for each in self._reviewer.findings.values() if each.seat == seat]
            progress = progress.adding(name, reviewed(result, self._reviewer.match, own))
        return progress

    def _finish(self) -> None:
        change_progress(self._with_figures)
        self.deleteLater()
