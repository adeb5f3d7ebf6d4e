"""The screens of puzzles: the choice of one, and each puzzle after it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from PySide6.QtCore import QObject

from qtapp.core.coach import Exercise, Grade
from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.players import Player
from qtapp.learning.people import Person
from qtapp.learning.progress import PuzzleRecord, Solved
from qtapp.learning.puzzles import Puzzle, daily_solution
from qtapp.play.scheduler import QtScheduler
from qtapp.storage.household.puzzles import add_puzzles, read_puzzles
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.table.client import Client
from qtapp.table.exercise import ExerciseReferee, open_exercise
from qtapp.table.scheduler import Cancel
from qtapp.text.language import translate
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.exercise import ExerciseScreen, ExerciseText
from qtapp.ui.screens.parts.in_head_question import with_in_head
from qtapp.ui.screens.puzzles import PuzzlesScreen, daily_reward, grade_name
from qtapp.ui.widgets.sheet import show_message

PUZZLES_PER_GRADE = 10**6


class _Request(NamedTuple):
    """A puzzle to open. Its title is a function, as the language may change while it is open."""

    game: AnyGame
    key: str
    title: Callable[[], str]
    another: Callable[[], object] | None
    day: date | None = None


class PuzzleFlow(QObject):
    """A puzzle is made off the window's thread, and dropped if the player has gone elsewhere."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self._person = Person()
        self._back: Callable[[], object] = tables.go_back
        self._opened: dict[tuple[str, ...], ExerciseReferee] = {}
        """The time spent on a puzzle goes on when it is opened again."""
        self._cancel_search: Cancel = lambda: None

    def show_choice(self, game: AnyGame, person: Person) -> None:
        screen = PuzzlesScreen(game, person)
        self._person, self._back = person, partial(self.show_choice, game, person)
        screen.daily_requested.connect(self._open_daily)
        screen.graded_requested.connect(self._open_graded)
        screen.missed_requested.connect(lambda game: self._open_missed(game))
        screen.back_requested.connect(self._tables.go_back)
        self._stack.show_screen(screen, self._back)

    def open_daily(self, game: AnyGame, person: Person) -> None:
        """Straight from another screen, to which "Back" then leads."""
        self._person, self._back = person, self._tables.go_back
        self._open_daily(game)

    def _open_daily(self, game: AnyGame) -> None:
        day = date.today()
        puzzle = Puzzle.of_the_day(day)
        self._make(
            puzzle,
            _Request(
                game, str(puzzle), lambda: translate("Puzzles", "Puzzle of the day"), None, day
            ),
        )

    def _open_graded(self, game: AnyGame, grade: Grade) -> None:
        puzzle = Puzzle(grade, str(SystemRandom().randrange(PUZZLES_PER_GRADE)))
        another = partial(self._open_graded, game, grade)
        self._make(puzzle, _Request(game, str(puzzle), partial(grade_name, grade), another))

    def _open_missed(self, game: AnyGame, before: str = "") -> None:
        """The most recent first, and then the one older than `before`."""
        waiting = [each for each in self._record().missed if each.game == game.name]
        ids = [each.id for each in waiting]
        start = ids.index(before) if before in ids else 0
        for step in range(1, len(waiting) + 1):
            missed = waiting[start - step]
            another = partial(self._open_missed, game, missed.id)
            request = _Request(
                game, missed.id, lambda: translate("Puzzles", "From my own games"), another
            )
            with suppress(BadInput):
                self._open(request, missed.exercise)
                return
        self._back()

    def _make(self, puzzle: Puzzle, request: _Request) -> None:
        """The search belongs to the screen that asked, and so ends with it."""
        assert self._stack.current is not None
        self._cancel_search()
        job, scheduler = partial(puzzle.exercise, request.game), QtScheduler(self._stack.current)
        self._cancel_search = scheduler.run_elsewhere(job, partial(self._receive, request))

    def _receive(self, request: _Request, exercise: Exercise | None) -> None:
        if exercise:
            self._open(request, exercise)
        else:
            title = translate("Puzzles", "No puzzle could be made")
            show_message(self._stack, title, translate("Puzzles", "Please try again."))

    def _open(self, request: _Request, exercise: Exercise) -> None:
        """Raises `BadInput` if the position is impossible."""
        coach_of(request.game).set_up(exercise.position)
        if presentation_of(request.game).has_arithmetic:
            with_in_head(self._stack, self._person, partial(self._begin, request, exercise))
        else:
            self._begin(request, exercise, False)

    def _begin(self, request: _Request, exercise: Exercise, in_head: bool) -> None:
        player = self._person.seated(Player(in_head=in_head))
        referee = ExerciseReferee(request.game, exercise, player)
        key = self._person.id, request.game.name, request.key
        referee.seconds, self._opened[key] = self._opened.get(key, referee).seconds, referee
        client = open_exercise(referee, self._tables.scheduler, self._tables.dealer.results)
        hinted = PuzzleRecord(hinted=(f"{request.game.name}/{request.key}",))
        client.table.editors.hinted.connect(partial(self._add_to_record, hinted))
        referee.solved.connect(partial(self._record_solved, referee, request))
        self._show(client, referee, request)

    def _show(self, client: Client, referee: ExerciseReferee, request: _Request) -> None:
        another = translate("Puzzles", "Another puzzle")
        buttons = (
            (another, another) if request.another else (translate("Puzzles", "More puzzles"), "")
        )
        text = ExerciseText(request.title(), *buttons)
        if day := request.day:
            text = text._replace(
                idea=translate(
                    "Puzzles",
                    "Three stars within three minutes, two after that, and one with a hint.",
                ),
                reward=lambda: daily_reward(self._record(), request.game, day),
                has_clock=True,
            )
        screen = ExerciseScreen(client, referee, text)
        screen.back_requested.connect(self._back)
        screen.next_requested.connect(
            request.another or partial(self.show_choice, request.game, self._person)
        )
        self._stack.show_screen(screen, partial(self._show, client, referee, request))
        screen.begin()

    def _record(self) -> PuzzleRecord:
        return read_or(PuzzleRecord(), read_puzzles, self._person.id)

    def _record_solved(self, referee: ExerciseReferee, request: _Request) -> None:
        """Of a day's puzzle, the first solution stands."""
        game, now, record = (
            request.game.name,
            datetime.now().replace(microsecond=0),
            self._record(),
        )
        if not (request.day and daily_solution(record, game, request.day)):
            is_helped = f"{game}/{request.key}" in record.hinted
            solved = Solved(
                request.key, now, game, is_helped, referee.seconds if request.day else None
            )
            self._add_to_record(PuzzleRecord(puzzles=(solved,)))

    def _add_to_record(self, more: PuzzleRecord) -> None:
        try_to_write(add_puzzles, self._person, more)
