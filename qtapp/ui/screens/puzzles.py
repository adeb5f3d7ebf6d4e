"""The screen that offers each game's puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from qtapp.core.coach import Grade
from qtapp.core.game import AnyGame
from qtapp.learning.people import Person
from qtapp.learning.progress import PuzzleRecord
from qtapp.learning.puzzles import MOST_STARS, daily_solution, stars, streak
from qtapp.storage.household.puzzles import read_puzzles
from qtapp.storage.record_store import read_or
from qtapp.text.language import translate
from qtapp.text.numbers import minutes
from qtapp.ui.registry import cover_of, teaching_of
from qtapp.ui.screens.parts import player_chooser
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.page import Page, card


def grade_name(grade: Grade) -> str:
    return {
        Grade.EASY: translate("Puzzles", "Easy"),
        Grade.MEDIUM: translate("Puzzles", "Medium"),
        Grade.HARD: translate("Puzzles", "Hard"),
    }[grade]


def daily_reward(record: PuzzleRecord, game: AnyGame, day: date) -> str:
    """The stars and the time of a day's puzzle if it is solved, and the streak if there is one."""
    facts = []
    if solved := daily_solution(record, game.name, day):
        facts.append(("★" * stars(solved)).ljust(MOST_STARS, "☆"))
        if solved.seconds is not None:
            facts.append(minutes(solved.seconds))
    if days := streak(record, game.name, day):
        facts.append(translate("Puzzles", "%n day(s) in a row", None, days))
    return " · ".join(facts)


def _task(title: str, detail: str, tally: str, action: Callable[[], object]) -> Button:
    button = Button("", action, "task")
    button.setAccessibleName(title)
    button.setAccessibleDescription(f"{detail}. {tally}")
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    text = column(None, ElidedLabel(title, "heading"), ElidedLabel(detail, "quiet"), None, gap=0)
    line = row(text, Label(tally, "action"), margin=12)
    line.setStretch(0, 1)
    button.setLayout(line)
    return button


class PuzzlesScreen(Page):
    """What is solved from here goes into the record of `person`."""

    daily_requested = Signal(object)
    graded_requested = Signal(object, object)
    missed_requested = Signal(object)
    """Each carries the game, and one the grade too."""

    def __init__(self, game: AnyGame, person: Person) -> None:
        viewed = player_chooser.view_of(person)
        record = read_or(PuzzleRecord(), read_puzzles, viewed.person.id)
        tasks = card(cover_of(game.name).title, *self._tasks(game, record))
        warning, who = (
            Label(viewed.problem, "warning", wraps=True),
            player_chooser.who_plays(viewed),
        )
        super().__init__(translate("Home", "Puzzles"), tasks, warning, head=who)
        self.foot.setStretch(1, 1)
        self.setFocusProxy(next(each for each in self.findChildren(Button) if not each.text()))

    def _tasks(self, game: AnyGame, record: PuzzleRecord) -> list[Button]:
        solved = {each.id for each in record.puzzles if each.game == game.name}
        tasks = [
            _task(
                translate("Puzzles", "Puzzle of the day"),
                translate("Puzzles", "The same for everyone"),
                daily_reward(record, game, date.today()),
                lambda: self.daily_requested.emit(game),
            )
        ]
        for grade, description in teaching_of(game).grades().items():
            count = len([each for each in solved if each.removeprefix(f"{grade}/").isdigit()])
            tally = translate("Puzzles", "%n solved", None, count) if count else ""
            wanted = partial(self._want, game, grade)
            tasks.append(_task(grade_name(grade), description, tally, wanted))
        missed = len([each for each in record.missed if each.game == game.name])
        tasks.append(
            _task(
                translate("Puzzles", "From my own games"),
                translate("Puzzles", "Turns where you could have played more"),
                translate("Puzzles", "%n waiting", None, missed)
                if missed
                else translate("Puzzles", "None"),
                lambda: self.missed_requested.emit(game),
            )
        )
        tasks[-1].setEnabled(missed > 0)
        return tasks

    def _want(self, game: AnyGame, grade: Grade) -> None:
        self.graded_requested.emit(game, grade)
