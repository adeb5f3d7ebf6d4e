"""What lessons, reviews, puzzles and records say of Rummikub."""

from collections.abc import Mapping, Sequence

from qtapp.core.coach import Finding, Grade
from qtapp.games.rummikub.state import View
from qtapp.text.language import translate
from qtapp.text.numbers import ratio
from qtapp.ui.board.teaching import Lesson, Teaching
from qtapp.ui.rummikub.lessons import lessons
from qtapp.ui.rummikub.position_entry import TileEntry
from qtapp.ui.rummikub.real_box import RealTiles


class RummikubTeaching(Teaching):
    """It counts in tiles."""

    position_entry = TileEntry()
    real_box = RealTiles()

    def lessons(self) -> Sequence[Lesson]:
        return lessons()

    def grades(self) -> Mapping[Grade, str]:
        return {
            Grade.EASY: translate("Rummikub", "One or two sets to rearrange"),
            Grade.MEDIUM: translate("Rummikub", "Three sets to rearrange"),
            Grade.HARD: translate("Rummikub", "Five sets or more to rearrange"),
        }

    def goal(self, view: View, size: int) -> str:
        if size == len(view.rack):
            return translate("Rummikub", "Play every tile of this rack.")
        return translate("Rummikub", "Find a way to play %n tile(s).", None, size)

    def possible(self, finding: Finding) -> str:
        if finding.is_missed_win:
            return translate("Rummikub", "A missed win: every tile could have gone out!")
        return translate("Rummikub", "%n tile(s) could have been played.", None, finding.best)

    def figures(self, totals: Mapping[str, int]) -> Sequence[tuple[str, str]]:
        return (
            (translate("Rummikub", "Tiles per play"), ratio(totals["tiles"], totals["plays"])),
            (self.headings()["missed_wins"], str(totals["missed_wins"])),
        )

    def headings(self) -> Mapping[str, str]:
        return {
            "plays": translate("Progress", "Plays"),
            "tiles": translate("Rummikub", "Tiles played"),
            "missed_wins": translate("Progress", "Missed wins"),
        }
