"""A player's games and puzzles as a file for a spreadsheet."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from qtapp.core.game import AnyGame
from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.learning.progress import PEOPLE, Result, Solved
from qtapp.storage.household.puzzles import read_solved
from qtapp.storage.household.results import read_all_results
from qtapp.storage.record_store import read_or
from qtapp.text.language import translate
from qtapp.ui.registry import cover_of, teaching_of, text_of
from qtapp.ui.screens.parts.exports import ask_to_write_csv


def opponent_name(game: AnyGame, level: str) -> str:
    return translate("Progress", "People") if level == PEOPLE else text_of(game).level_name(level)


def _flag(value: bool) -> int:
    return 1 if value else 0


def rows_of(
    name: str, games: Sequence[Result], puzzles: Sequence[Solved]
) -> Iterator[Sequence[object]]:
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
        translate("Progress", "Tie"),
    )
    titles = {game: cover_of(game).title for game in GAMES}
    opponents = {
        (game.name, level): opponent_name(game, level)
        for game in GAMES.values()
        for level in (*game.levels, PEOPLE)
    }
    for each in games:
        yield (
            name,
            f"{each.when:%Y-%m-%d %H:%M}",
            titles.get(each.game, each.game),
            translate("Progress", "Match"),
            opponents.get((each.game, each.against), each.against),
            _flag(each.won),
            each.score,
            _flag(each.helped),
            *(each.figures.get(key, "") for key in figures),
            _flag(each.is_tie),
        )
    for solved in puzzles:
        when, title = f"{solved.when:%Y-%m-%d %H:%M}", titles.get(solved.game, solved.game)
        facts = translate("Progress", "Puzzle"), "", 1, "", _flag(solved.helped)
        yield name, when, title, *facts, *[""] * (len(figures) + 1)


def ask_to_export(screen: QWidget, name: str, person: Person) -> None:
    games, puzzles = read_or([], read_all_results, person.id), read_or((), read_solved, person.id)
    ask_to_write_csv(screen, name, rows_of(name, games, puzzles))
