"""The words for a sprint's settings and solutions."""

from collections.abc import Iterable, Sequence

from qtapp.core.errors import BadInput, Reason
from qtapp.core.facts import Fact
from qtapp.games.quatrops.calculation import work_out
from qtapp.games.quatrops.cards import ANY_VALUES, Sign, Steps
from qtapp.games.quatrops.notation import read_steps
from qtapp.games.quatrops.rules import Rules
from qtapp.sprints.path import LEVELS, STAR_SHARES, sprint_of
from qtapp.sprints.problems import Problem
from qtapp.sprints.runner import Runner
from qtapp.sprints.settings import Sprint
from qtapp.text.language import locale, translate
from qtapp.text.numbers import operation_sign, signed
from qtapp.text.path import problem_title
from qtapp.text.quatrops import sum_text


def signs_of(sprint: Sprint) -> str:
    return " ".join(map(operation_sign, sprint.operations))


def operation_names() -> dict[Sign, str]:
    return {
        Sign.PLUS: translate("Sprints", "Add"),
        Sign.MINUS: translate("Sprints", "Subtract"),
        Sign.TIMES: translate("Sprints", "Multiply"),
        Sign.DIVIDE: translate("Sprints", "Divide"),
    }


def title_of(sprint: Sprint) -> str:
    """Its operations by name, where they have one, or else their signs."""
    names: dict[str, str] = {
        **{str(sign): name for sign, name in operation_names().items()},
        "+-": translate("Sprints", "Add and subtract"),
        "+-x": translate("Sprints", "Three operations"),
        "+-x:": translate("Sprints", "Four operations"),
    }
    return names.get("".join(sprint.operations)) or signs_of(sprint)


def tables_name(tables: Sequence[int]) -> str:
    text = translate("Sprints", "Table(s) of {numbers}", None, len(tables))
    return text.format(numbers=locale().createSeparatedList(list(map(str, tables))))


def limits_of(sprint: Sprint) -> str:
    if sprint.tables:
        text = translate("Sprints", "{tables}, numbers up to {largest}")
        return text.format(tables=tables_name(sprint.tables), largest=sprint.largest)
    text = translate("Sprints", "Tables up to {up_to}, numbers up to {largest}")
    if not {Sign.TIMES, Sign.DIVIDE}.intersection(sprint.operations):
        text = translate("Sprints", "Steps up to {up_to}, numbers up to {largest}")
    return text.format(up_to=sprint.up_to, largest=sprint.largest)


def star_row(count: int) -> str:
    return ("★" * count).ljust(len(STAR_SHARES), "☆")


def code_of(sprint: Sprint) -> str:
    return sprint.code and translate("Sprints", "Code: {code}").format(code=sprint.code)


def points(count: int) -> str:
    return translate("Sprints", "%n point(s)", None, count)


def score_of(work: Runner) -> str:
    text = translate("Sprints", "%n point(s) of {most}", None, work.points)
    return text.format(most=work.most_points)


def place_in(work: Runner) -> str:
    return f"{problem_title(work.number, len(work.problems))} · " + points(work.points).replace(
        " ", "\xa0"
    )


def task_of(problem: Problem) -> str:
    text = translate(
        "Sprints", "Reach {target}. Use every operation for %n point(s).", None, problem.most_points
    )
    return text.format(target=problem.target)


def praise_of(work: Runner) -> str:
    """For a solved problem. It says why points were lost, if any were."""
    why = translate("Sprints", "To earn its point, find each result within two tries.")
    praise = translate("Exercise", "Well done!")
    return f"{praise} {why}" if work.last_guessed else praise


def level_name(key: str) -> str:
    """Its number on the path, if it has one, its operations and its largest number."""
    sprint = sprint_of(key)
    name = translate("Sprints", "{operations}, up to {largest}")
    name = name.format(operations=title_of(sprint), largest=sprint.largest)
    if sprint.tables:
        return f"{signs_of(sprint)} · {tables_name(sprint.tables)}"
    return f"{list(LEVELS).index(key) + 1}. {name}" if key in LEVELS else name


def fact_text(fact: Fact) -> str:
    return f"{signed(fact.number)}\xa0{operation_sign(fact.sign)}\xa0{fact.value}"


def missed_text(slips: Iterable[tuple[Fact, int]]) -> str:
    """Sums, each with the number of times that it was missed."""
    times = ((fact, translate("Sums", "%n time(s)", None, count)) for fact, count in slips)
    text = ",  ".join(f"{fact_text(fact)} ({count})".replace(" ", "\xa0") for fact, count in times)
    return text or translate("Sums", "None at present.")


def solution_of(problem: Problem) -> list[str]:
    return _sums(problem.card, problem.steps)


def sums_of(play: str) -> list[str]:
    """Those of a play in the notation."""
    card, _, steps = play.partition(" ")
    return _sums(int(card), read_steps(steps, ANY_VALUES))


def _sums(card: int, steps: Steps) -> list[str]:
    """Each as a whole sum."""
    results = work_out(card, steps, Rules()).results
    return list(map(sum_text, (card, *results), steps, results))


def why_refused(error: BadInput) -> str:
    reason = error.reason or Reason("")
    if reason.code == "too-few":
        count = int(reason.data["count"])
        return translate(
            "Sprints", "These settings give only %n problem(s). Allow larger numbers.", None, count
        )
    return {
        "no-operations": translate("Sprints", "Choose at least one operation."),
        "no-problem": translate("Sprints", "These settings give no problem. Allow larger numbers."),
        "cards-cancel": translate(
            "Sprints", "These cards only undo each other. Add a table, or take an operation off."
        ),
    }.get(reason.code, translate("Sprints", "That is not a sprint’s code. Check each character."))


def cheer(stars: int) -> str:
    """For any number of stars: each sprint that is finished deserves one."""
    return (
        translate("Sprints", "You made it to the end!"),
        translate("Sprints", "Good work!"),
        translate("Sprints", "Well done!"),
        translate("Sprints", "Brilliant!"),
    )[stars]
