"""The words for a class's list, its sprint and its results."""

from datetime import date

from qtapp.core.errors import BadInput, Reason
from qtapp.learning.mastery import Tally
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.runner import Status
from qtapp.text.language import translate
from qtapp.text.numbers import NOTHING, short_date
from qtapp.text.sprints import points


def why_unread(error: BadInput) -> str:
    reason = error.reason or Reason("")
    texts = {
        "too-large": translate(
            "Class", "This list is past the limit of 1 MB of text, or 5 MB for a workbook."
        ),
        "too-many-pupils": translate("Class", "A class can have {most} pupils at most."),
        "not-text": translate(
            "Class", "This is no list. Save it from a spreadsheet, as CSV, .xlsx, .xls or .ods."
        ),
        "bad-workbook": translate(
            "Class", "This workbook is damaged, has a password, or is no spreadsheet."
        ),
        "open-quote": translate("Class", "A quotation mark in this list is never closed."),
        "no-names": translate("Class", "No name was found in this list."),
    }
    return texts.get(reason.code, translate("Class", "This file cannot be read.")).format_map(
        reason.data
    )


def status_name(status: Status) -> str:
    return {
        Status.WORKING: translate("Class", "working"),
        Status.STUCK: "⚠ " + translate("Class", "stuck"),
        Status.GUESSING: "⚠ " + translate("Class", "guessing"),
        Status.FINISHED: "✓ " + translate("Class", "finished"),
    }[status]


def share_right(tally: Tally | None) -> str:
    """The share of sums that were right first time, and how many were asked."""
    if not tally:
        return NOTHING
    right, text = tally.asked - tally.slips, translate("Class", "{percent}% ({right}/{count})")
    return text.format(percent=round(100 * right / tally.asked), right=right, count=tally.asked)


def how_to_join() -> str:
    return translate("Class", "Scan this, or type the address in a browser, and then this code:")


def work_done(day: date, record: WorkRecord) -> str:
    done = translate("Class", "%n problem(s)", None, len(record.plays))
    return f"{short_date(day)} · {done} · {points(record.points)}"
