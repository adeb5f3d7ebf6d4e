"""The standings screen: everybody's rating in one game, and one player's history and rivals."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtapp.core.game import AnyGame
from qtapp.core.players import Player
from qtapp.core.strength import Scale
from qtapp.games import GAMES
from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.storage.household.results import read_career, read_ratings, read_totals
from qtapp.storage.record_store import read_or
from qtapp.text.characters import character_names, rating_in_words
from qtapp.text.language import translate
from qtapp.text.numbers import in_halves, short_date
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts.player_chooser import view_of
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import Item, column, row
from qtapp.ui.widgets.page import Page, ScrollArea, card
from qtapp.ui.widgets.portraits import Portrait
from qtapp.ui.widgets.theme import THEME

_CHART_STEP = 100


def _chart(scale: Scale, career: Career) -> Item:
    ratings = [(each, each.rating) for each in career.recent if each.rating]
    if len(ratings) < 2:
        text = translate("Ratings", "The rating’s history will show here after two games.")
        return column(Label(text, "quiet", wraps=True), None)
    values = [max(rating, scale.ratings[0]) for _, rating in ratings]
    low, high = (
        min(values) // _CHART_STEP * _CHART_STEP,
        (max(values) // _CHART_STEP + 1) * _CHART_STEP,
    )
    chart = Chart(translate("Ratings", "The rating after each game"))
    chart.series = [Series("", THEME.emphasis, [each - low for each in values])]
    chart.top, chart.top_label, chart.bottom_label = high - low, str(high), str(low)
    chart.ends = short_date(ratings[0][0].when), short_date(ratings[-1][0].when)
    return chart


def _trophies(scale: Scale, career: Career) -> QBoxLayout:
    beaten, cast, places = career.beaten, character_names(), row(gap=4)
    for key in scale.characters:
        portrait, name = Portrait(key, 60), cast[key]
        portrait.setEnabled(key in beaten)
        label = Label(
            f"✓ {name}" if key in beaten else name, "action" if key in beaten else "quiet"
        )
        places.addLayout(column(row(None, portrait, None), label.centred(), gap=2), 1)
    title = translate("Ratings", "Beaten without help: {count} of {all}")
    count = len(beaten & scale.characters.keys())
    return column(
        Label(title.format(count=count, all=len(scale.characters)), "strong"), places, gap=6
    )


class StandingsScreen(Page):
    """Choosing another player or game asks for a new screen."""

    view_requested = Signal(object, object)
    """Carries the person and the game."""

    def __init__(self, person: Person, game: AnyGame) -> None:
        assert game.scale is not None
        viewed = self._viewed = view_of(person)
        person, self._game, scale = viewed.person, game, game.scale
        career = self._career = read_or(Career(), read_career, person.id, game.name)
        ratings, people = read_or({}, read_ratings, game.name), ScrollArea(QWidget())
        ranked = sorted(
            dict.fromkeys([person, *viewed.people]), key=lambda x: -ratings.get(x.id, 0)
        )
        entries = (self._entry(x, rating_in_words(scale, ratings.get(x.id))) for x in ranked)
        people.set_content(column(*entries, None, gap=6))
        own = card(viewed.name_of(person), _chart(scale, career), _trophies(scale, career))
        cards = row(card(translate("Ratings", "Standings"), people), own, gap=18)
        cards.setStretch(0, 4)
        cards.setStretch(1, 5)
        games = ComboBox({key: cover_of(key).title for key in GAMES if GAMES[key].scale}, game.name)
        games.setAccessibleName(translate("Progress", "Game"))
        games.activated.connect(lambda: self.view_requested.emit(person, GAMES[games.value]))
        title = translate("Ratings", "Ratings and standings")
        super().__init__(title, cards, Label(viewed.problem, "warning", wraps=True), head=games)
        self.foot.setStretch(1, 1)

    def _entry(self, person: Person, rating: str) -> Button:
        """Another player's line says how they stand against the one who is shown."""
        viewed = self._viewed
        shown, lines = viewed.name_of(person), [rating]
        if (lost := self._career.together_with([person.id])).games:
            own = read_or(Career(), read_totals, person.id, self._game.name)
            won = own.together_with([viewed.person.id])
            text = translate("Ratings", "Against {name}: won {won}, lost {lost}")
            counts = {"won": in_halves(won.wins), "lost": in_halves(lost.wins)}
            lines.append(text.format(name=viewed.name_of(viewed.person), **counts))
        button = Button("", lambda: self.view_requested.emit(person, self._game), "entry")
        button.setAccessibleName(shown)
        button.setAccessibleDescription(". ".join(lines))
        picture = Player(portrait=person.portrait).picture
        title = ElidedLabel(shown, "action" if person == viewed.person else "strong")
        words = column(None, title, *(ElidedLabel(each, "quiet") for each in lines), None, gap=0)
        line = row(Portrait(picture, 64, shown[:1].upper()), words, margin=10)
        line.setStretch(1, 1)
        button.setLayout(line)
        return button
