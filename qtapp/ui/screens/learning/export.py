"""A player's games and puzzles as a file for a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QFileDialog, QWidget

from qtapp.core.progress import PEOPLE, Profile
from qtapp.core.spreadsheet import write_csv
from qtapp.games import GAMES
from qtapp.play.storage import write_whole
from qtapp.ui.felt.names import level_name
from qtapp.ui.screens.files import file_dialog, say_not_written
from qtapp.ui.screens.learning.who import shown_name
from qtapp.ui.screens.sheet import notice
from qtapp.ui.screens.shelf import cover_of, teaching_of

translate = QCoreApplication.translate


def opponent_name(level: str) -> str:
    return translate("Progress", "People") if level == PEOPLE else level_name(level)


def rows_of(name: str, profile: Profile) -> Iterator[Sequence[object]]:
    """Whole numbers and ISO dates, which every language's spreadsheet reads alike."""
    figures = {
        key: text for game in GAMES.values() for key, text in teaching_of(game).headings().items()
    }
    yield (
        translate("Progress", "Player"),
        translate("Progress", "Date"),
        translate("Progress", "Game"),
        translate("Progress", "Kind"),
        translate("Progress", "Against"),
        translate("Progress", "Success"),
        translate("Progress", "Score"),
        translate("Progress", "With help"),
        *figures.values(),
    )
    titles = {game: cover_of(game).title for game in GAMES}
    levels = {PEOPLE, *(level for game in GAMES.values() for level in game.levels)}
    opponents = {level: opponent_name(level) for level in levels}
    for each in profile.games:
        yield (
            shown_name(name),
            f"{each.when:%Y-%m-%d %H:%M}",
            titles.get(each.game, each.game),
            translate("Progress", "Match"),
            opponents.get(each.against, each.against),
            int(each.won),
            each.score,
            int(each.helped),
            *(each.figures.get(key, "") for key in figures),
        )
    for solved in profile.puzzles:
        when, title = f"{solved.when:%Y-%m-%d %H:%M}", titles.get(solved.game, solved.game)
        facts = translate("Progress", "Puzzle"), "", 1, "", int(solved.helped)
        yield shown_name(name), when, title, *facts, *[""] * len(figures)


def ask_to_export(screen: QWidget, name: str, profile: Profile) -> QFileDialog:
    """A spreadsheet that writes decimals with a comma parts its cells with semicolons."""
    kinds = {
        translate("Progress", "For an English spreadsheet, with commas") + " (*.csv)": ",",
        translate("Progress", "For a French spreadsheet, with semicolons") + " (*.csv)": ";",
    }

    def save(path: Path) -> None:
        try:
            write_whole(path, write_csv(rows_of(name, profile), kinds[dialog.selectedNameFilter()]))
        except OSError as error:
            say_not_written(screen, path, error)
        else:
            notice(screen, translate("Progress", "The record is exported"), str(path))

    dialog = file_dialog(screen, translate("Progress", "Export"), save, list(kinds))
    dialog.selectNameFilter(
        list(kinds)["," in (QLocale.system().decimalPoint(), QLocale().decimalPoint())]
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("csv")
    dialog.selectFile("Tablée " + re.sub(r"[^\w -]", "", shown_name(name)) + ".csv")
    dialog.open()
    return dialog
