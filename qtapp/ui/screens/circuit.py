"""The screen of one game: its characters along a road, and all else that it offers."""

from PySide6.QtCore import Signal

from qtapp.art.portraits import Badge
from qtapp.art.theme import THEME
from qtapp.core.game import AnyGame
from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.storage.household.results import read_totals
from qtapp.storage.record_store import read_or
from qtapp.text.characters import beaten_count, character_names, strength_beside
from qtapp.text.language import translate
from qtapp.ui.registry import cover_of, teaching_of, text_of
from qtapp.ui.screens.parts.player_chooser import view_of, who_plays
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, row
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.portrait import Portrait
from qtapp.ui.widgets.road import Road, Stop


class CircuitScreen(Page):
    """Nobody is locked: a grey portrait is one that is not beaten yet."""

    opponent_chosen = Signal(str)
    table_requested = Signal()
    lessons_requested = Signal()
    puzzles_requested = Signal()
    path_requested = Signal()
    solver_requested = Signal()

    def __init__(self, game: AnyGame, person: Person) -> None:
        viewed, cover, teaching = view_of(person), cover_of(game.name), teaching_of(game)
        self._game, self._circuit = game, cover.circuit
        self._career = read_or(Career(), read_totals, viewed.person.id, game.name)
        body = self._road() if cover.circuit else Label(cover.tagline, "lead").centred()
        more = row(gap=8)
        super().__init__(cover.title, body, None, more, head=who_plays(viewed))
        offers = (
            (translate("Circuit", "Set a table"), self.table_requested, True),
            (translate("Home", "Lessons"), self.lessons_requested, teaching.lessons()),
            (translate("Home", "Puzzles"), self.puzzles_requested, cover.has_puzzles),
            (translate("Path", "The path"), self.path_requested, cover.has_sprints),
            (
                translate("Circuit", "Help with a real game"),
                self.solver_requested,
                teaching.position_entry,
            ),
        )
        buttons = [Button(text, signal.emit) for text, signal, is_offered in offers if is_offered]
        for button in buttons:
            more.addWidget(button)
        self.setFocusProxy(self.play_button if cover.circuit else buttons[0])

    def _road(self) -> Item:
        career, circuit = self._career, self._circuit
        lit = circuit.index(career.next_opponent(circuit) or circuit[-1])
        self.road = Road([self._stop(each) for each in circuit], lit)
        self.road.setAccessibleName(beaten_count(career.beaten, circuit))
        self._portrait = Portrait(Badge(), 84)
        self._greeting, self._about = (
            Label("", "heading", wraps=True),
            Label("", "quiet", wraps=True),
        )
        self.play_button = Button(
            "", lambda: self.opponent_chosen.emit(circuit[self.road.lit]), "primary"
        )
        words = column(None, self._greeting, self._about, None, gap=0)
        line = row(self._portrait, words, self.play_button, gap=16, margin=12)
        line.setStretch(1, 1)
        card = Panel("introduction")
        card.setLayout(line)
        self._introduce(lit)
        self.road.lit_changed.connect(lambda at: self._introduce(at))
        self.road.lit_changed.connect(lambda: announce(card, self._greeting.text()))
        body = column(self.road, card, gap=4)
        body.setStretch(0, 1)
        return body

    def _stop(self, character: str) -> Stop:
        name, is_beaten = character_names()[character], character in self._career.beaten
        state = (
            translate("Circuit", "Beaten") if is_beaten else translate("Circuit", "Not beaten yet")
        )
        badge = Badge(character, "", THEME.accent if is_beaten else "")
        return Stop(name, badge, f"★ {state}" if is_beaten else "", state, is_beaten)

    def _introduce(self, at: int) -> None:
        character, scale = self._circuit[at], self._game.scale
        assert scale is not None
        manner = text_of(self._game).manners()[character]
        strength = strength_beside(scale.characters[character].rating, self._career.rating)
        self._portrait.badge = Badge(character)
        self._portrait.update()
        self._greeting.setText(translate("Circuit", "“{words}”").format(words=manner.introduction))
        self._about.setText(f"{manner.description} {strength}")
        self.play_button.setText(
            translate("Circuit", "Play {name}").format(name=character_names()[character])
        )
