"""The cards of one player's sums: the tables, accuracy and speed, and what is missed most."""

from collections.abc import Mapping
from datetime import date
from functools import reduce
from math import ceil

from PySide6.QtWidgets import QBoxLayout

from qtapp.core.facts import Fact
from qtapp.learning.mastery import Knowledge, Tally, most_missed
from qtapp.storage.household.sums import Practice
from qtapp.text.language import translate
from qtapp.text.numbers import ratio, short_date
from qtapp.text.sprints import missed_text
from qtapp.ui.screens.progress.tables_grid import MARKS, TablesGrid, mastery_names
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, evenly
from qtapp.ui.widgets.page import card
from qtapp.ui.widgets.theme import THEME

_DAYS_SHOWN, _MISSED_SHOWN = 60, 6


def _chart(name: str, days: Mapping[date, float], top: float, top_label: str) -> Chart:
    chart = Chart(name)
    chart.series = [Series("", THEME.emphasis, list(days.values()))]
    chart.top, chart.top_label = top, top_label
    chart.ends = short_date(min(days)), short_date(max(days))
    return chart


def _over_time(all_days: Mapping[date, Tally]) -> list[Item]:
    if not all_days:
        text = translate("Sums", "Sums are counted when they are worked “In my head”.")
        return [Label(text, "quiet", wraps=True), None]
    asked, slips, ms = reduce(Tally.plus, all_days.values())
    text = translate("Sums", "Right first time: {right} of {asked}, in {seconds} s on average.")
    seconds = ratio(round(ms / 1000), asked)
    totals = Label(text.format(right=asked - slips, asked=asked, seconds=seconds), wraps=True)
    days = dict(list(all_days.items())[-_DAYS_SHOWN:])
    if len(days) == 1:
        text = translate("Sums", "Charts will show here after a second day.")
        return [totals, Label(text, "quiet", wraps=True), None]
    right = {day: 1 - each.slips / each.asked for day, each in days.items()}
    times = {day: each.ms / 1000 / each.asked for day, each in days.items()}
    longest = max(1, ceil(max(times.values())))
    return [
        totals,
        _chart(translate("Sums", "Right first time"), right, 1, translate("Progress", "100%")),
        _chart(translate("Sums", "Seconds for a sum"), times, longest, str(longest)),
    ]


def _missed(facts: Mapping[Fact, Knowledge]) -> Label:
    slips = ((each, facts[each].tally.slips) for each in most_missed(facts)[:_MISSED_SHOWN])
    return Label(missed_text(slips), "strong", wraps=True)


def sums_cards(practice: Practice) -> QBoxLayout:
    """They count first tries, from games, puzzles and sprints alike."""
    grid = TablesGrid(practice.facts)
    legend = "   ".join(f"{MARKS[each]} {word}" for each, word in mastery_names().items())
    right = column(
        card(translate("Sums", "Sums"), *_over_time(practice.days)),
        card(translate("Sums", "Most often missed"), _missed(practice.facts)),
    )
    right.setStretch(0, 1)
    return evenly(card(grid.accessibleName(), grid, Label(legend, "quiet").centred()), right)
