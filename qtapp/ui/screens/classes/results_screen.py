"""A class's results: pupils against operations, the sums missed most, and the weeks."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from qtapp.art.theme import THEME
from qtapp.learning.mastery import Tally
from qtapp.sprints.class_report import PupilReport, most_missed_by, points_by_day
from qtapp.sprints.classes import Pupil, SchoolClass
from qtapp.text.classes import share_right
from qtapp.text.language import translate
from qtapp.text.names import display_name, in_name_order
from qtapp.text.numbers import out_of, short_date
from qtapp.text.sprints import missed_text, operation_names
from qtapp.ui.screens.classes.report_files import csv_rows, pupils_pdf, suggestion
from qtapp.ui.screens.parts.exports import ask_to_write_csv, ask_to_write_pdf
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.chart import Chart, Series
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row, set_spacing
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.text_table import TextTable


class ResultsScreen(Page):
    """The chart, the missed sums and the PDF are of the selected pupils, or else of them all."""

    def __init__(self, shown: SchoolClass, reports: Mapping[int, PupilReport]) -> None:
        self._class, self._reports, signs = shown, reports, operation_names()
        self._pupils = in_name_order(shown.pupils, lambda each: each.name)
        signs = {
            x: name
            for x, name in signs.items()
            if any(x in each.by_sign for each in reports.values())
        }
        headings = (
            translate("Class", "Pupil"),
            translate("Scores", "Points"),
            translate("Class", "Skipped"),
            *signs.values(),
            translate("Class", "Suggested level"),
        )
        self.table = TextTable(
            translate("Class", "Results"), headings, narrow=[2, len(headings) - 1]
        )
        self.table.set_rows(
            [
                (
                    x.name,
                    out_of(*reports[x.id].points),
                    out_of(*reports[x.id].skips),
                    *(share_right(reports[x.id].by_sign.get(sign)) for sign in signs),
                    suggestion(reports[x.id]),
                )
                for x in self._pupils
            ]
        )
        self._has_sums = bool(signs)
        self.chart = Chart(
            translate("Class", "Right first time, week by week")
            if signs
            else translate("Class", "Share of the points, day by day")
        )
        self.chart.top_label = translate("Progress", "100%")
        self._who, self.missed = Label("", "heading"), Label("", "strong", wraps=True)
        missed = column(
            self._who,
            Label(translate("Sums", "Most often missed"), "quiet"),
            self.missed,
            None,
            gap=2,
        )
        detail = row(missed, self.chart, gap=18)
        note = Label(
            translate("Class", "Under each operation are the sums that were right first time."),
            "quiet",
            wraps=True,
        )
        body = column(column(self.table, *([note] if signs else []), gap=2), detail)
        set_spacing(body, 10, 16)
        for layout, shares in ((detail, (2, 3)), (body, (5, 2))):
            for at, share in enumerate(shares):
                layout.setStretch(at, share)
        panel = Panel("card")
        panel.setLayout(body)
        self._pdf_button = Button("", self._ask_for_pdf)
        csv = Button(
            translate("Class", "CSV of the class…"),
            lambda: ask_to_write_csv(self, shown.name, csv_rows(self._pupils, reports)),
        )
        everybody = Button(translate("Class", "The whole class"), self.table.clearSelection)
        title = translate("Class", "Results · {name}").format(name=display_name(shown.name))
        super().__init__(title, panel, None, row(everybody, csv, self._pdf_button))
        self.table.selectionModel().selectionChanged.connect(self._show_detail)
        self._show_detail()

    @property
    def _selected(self) -> list[Pupil]:
        return [self._pupils[at] for at in self.table.selected_rows] or self._pupils

    def _show_detail(self) -> None:
        pupils, weeks = self._selected, dict[date, Tally]()
        reports = [self._reports[each.id] for each in pupils]
        for week, tally in sorted(each for report in reports for each in report.by_week.items()):
            weeks[week] = weeks.get(week, Tally()).plus(tally)
        count = translate("Class", "%n pupil(s)", None, len(pupils))
        self._who.setText(display_name(pupils[0].name) if len(pupils) == 1 else count)
        self.missed.setText(missed_text(most_missed_by(reports)))
        shares = {week: 1 - each.slips / each.asked for week, each in weeks.items()}
        if not self._has_sums:
            shares = points_by_day(reports)
        self.chart.series = [Series("", THEME.emphasis, list(shares.values()))] if shares else []
        self.chart.ends = (short_date(min(shares)), short_date(max(shares))) if shares else ("", "")
        self.chart.update()
        self._pdf_button.setText(translate("Class", "PDF of %n pupil(s)…", None, len(pupils)))
        self._pdf_button.setEnabled(bool(pupils))

    def _ask_for_pdf(self) -> None:
        pupils, title = self._selected, self._class.name
        make = partial(pupils_pdf, title, pupils, self._reports)
        ask_to_write_pdf(self, pupils[0].name if len(pupils) == 1 else title, make)
