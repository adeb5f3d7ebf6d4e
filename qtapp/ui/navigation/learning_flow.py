"""The screens of lessons, reviews and the players' records."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.coach import Exercise
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.record import Record
from qtapp.learning.people import Person
from qtapp.storage.last_setups import note_lessons_offered
from qtapp.table.client import Client
from qtapp.table.exercise import ExerciseReferee, make_lesson, open_exercise
from qtapp.table.study import Review
from qtapp.text.language import translate
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import teaching_of
from qtapp.ui.screens.exercise import ExerciseScreen, ExerciseText
from qtapp.ui.screens.parts.loss_sheet import report_losses
from qtapp.ui.screens.progress.screen import ProgressScreen
from qtapp.ui.screens.review.screen import ReviewScreen


class LearningFlow(QObject):
    """It owns the table of a lesson or a review, so its screen can be made again."""

    task_requested = Signal(object, object)
    """Carries a person and a task."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self._client: Client | None = None
        tables.cleared.connect(self._keep)

    def show_lesson(self, game: AnyGame, number: int = 0) -> None:
        note_lessons_offered(game)
        lesson, coach = teaching_of(game).lessons()[number], coach_of(game)
        view = game.view(coach.set_up(lesson.position), 0)
        solution = game.read_move(view, lesson.solution)
        referee = ExerciseReferee(game, Exercise(lesson.position, coach.size(view, solution)))
        client = open_exercise(referee, self._tables.scheduler)
        make_lesson(client, game.read_move(view, lesson.begun) if lesson.begun else None, solution)
        self._keep(client)
        self._show_lesson(client, referee, number)

    def review(self, record: Record | None, at: int | None = None) -> None:
        """From its summary, or from the turn that follows so many moves."""
        if record:
            review = Review(record, self._tables.scheduler)
            self._keep(review.client)
            if at is not None:
                review.go_to(at)
            self._show_review(review)

    def show_progress(self, person: Person | None = None, game: AnyGame | None = None) -> None:
        screen = ProgressScreen(person, game)
        screen.view_requested.connect(self.show_progress)
        screen.task_chosen.connect(partial(self.task_requested.emit, screen.person))
        screen.back_requested.connect(self._tables.home_requested)
        self._stack.show_screen(screen, partial(self.show_progress, screen.person, screen.game))
        report_losses(screen, partial(self._show_repaired, screen.person, screen.game))

    def _show_repaired(self, person: Person, game: AnyGame) -> None:
        """A repair leaves the latest finished games to be entered again."""
        self._tables.dealer.results.catch_up()
        self.show_progress(person, game)

    def _keep(self, client: Client | None = None) -> None:
        if self._client:
            self._client.table.close()
        self._client = client

    def _show_lesson(self, client: Client, referee: ExerciseReferee, number: int) -> None:
        game, lessons = client.table.game, teaching_of(client.table.game).lessons()
        lesson, is_last = lessons[number], number + 1 == len(lessons)
        title = translate("Lessons", "Lesson {number} of {count}: {title}")
        text = ExerciseText(
            title.format(number=number + 1, count=len(lessons), title=lesson.title),
            translate("Lessons", "Now play a game")
            if is_last
            else translate("Lessons", "Next lesson"),
            translate("Lessons", "Skip"),
            translate("Lessons", "Previous lesson") if number else "",
            lesson.idea,
            lesson.task,
        )
        screen = ExerciseScreen(client, referee, text)
        screen.back_requested.connect(self._tables.go_back)
        screen.previous_requested.connect(partial(self.show_lesson, game, number - 1))
        if not is_last:
            screen.next_requested.connect(partial(self.show_lesson, game, number + 1))
        elif self._tables.screen:
            screen.next_requested.connect(self._tables.go_back)
        else:
            screen.next_requested.connect(partial(self._tables.new_game_requested.emit, game))
        self._stack.show_screen(screen, partial(self._show_lesson, client, referee, number))
        screen.begin()

    def _show_review(self, review: Review) -> None:
        screen = ReviewScreen(review)
        screen.back_requested.connect(self._tables.go_back)
        screen.retry_requested.connect(partial(self._retry, review))
        self._stack.show_screen(screen, partial(self._show_review, review))
        screen.begin()

    def _retry(self, review: Review) -> None:
        if missed := review.missed:
            game, now = review.match.game, review.client.editor.snapshot
            exercise = Exercise(coach_of(game).position(now.view), missed.best)
            referee = ExerciseReferee(game, exercise, layout=now.layout)
            self._show_retry(open_exercise(referee, self._tables.scheduler), referee, review)

    def _show_retry(self, client: Client, referee: ExerciseReferee, review: Review) -> None:
        title = translate("Review", "Move {number}, once more").format(number=review.at + 1)
        text = ExerciseText(title, translate("Review", "Back to the review"))
        screen = ExerciseScreen(client, referee, text)
        for signal in (screen.back_requested, screen.next_requested):
            signal.connect(partial(self._show_review, review))
        self._stack.show_screen(screen, partial(self._show_retry, client, referee, review))
        screen.begin()
