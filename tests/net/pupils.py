"""A pupil's page without a browser, and a class with some history."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from qtapp.core.facts import Fact
from qtapp.games.quatrops.calculation import work_out
from qtapp.games.quatrops.rules import Rules
from qtapp.learning.mastery import Answer
from qtapp.sprints.classes import Pupil, RunSettings, SchoolClass, SprintRequest, WorkRecord
from qtapp.sprints.path import LEVELS
from qtapp.sprints.pupil_names import FullName
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.classes.lists import add_class, read_classes, save_class
from qtapp.storage.classes.work import add_run, save_run, save_work
from tests.net.peers import knock

NAMES = [
    "Adam",
    "Alice",
    "Ambre",
    "Anaïs",
    "Arthur",
    "Chloé",
    "Élodie",
    "Emma",
    "Enzo",
    "Gabriel",
    "Hugo",
    "Inès",
    "Jade",
    "Jules",
    "Léa",
    "Léo",
    "Lina",
    "Louis",
    "Lucas",
    "Maël",
    "Manon",
    "Marie-Madeleine",
    "Nathan",
    "Noé",
    "Raphaël",
    "Rose",
    "Sacha",
    "Tom",
    "Yanis",
    "Zoé",
]
SETTINGS = RunSettings(("+/6/20", "x/5/100", "+-/6/20", "+-x:/6/60"), count=3, seed=7)


def keys_of(content, problem):
    """Those of the pieces of a problem's own solution, in order."""
    zones = {zone["name"]: zone["pieces"] for zone in content["zones"]}
    hand = zones["hand"][problem.hand.index(problem.card)]
    draw = (zones["draw"][problem.draw.index(step.operation)] for step in problem.steps)
    return [each["key"] for each in (hand, *draw)]


def results_of(problem):
    return work_out(problem.card, problem.steps, Rules()).results


class Tablet:
    def __init__(self, qtbot, port, code="1234", key="a" * 16):
        self.peer, self.key, self._acts = knock(qtbot, port), key, 0
        self._exchange("hello", protocol=1, key=key, code=code, language="en")

    @property
    def page(self):
        return [each for each in self.peer.heard if each["type"] != "ping"][-1]

    def wait_for(self, kind):
        self.peer.wait(lambda: self.page["type"] == kind)
        return self.page

    def _exchange(self, kind, **fields):
        before = len(self.peer.heard)
        self.peer.send(kind, **fields)
        self.peer.wait(lambda: any(x["type"] != "ping" for x in self.peer.heard[before:]))

    def claim(self, name):
        (pupil,) = (each["pupil"] for each in self.page["names"] if each["name"] == name)
        self._exchange("claim", pupil=pupil)
        return self

    def act(self, *, waits=True, state=None, **gesture):
        self._acts += 1
        fields = {"state": state or self.page.get("state", 1), "number": self._acts}
        (self._exchange if waits else self.peer.send)("act", gesture=gesture, **fields)

    def command(self, *names):
        for name in names:
            self.act(type="command", name=name)

    def answer(self, number):
        self.command(*str(number), "answer")

    def lay(self, problem, count=2):
        for key in keys_of(self.page["content"], problem)[:count]:
            self.act(type="send", keys=[key])

    def solve(self, problem):
        self.lay(problem, None)
        for result in results_of(problem):
            self.answer(result)
        self.command("commit")


def new_class(names=NAMES[:3], name="CE2", settings=SETTINGS):
    key = CLASSES.write(add_class, name, "1234", [Pupil(0, each) for each in names])
    CLASSES.write(save_class, SchoolClass(key, name, "1234", settings, ()))
    return CLASSES.read(read_classes)[0]


def serve_class(window, name, names, sprint, config):
    whole = [FullName(each) for each in names]
    request = SprintRequest(sprint, False, config.bind, config.port, config.code)
    window.flows.network.classes.run_for(name, whole, request)
    return window.flows.network.live.server


def add_history(shown, weeks, sprints_a_week=1):
    """Each pupil answers 40 sums in each sprint."""
    source, levels, settings = Random(1), list(LEVELS), replace(SETTINGS, count=10)
    for number in range(weeks * sprints_a_week):
        when = datetime(2026, 1, 5) + timedelta(weeks=number // sprints_a_week)
        records, answers = {}, []
        for pupil in shown.pupils:
            points = source.randint(15, 50)
            records[pupil.id] = WorkRecord(levels[pupil.id % 8], "", ("7 +2 x3",) * 10, points, 50)
            for sign in "+-x:" * 10:
                a, b = source.randint(2, 10), source.randint(2, 9)
                pairs = {"+": (a, a + b), "-": (a + b, a), "x": (a, a * b), ":": (a * b, a)}
                fact = Fact(pairs[sign][0], sign, b, pairs[sign][1])
                slip = 1 if source.random() < a * b / (100 + 20 * number) else 0
                answers.append((pupil.id, Answer(fact, fact.result + slip, when, 4200)))
        run = CLASSES.write(add_run, shown.id, settings)
        CLASSES.write(save_work, run, records, answers)
        CLASSES.write(save_run, run, {}, is_over=True)
