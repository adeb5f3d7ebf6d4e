from datetime import date, datetime, timedelta

from qtapp.core.facts import Fact
from qtapp.learning.mastery import Answer, Knowledge, Mastery, due_facts, table_mastery

FACT, FIRST_DAY = Fact(7, "x", 8, 56), datetime(2026, 1, 1, 10)


def test_missed_sum_comes_back_at_growing_intervals_until_it_is_known():
    known, days = Knowledge().after(Answer(FACT, 54, FIRST_DAY, 900)), []
    assert table_mastery({FACT: known}, "x", 8, 7) is Mastery.HARD
    for day in range(60):
        when = FIRST_DAY + timedelta(day)
        if due_facts({FACT: known}, when.date()):
            days.append(day)
            known = known.after(Answer(FACT, 56, when, 900))
    assert (days, known.mastery) == ([0, 1, 4, 11, 27], Mastery.KNOWN)


def test_right_answers_before_it_is_due_do_not_make_it_known():
    known = Knowledge().after(Answer(FACT, 54, FIRST_DAY, 900))
    for _ in range(9):
        known = known.after(Answer(FACT, 56, FIRST_DAY, 900))
    assert (known.mastery, known.due) == (Mastery.LEARNING, date(2026, 1, 2))
