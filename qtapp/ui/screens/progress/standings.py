"""A player's rating over time, and the household's standings in one game."""

from collections.abc import Callable
from functools import partial

from qtapp.art.theme import THEME
from qtapp.core.game import AnyGame
from qtapp.core.strength import Scale
from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.storage.household.results import read_ratings, read_totals
from qtapp.storage.record_store import read_or
from qtapp.text.characters import rating_in_words
from qtapp.text.language import translate
from qtapp.text.numbers import in_halves, short_date
from qtapp.ui.screens.parts.player_chooser import Viewed
from qtapp.ui.screens.parts.tasks import task_button
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column

_CHART_STEP = 100


def rating_chart(scale: Scale, career: Career) -> Item:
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


def standings(
    viewed: Viewed, game: AnyGame, career: Career, show: Callable[[Person], object]
) -> list[Button]:
    """The strongest first. Another's line says how they stand against the one who is shown."""
    ratings, lines = read_or({}, read_ratings, game.name), []
    for person in sorted(viewed.people, key=lambda each: -ratings.get(each.id, 0)):
        facts = [rating_in_words(game.scale, ratings.get(person.id))] if game.scale else []
        if (lost := career.together_with([person.id])).games:
            won = read_or(Career(), read_totals, person.id, game.name).together_with(
                [viewed.person.id]
            )
            text = translate("Ratings", "Against {name}: won {won}, lost {lost}")
            counts = {"won": in_halves(won.wins), "lost": in_halves(lost.wins)}
            facts.append(text.format(name=viewed.name_of(viewed.person), **counts))
        name, badge = viewed.name_of(person), viewed.badge_of(person)
        lines.append(task_button(name, ". ".join(facts), badge, partial(show, person)))
    return lines
