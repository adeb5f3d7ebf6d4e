"""A class's results as files: one CSV for all, and a page for each pupil."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtapp.art.painting import fill
from qtapp.learning.mastery import Tally
from qtapp.sprints.class_report import PupilReport, most_missed_by
from qtapp.sprints.classes import GROUPS, Pupil
from qtapp.sprints.path import LEVELS
from qtapp.text.classes import share_right
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.numbers import NOTHING, out_of, ratio, short_date
from qtapp.text.sprints import level_name, missed_text, operation_names
from qtapp.ui.widgets.pdf import INK, make_pdf, write_line

_WEEKS_SHOWN, _SPRINTS_SHOWN = 12, 8
_LINE, _BAR = 56, 800


def suggestion(report: PupilReport) -> str:
    level = report.suggested_level(list(LEVELS))
    return level_name(level) if level else NOTHING


def csv_rows(
    pupils: Sequence[Pupil], reports: Mapping[int, PupilReport]
) -> Iterator[Sequence[object]]:
    """A row for each pupil, in whole numbers."""
    signs = operation_names()
    counts = (
        translate("Class", "{operation}: sums"),
        translate("Class", "{operation}: right first time"),
    )
    yield (
        translate("Class", "Pupil"),
        translate("Class", "Group"),
        translate("Home", "Sprints"),
        translate("Scores", "Points"),
        translate("Class", "Possible points"),
        *(each.format(operation=name) for name in signs.values() for each in counts),
        translate("Class", "Suggested level"),
    )
    for pupil in pupils:
        report = reports[pupil.id]
        work, tallies = (
            [x for _, x in report.sprints],
            (report.by_sign.get(x, Tally()) for x in signs),
        )
        yield (
            pupil.name,
            GROUPS[pupil.group],
            len(work),
            *report.points,
            *(count for each in tallies for count in (each.asked, each.asked - each.slips)),
            suggestion(report) if work else "",
        )


def pupils_pdf(
    title: str, pupils: Sequence[Pupil], reports: Mapping[int, PupilReport], paper: str
) -> bytes:
    return make_pdf(title, paper, (partial(_paint, title, x, reports[x.id]) for x in pupils))


def _paint(title: str, pupil: Pupil, report: PupilReport, painter: QPainter, _page: QRectF) -> None:
    write_line(painter, 0, 0, display_name(pupil.name), 70)
    write_line(painter, 0, 110, f"{display_name(title)}  ·  {short_date(date.today())}", 34)
    top = 170.0

    def line(*cells: str, share: float = 0) -> None:
        nonlocal top
        for left, text in zip((0, 420, 1200), cells, strict=False):
            write_line(painter, left, top, text, 36)
        if share:
            fill(painter, QRectF(1000, top + 18, _BAR * share, 24), 0, INK)
        top += _LINE

    def heading(text: str) -> None:
        nonlocal top
        write_line(painter, 0, top + 36, text, 48)
        top += 120

    def tally_line(name: str, tally: Tally | None) -> None:
        if not tally:
            line(name, NOTHING)
            return
        seconds = translate("Class", "{seconds} s each").format(
            seconds=ratio(round(tally.ms / 1000), tally.asked)
        )
        line(name, f"{share_right(tally)}, {seconds}", share=1 - tally.slips / tally.asked)

    heading(translate("Sums", "Right first time"))
    for sign, name in operation_names().items():
        tally_line(name, report.by_sign.get(sign))
    heading(translate("Sums", "Most often missed"))
    line(missed_text(most_missed_by([report])))
    heading(translate("Class", "Week by week"))
    for week, tally in list(report.by_week.items())[-_WEEKS_SHOWN:]:
        tally_line(short_date(week), tally)
    heading(translate("Class", "Points in the latest sprints"))
    for day, work in report.sprints[-_SPRINTS_SHOWN:]:
        line(short_date(day), level_name(work.level), out_of(work.points, work.most_points))
    heading(translate("Class", "Suggested level"))
    line(suggestion(report))
