"""The cards of one player's sums: the tables, accuracy and speed, and what is missed most."""

from collections.abc import Mapping
from datetime import date
from functools import reduce
from math import ceil

from PySide6.QtWidgets import QBoxLayout

from qtapp.art.theme import THEME
from qtapp.core.facts import Fact
from qtapp.learning.mastery import Knowledge, Tally, most_missed
from qtapp.storage.household.sprints import read_attempts
from qtapp.storage.household.sums import Practice
from qtapp.storage.record_store import read_or
from qtapp.text.language import translate
from qtapp.text.numbers import ratio, short_date
from qtapp.text.sprints import missed_text, operation_names
from qtapp.text.week import week_start, what_is_known, what_to_practise, what_was_done
from qtapp.ui.screens.progress.tables_grid import MARKS, TablesGrid, mastery_names
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, evenly
from qtapp.ui.widgets.page import card
from qtapp.ui.widgets.panel import Panel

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
    text = translate("Sums", "{right} of {asked} were right first time, in {seconds} s on average.")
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


def week_card(person: str, practice: Practice) -> Panel:
    today = date.today()
    sentences = (
        what_was_done(practice.days, read_or([], read_attempts, person, week_start(today)), today),
        what_is_known(practice.facts),
        what_to_practise(practice.facts, practice.step),
    )
    return card(translate("Week", "For a parent"), *(Label(x, wraps=True) for x in sentences))


def sums_cards(practice: Practice) -> QBoxLayout:
    """They count first tries, from games, puzzles and sprints alike."""
    legend = "   ".join(f"{MARKS[each]} {word}" for each, word in mastery_names().items())
    grids = [
        card(name, TablesGrid(practice.facts, sign, name), Label(legend, "quiet").centred())
        for sign, name in operation_names().items()
    ]
    figures = evenly(
        card(translate("Sums", "Sums"), *_over_time(practice.days)),
        card(translate("Sums", "Most often missed"), _missed(practice.facts), None),
    )
    return column(evenly(*grids[:2]), evenly(*grids[2:]), figures, gap=18)
