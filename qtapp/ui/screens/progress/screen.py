"""The progress screen: one player's record in one game, beginning with a verdict."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtapp.core.game import AnyGame
from qtapp.games import GAMES
from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.learning.progress import Solved
from qtapp.storage.household.puzzles import read_solved
from qtapp.storage.household.results import read_career
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.record_store import read_or
from qtapp.text.characters import beaten_count, verdict
from qtapp.text.language import translate
from qtapp.text.numbers import out_of
from qtapp.ui.registry import cover_of, teaching_of
from qtapp.ui.screens.parts import player_chooser
from qtapp.ui.screens.parts.circuit_strip import circuit_strip
from qtapp.ui.screens.parts.tasks import TaskKind, tasks_of
from qtapp.ui.screens.progress.csv_export import ask_to_export
from qtapp.ui.screens.progress.record_changes import RecordChanges
from qtapp.ui.screens.progress.standings import rating_chart, standings
from qtapp.ui.screens.progress.sums import sums_cards, week_card
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, evenly, row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.portrait import Portrait
from qtapp.ui.widgets.scroll_area import ScrollArea


def _figures(game: AnyGame, career: Career, solved: Sequence[Solved]) -> list[Item]:
    now, best = career.streaks
    helped = [each.helped for each in solved if each.game == game.name]
    rows = (
        (translate("Progress", "Games won"), out_of(career.won.wins, career.won.games)),
        (
            translate("Progress", "Games won with help"),
            out_of(career.won_with_help.wins, career.won_with_help.games),
        ),
        (translate("Progress", "Wins in a row"), str(now)),
        (translate("Progress", "Most wins in a row"), str(best)),
        (translate("Progress", "Puzzles solved"), str(helped.count(False))),
        (translate("Progress", "Puzzles solved with help"), str(helped.count(True))),
        *teaching_of(game).figures(career.figures),
    )
    note = translate(
        "Progress", "Turns with a hint are left out here. A game’s review counts them."
    )
    lines = [row(Label(name), None, Label(value, "strong")) for name, value in rows]
    return [column(*lines, gap=4), Label(note, "quiet", wraps=True), None]


class ProgressScreen(Page):
    """Choosing another player or game, or changing a record, asks for a new screen."""

    task_chosen = Signal(object)
    view_requested = Signal(object, object)
    """Carries the person and the game."""

    def __init__(self, person: Person | None, game: AnyGame | None) -> None:
        viewed = player_chooser.view_of(person)
        self.person = person = viewed.person
        careers = {key: read_or(Career(), read_career, person.id, key) for key in GAMES}
        solved = read_or((), read_solved, person.id)
        practice = read_or(Practice(), read_practice, person.id)
        done = sorted(
            (x for each in careers.values() for x in each.recent[-1:]), key=lambda x: x.when
        )
        practised = [key for key in GAMES if cover_of(key).has_sprints and any(practice)]
        latest = [*(x.game for x in solved[-1:]), *practised, *(x.game for x in done)]
        played = (GAMES[key] for key in reversed(latest) if key in GAMES)
        self.game = game = game or next(played, GAMES[next(iter(GAMES))])
        career, cover = careers[game.name], cover_of(game.name)
        cards = column(self._verdict(viewed, career), gap=18)
        if cover.has_sprints:
            cards.addWidget(week_card(person.id, practice))
        if cover.has_sprints and practice.days:
            cards.addLayout(sums_cards(practice))
        cards.addLayout(self._games(career, solved))
        if len(viewed.people) > 1:
            lines = standings(viewed, game, career, self._show)
            cards.addWidget(card(translate("Ratings", "Standings"), *lines))
        cards.addStretch(1)
        body = ScrollArea(QWidget())
        body.set_content(cards)
        body.setAccessibleName(translate("Home", "My progress"))
        body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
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
        foot = Label(viewed.problem, "warning", wraps=True), row(*actions)
        super().__init__(translate("Home", "My progress"), body, *foot, head=head)
        self.foot.setStretch(1, 1)
        for button in actions:
            button.setEnabled(person in viewed.people)

    def _show(self, person: Person) -> None:
        self.view_requested.emit(person, self.game)

    def _verdict(self, viewed: player_chooser.Viewed, career: Career) -> Panel:
        headline, detail = verdict(self.game.scale, career)
        words = column(Label(headline, "heading", wraps=True), Label(detail, wraps=True), gap=2)
        line = row(Portrait(viewed.badge_of(viewed.person), 84), words, gap=16, margin=16)
        line.setStretch(1, 1)
        # Whoever plays whole games is past being sent to the path.
        tasks = tasks_of(viewed.person, self.game.name)
        if task := next((x for x in tasks if not (career.games and x.kind is TaskKind.PATH)), None):
            line.addWidget(Button(task.title, lambda: self.task_chosen.emit(task), "primary"))
        panel = Panel("lit")
        panel.setLayout(line)
        return panel

    def _games(self, career: Career, solved: Sequence[Solved]) -> QBoxLayout:
        game, circuit = self.game, cover_of(self.game.name).circuit
        figures = card(translate("Progress", "Games"), *_figures(game, career, solved))
        if not game.scale:
            return row(figures)
        count = Label(beaten_count(career.beaten, circuit), "strong").centred()
        strip = circuit_strip(circuit, career.beaten, 46)
        return evenly(
            card(
                translate("Progress", "Over time"), rating_chart(game.scale, career), strip, count
            ),
            figures,
        )
