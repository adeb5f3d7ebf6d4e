"""The progress screen: one player's record in one game."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout

from qtapp.core.game import AnyGame
from qtapp.games import GAMES
from qtapp.learning.career import FORM_GAMES, Career
from qtapp.learning.people import Person
from qtapp.learning.progress import PEOPLE, Solved
from qtapp.storage.household.puzzles import read_solved
from qtapp.storage.household.results import read_career
from qtapp.storage.record_store import read_or
from qtapp.text.language import translate
from qtapp.text.numbers import out_of, short_date
from qtapp.ui.registry import cover_of, teaching_of, text_of
from qtapp.ui.screens.parts import player_chooser
from qtapp.ui.screens.parts.level_suggestion import level_suggestion
from qtapp.ui.screens.progress.csv_export import ask_to_export, opponent_name
from qtapp.ui.screens.progress.record_changes import RecordChanges
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, row, set_spacing
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.theme import THEME


def _grid(rows: Iterable[Sequence[str]], heads: Sequence[str] = ()) -> QGridLayout:
    grid = QGridLayout()
    set_spacing(grid, 5)
    grid.setColumnStretch(0, 1)
    for line, cells in enumerate([heads, *rows]):
        for place, text in enumerate(cells):
            label = Label(text, "quiet" if line == 0 else "strong" if place else "")
            label.setIndent(12 if place else 0)
            grid.addWidget(
                label,
                line,
                place,
                Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft,
            )
    return grid


def _wins(game: AnyGame, career: Career) -> QGridLayout:
    rows = []
    for level in (*game.levels, PEOPLE):
        counts = (career.against(level, helped=each) for each in (False, True))
        rows.append((opponent_name(game, level), *(out_of(x.wins, x.games) for x in counts)))
    heads = (
        translate("Progress", "Against"),
        translate("Progress", "Won"),
        translate("Progress", "With help"),
    )
    return _grid(rows, heads)


def _chart(career: Career) -> Item:
    form = career.form
    if len(form) < 2:
        text = translate("Progress", "A chart will show here after two games without help.")
        return column(Label(text, "quiet", wraps=True), None)
    chart = Chart(translate("Progress", "Wins in the last {count} games").format(count=FORM_GAMES))
    shares = [share for _, share in form]
    chart.series = [Series("", THEME.emphasis, shares)]
    chart.top_label = translate("Progress", "100%")
    chart.ends = short_date(form[0][0].when), short_date(form[-1][0].when)
    return chart


class ProgressScreen(Page):
    """Choosing another player or game, or changing a record, asks for a new screen."""

    level_requested = Signal(object, object, str)
    """Carries the game, the person and a level."""
    standings_requested = Signal(object, object)
    sums_requested = Signal(object, object)
    view_requested = Signal(object, object)
    """Each carries the person and the game."""

    def __init__(self, person: Person | None, game: AnyGame | None) -> None:
        viewed = player_chooser.view_of(person)
        self.person = person = viewed.person
        careers = {key: read_or(Career(), read_career, person.id, key) for key in GAMES}
        solved = read_or((), read_solved, person.id)
        done = [each for career in careers.values() for each in career.recent[-1:]]
        latest = [x.game for x in solved[-1:]] + [
            x.game for x in sorted(done, key=lambda x: x.when)
        ]
        played = (GAMES[key] for key in reversed(latest) if key in GAMES)
        self.game = game = game or next(played, GAMES[next(iter(GAMES))])
        career, problem = careers[game.name], viewed.problem
        figures = _grid(teaching_of(game).figures(career.figures))
        wins = card(
            translate("Progress", "Games"), _wins(game, career), self._runs(solved, career), None
        )
        cards = row(gap=18)
        cards.addWidget(wins, 1)
        cards.addWidget(card(translate("Progress", "Over time"), _chart(career), figures), 1)
        if not viewed.people:
            problem = problem or translate(
                "Progress", "Finish a game or a puzzle, and it will be counted here."
            )
        elif not latest:
            problem = problem or translate(
                "Progress", "No game is finished yet. Sums and sprints are under “Sums”."
            )
        body = column(cards, self._advice(career, problem))
        body.setStretch(0, 1)
        games = ComboBox({key: cover_of(key).title for key in GAMES}, game.name)
        games.setAccessibleName(translate("Progress", "Game"))
        games.setObjectName("game")
        games.activated.connect(lambda: self.view_requested.emit(person, GAMES[games.value]))
        head = row(player_chooser.name_chooser(viewed, self._show), games)
        changes, name = RecordChanges(self, viewed, self._show), viewed.name_of(person)
        actions = (
            Button(translate("Progress", "Rename…"), changes.ask_to_rename),
            Button(translate("Progress", "Erase…"), changes.ask_to_erase),
            Button(translate("Progress", "Export…"), lambda: ask_to_export(self, name, person)),
        )
        standings = Button(
            translate("Ratings", "Ratings and standings"),
            lambda: self.standings_requested.emit(person, game),
            "choice",
        )
        standings.setEnabled(game.scale is not None)
        sums = Button(
            translate("Sums", "Sums"), lambda: self.sums_requested.emit(person, game), "choice"
        )
        foot = row(standings, sums), None, row(*actions)
        super().__init__(translate("Home", "Progress"), body, *foot, head=head)
        for button in actions:
            button.setEnabled(person in viewed.people)

    def _show(self, person: Person) -> None:
        self.view_requested.emit(person, self.game)

    def _runs(self, solved: Sequence[Solved], career: Career) -> QGridLayout:
        now, best = career.streaks
        helped = [each.helped for each in solved if each.game == self.game.name]
        rows = (
            (translate("Progress", "Wins in a row"), str(now)),
            (translate("Progress", "Most wins in a row"), str(best)),
            (translate("Progress", "Puzzles solved"), str(helped.count(False))),
            (translate("Progress", "Puzzles solved with help"), str(helped.count(True))),
        )
        return _grid(rows, [""])

    def _advice(self, career: Career, problem: str) -> QBoxLayout:
        level = career.next_level(list(self.game.levels))
        if problem or not level:
            return row(Label(problem, "lead", wraps=True))
        name = text_of(self.game).level_name(level)
        return level_suggestion(
            name, lambda: self.level_requested.emit(self.game, self.person, level)
        )
