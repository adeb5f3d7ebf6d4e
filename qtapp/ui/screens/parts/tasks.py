"""What is waiting for a person today, and the button that begins it."""

from collections.abc import Callable, Iterator
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy

from qtapp.art.portraits import Badge
from qtapp.art.theme import SEAT_COLOURS
from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.learning.progress import PuzzleRecord
from qtapp.learning.puzzles import daily_solution, streak
from qtapp.sprints.path import only_adds_and_subtracts
from qtapp.storage.household.puzzles import read_solved
from qtapp.storage.household.results import read_totals
from qtapp.storage.household.sprints import read_open_sprints
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.record_store import read_or
from qtapp.text.characters import beaten_count, character_names
from qtapp.text.language import translate
from qtapp.text.path import problem_title, step_texts
from qtapp.ui.registry import cover_of
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.portrait import Portrait

_ORANGE, _BLUE, _PURPLE, _GREEN = SEAT_COLOURS[:4]


class TaskKind(Enum):
    """What a task leads to."""

    SAVED_GAME = auto()
    CIRCUIT = auto()
    DAILY_PUZZLE = auto()
    PUZZLES = auto()
    PATH = auto()
    OPEN_SPRINT = auto()
    HARD_SUMS = auto()


class Task(NamedTuple):
    """`subject` is the path of a saved game, or the sprint that was left."""

    kind: TaskKind
    game: str
    title: str
    detail: str
    badge: Badge
    subject: object = None


def tasks_of(person: Person, game: str) -> Iterator[Task]:
    """The most pressing first."""
    cover, is_puzzle_too_hard = cover_of(game), False
    if cover.has_sprints:
        practice = read_or(Practice(), read_practice, person.id)
        is_puzzle_too_hard = only_adds_and_subtracts(practice.first_age, practice.step)
        yield from _practice(person, game, practice)
    if cover.circuit:
        yield _next_opponent(read_or(Career(), read_totals, person.id, game), game)
    if cover.has_puzzles and not is_puzzle_too_hard:
        yield _daily_puzzle(PuzzleRecord(read_or((), read_solved, person.id)), game)


def seat_task(game: str, players: str, ticket: object) -> Task:
    title = translate("Saved", "Your seat at a table on the network")
    return Task(TaskKind.SAVED_GAME, game, title, players, Badge("", "↔", _PURPLE), ticket)


def task_button(title: str, detail: str, badge: Badge, begin: Callable[[], object]) -> Button:
    button = Button("", begin, "row")
    button.setAccessibleName(title)
    button.setAccessibleDescription(detail)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    words = column(None, ElidedLabel(title, "strong"), ElidedLabel(detail, "quiet"), None, gap=0)
    line = row(Portrait(badge, 46), words, Label("› ", "heading"), margin=6)
    line.setStretch(1, 1)
    button.setLayout(line)
    return button


def _practice(person: Person, game: str, practice: Practice) -> Iterator[Task]:
    left = next(iter(read_or({}, read_open_sprints, person.id).values()), None)
    if left:
        title, badge = translate("Home", "Go on with my sprint"), Badge("", "›", _GREEN)
        place = problem_title(len(left.work.plays) + 1, left.sprint.count)
        yield Task(TaskKind.OPEN_SPRINT, game, title, place, badge, left)
    if (due := practice.hard_sums(date.today())) and not (left and left.work.hard_sums):
        title = translate("Home", "%n hard sum(s) to try again", None, len(due))
        badge = Badge("", "!", _ORANGE)
        yield Task(TaskKind.HARD_SUMS, game, title, translate("Home", "A few minutes"), badge)
    if left:
        return
    at = practice.step
    step, title = (
        step_texts()[at],
        translate("Home", "The path: step {number}").format(number=at + 1),
    )
    yield Task(TaskKind.PATH, game, title, step.description, Badge("", step.sign, _GREEN))


def _next_opponent(career: Career, game: str) -> Task:
    circuit, title = cover_of(game).circuit, translate("Home", "You have beaten them all")
    if opponent := career.next_opponent(circuit):
        title = translate("Home", "Next: beat {name}").format(name=character_names()[opponent])
    count = beaten_count(career.beaten, circuit)
    return Task(TaskKind.CIRCUIT, game, title, count, Badge(opponent or circuit[-1]))


def _daily_puzzle(record: PuzzleRecord, game: str) -> Task:
    today, detail = date.today(), translate("Puzzles", "The same for everyone")
    if days := streak(record, game, today):
        detail = translate("Puzzles", "%n day(s) in a row", None, days)
    if daily_solution(record, game, today):
        title = translate("Home", "Today’s puzzle is solved")
        return Task(TaskKind.PUZZLES, game, title, detail, Badge("", "✓", _BLUE))
    title = translate("Home", "Today’s puzzle")
    return Task(TaskKind.DAILY_PUZZLE, game, title, detail, Badge("", str(today.day), _BLUE))
