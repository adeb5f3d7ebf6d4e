"""Three sentences for a parent: what a child did this week, what they know, what to practise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import reduce

from qtapp.core.facts import Fact
from qtapp.learning.mastery import Attempt, Knowledge, Mastery, Tally, known_tables, most_missed
from qtapp.text.language import locale, translate
from qtapp.text.path import step_texts
from qtapp.text.sprints import fact_text

_SUMS_NAMED = 3


def week_start(today: date) -> date:
    """The week is the last seven days."""
    return today - timedelta(6)


def what_was_done(days: Mapping[date, Tally], attempts: Sequence[Attempt], today: date) -> str:
    """A day's time is that of its sprints, or of its sums if those took longer."""
    days = {day: each for day, each in days.items() if day >= week_start(today)}
    seconds = Counter[date]()
    for each in attempts:
        seconds[each.when.date()] += each.seconds
    seconds |= Counter({day: max(1, each.ms // 1000) for day, each in days.items()})
    if not (days or attempts):
        return translate("Week", "There was no practice this week.")
    asked, slips, _ = reduce(Tally.plus, days.values(), Tally())
    solved, deeds = sum(each.is_solved for each in attempts), []
    if attempts:
        deeds.append(translate("Week", "%n problem(s) solved", None, solved))
        deeds.append(translate("Week", "%n skipped", None, len(attempts) - solved))
    if asked:
        right = translate("Quatrops", "%n sum(s) of {asked} right first time", None, asked - slips)
        deeds.append(right.format(asked=asked))
    return translate("Week", "This week, {time} on {days}, with {deeds}.").format(
        time=translate("Week", "%n minute(s)", None, max(1, round(seconds.total() / 60))),
        days=translate("Week", "%n day(s)", None, max(1, len(seconds))),
        deeds=locale().createSeparatedList(deeds),
    )


def what_is_known(facts: Mapping[Fact, Knowledge]) -> str:
    counts = Counter(fact.sign for fact, each in facts.items() if each.mastery is Mastery.KNOWN)
    kinds = {
        "+": translate("Week", "%n addition(s)", None, counts["+"]),
        "-": translate("Week", "%n subtraction(s)", None, counts["-"]),
        "x": translate("Week", "%n multiplication(s)", None, counts["x"]),
        ":": translate("Week", "%n division(s)", None, counts[":"]),
    }
    known = [text for sign, text in kinds.items() if counts[sign]]
    if tables := list(map(str, known_tables(facts))):
        text = translate("Week", "the table(s) of {numbers}", None, len(tables))
        known.insert(0, text.format(numbers=locale().createSeparatedList(tables)))
    if not known:
        return translate("Week", "No sum is known yet, as that takes two right answers.")
    return translate("Week", "Knows {sums}.").format(sums=locale().createSeparatedList(known))


def what_to_practise(facts: Mapping[Fact, Knowledge], step: int) -> str:
    text = translate("Week", "Next comes the path, at “{step}”.")
    if hard := most_missed(facts)[:_SUMS_NAMED]:
        text = translate("Week", "Practise {sums}, and then the path, at “{step}”.")
    sums = locale().createSeparatedList(list(map(fact_text, hard)))
    return text.format(sums=sums, step=step_texts()[step].description)
