import json
import os
import socket
import sqlite3
from contextlib import closing
from random import Random

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from qtapp.net.host_config import HostConfig
from qtapp.net.rate_limit import WrongCodeLimit
from qtapp.net.sprint_host import SprintHost
from qtapp.play.scheduler import QtScheduler
from qtapp.sprints.run import SprintRun
from qtapp.sprints.runner import Status
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.classes.lists import (
    delete_pupils,
    read_classes,
    save_pupils,
)
from qtapp.storage.classes.work import add_run, last_run, read_reports
from qtapp.storage.journals import ClassJournal
from qtapp.storage.losses import untold_losses
from qtapp.storage.paths import classes_file
from qtapp.table import autosave
from qtapp.ui.registry import presentation_of
from tests.net.peers import join, knock, mutated
from tests.net.pupils import SETTINGS, Tablet, new_class, results_of
from tests.positions import QUATROPS
from tests.ui.conftest import prepared  # noqa: F401


class Room:
    """Adam, Alice and Ambre. Ambre is in the second group."""

    def __init__(self, qtbot):
        self.qtbot, self.owner, self.servers = qtbot, QObject(QApplication.instance()), []
        self.adam, self.alice, ambre = new_class().pupils
        CLASSES.write(save_pupils, 1, [ambre._replace(group=1)])
        CLASSES.write(add_run, 1, SETTINGS)
        self.open()

    def open(self):
        """From the file alone, as after a kill."""
        (shown,), last = CLASSES.read(read_classes), CLASSES.read(last_run, 1)
        self.run, config = (
            SprintRun(last.settings, shown.pupils, QtScheduler(self.owner), last.work),
            HostConfig(port=0, code="1234"),
        )
        look = presentation_of(QUATROPS).page_look()
        self.run.journal = ClassJournal(last.id)
        self.server = SprintHost(self.run, config, look, self.owner)
        self.servers.append(self.server)
        self.problems = self.run.problems[SETTINGS.levels[0]]

    def tablet(self, letter="a", code="1234"):
        return Tablet(self.qtbot, self.server.config.port, code, letter * 16)


@pytest.fixture
def room(qtbot, prepared):  # noqa: F811
    room = Room(qtbot)
    yield room
    for each in room.servers:
        each.close()


def answers():
    with closing(sqlite3.connect(classes_file())) as database:
        return database.execute("SELECT given, is_first FROM answers").fetchall()


def targets(tablet):
    return [piece["name"] for zone in tablet.page["content"]["zones"] for piece in zone["pieces"]]


def test_pupils_at_one_level_get_the_same_problems_at_their_own_pace(room):
    adam, alice, ambre = (
        room.tablet(x).claim(name)
        for x, name in zip("abc", ("Adam", "Alice", "Ambre"), strict=True)
    )
    assert targets(adam) == targets(alice) != targets(ambre)
    for problem in room.problems:
        adam.solve(problem)
        assert adam.page["content"]["status"] == "Well done! + 3 points"
        adam.command("next")
    assert adam.page["lines"][:2] == ["★★★", "Brilliant!"]
    assert alice.page["content"]["title"] == "Alice · Problem 1 of 3 · 0\xa0points"
    assert [count for _, count in room.run.calculations(SETTINGS.levels[0], 0)] == [1]


def test_page_is_sent_no_solution_no_hint_and_no_result_before_it_is_given(room):
    tablet, problem = room.tablet().claim("Adam"), room.problems[0]
    assert "hint" not in {each["name"] for each in tablet.page["content"]["commands"]}
    tablet.lay(problem)
    (line,) = (each for each in tablet.page["content"]["zones"] if each["name"] == "line")
    assert [each["text"] for each in line["notes"]] == ["", "= ?"]
    tablet.command("hint", "commit", "tell")
    assert (tablet.page["content"]["can_move"], room.run.solved, answers()) == (True, 0, [])


def test_name_is_taken_by_one_device_until_it_is_handed_on_or_freed(room):
    first, second = room.tablet("a"), room.tablet("b")
    first.claim("Adam").command("idle", "skip")
    assert second.claim("Adam").page["names"][0]["is_taken"]
    first.command("hand-on", "it-was-me")
    assert first.page["type"] == "roster"
    second.peer.wait(lambda: not second.page["names"][0]["is_taken"])
    assert second.claim("Adam").wait_for("show")["state"] == 2
    room.run.free(room.adam.id, starts_again=True)
    second.wait_for("roster")
    assert CLASSES.read(last_run, 1).work == {}


def test_acknowledged_answers_are_there_once_and_the_sprint_goes_on_after_a_kill(room):
    tablet = room.tablet().claim("Adam")
    tablet.solve(room.problems[0])
    tablet.command("next")
    tablet.lay(room.problems[1])
    right = results_of(room.problems[1])[0]
    tablet.answer(right + 1)
    status = tablet.page["content"]["status"]
    room.open()
    tablet = room.tablet(code="")
    assert (tablet.page["state"], tablet.page["content"]["status"]) == (2, status)
    tablet.act(type="command", name="idle", state=1)
    tablet.answer(right)
    assert answers()[2:] == [(right + 1, 1), (right, 0)]


def test_answer_that_cannot_be_saved_is_not_acknowledged(room, monkeypatch):
    def full(*_):
        raise OSError("full")

    tablet = room.tablet().claim("Adam")
    tablet.lay(room.problems[0])
    tablet.command("1")
    heard = len(tablet.peer.all("show"))
    with monkeypatch.context() as patch:
        patch.setattr(autosave, "RETRY_SECONDS", 0.02)
        patch.setattr("qtapp.storage.classes.work.save_work", full)
        tablet.act(type="command", name="answer", waits=False)
        tablet.peer.wait(lambda: not room.run.autosave.is_saving)
        tablet.peer.sync()
        assert len(tablet.peer.all("show")) == heard
        assert "cannot save" in tablet.wait_for("standby")["lines"][0]
    tablet.peer.wait(lambda: len(tablet.peer.all("show")) > heard)
    assert answers() == [(1, 1)]


def test_pause_hides_the_problem_and_the_end_takes_no_more_answers(room):
    tablet = room.tablet().claim("Adam")
    room.run.set_paused(True)
    assert tablet.wait_for("standby")["lines"][0] == "Pause"
    tablet.command("idle", "skip")
    room.run.set_paused(False)
    assert tablet.wait_for("show")["state"] == 1
    room.run.end()
    tablet.wait_for("standby")
    tablet.command("idle", "skip")
    assert (
        CLASSES.read(last_run, 1).is_over,
        CLASSES.read(last_run, 1).work[room.adam.id].plays,
    ) == (True, ())


def test_who_is_stuck_or_guessing_is_known_after_a_pause_and_a_restart(room, monkeypatch):
    def statuses():
        return [room.run.work[each.id].status for each in (room.adam, room.alice)]

    tablet = room.tablet().claim("Adam")
    assert room.run.work[room.adam.id].status is Status.WORKING
    tablet.lay(room.problems[0])
    for guess in range(90, 94):
        tablet.answer(guess)
    with monkeypatch.context() as patch:
        patch.setattr("qtapp.sprints.runner.STUCK_SECONDS", 0.01)
        room.tablet("b").claim("Alice")
    room.qtbot.waitUntil(lambda: statuses() == [Status.GUESSING, Status.STUCK])
    for is_paused in (True, False):
        room.run.set_paused(is_paused)
    room.run.autosave.save()
    room.open()
    assert statuses() == [Status.GUESSING, Status.STUCK]


def test_wrong_codes_fade_so_that_a_later_typo_makes_nobody_wait():
    limit = WrongCodeLimit(50)
    for _ in range(400):
        limit.record_wrong("school", 0)
    assert limit.wait("school", 1) > 0
    limit.record_wrong("school", 600)
    assert limit.wait("school", 600) == 0


def test_whole_class_arrives_together_from_one_address(room, qtbot):
    port = room.server.config.port
    assert {room.tablet(code="0").page["reason"] for _ in range(20)} == {"wrong-code"}
    assert room.tablet().page["type"] == "roster"
    crowd = [socket.create_connection(("127.0.0.1", port)) for _ in range(120)]
    waiting = [knock(qtbot, port) for _ in range(40)]
    for each in crowd:
        each.sendall(b"GET /page.js HTTP/1.1\r\nHost: x\r\n\r\n")
    for number, each in enumerate(waiting):
        each.send("hello", protocol=1, key=f"{number:016}", code="1234", language="fr")
    assert all(each.last("roster") for each in waiting)
    for each in crowd:
        with each:
            assert each.recv(12) == b"HTTP/1.1 200"


def test_desktop_guest_is_turned_away(room, qtbot):
    assert join(qtbot, room.server.config.port).last("bye")["reason"] == "full"


def test_spoilt_messages_harm_no_other_pupil(room, qtbot):
    alice, source = room.tablet("b").claim("Alice"), Random(1)
    gestures = {"type": "drop", "keys": [0], "place": ["line", 0, 1]}, {"type": "recall", "turn": 0}
    sound = [{"type": "act", "state": 1, "number": 1, "gesture": each} for each in gestures]
    room.tablet().claim("Adam")
    for _ in range(60):
        peer = room.tablet().peer
        peer.socket.sendTextMessage(json.dumps(mutated(source.choice(sound), source)))
        peer.wait(lambda peer=peer: len(peer.heard) > 2)
    alice.solve(room.problems[0])
    assert room.run.solved == 1


def test_problem_is_skipped_only_when_the_pupil_confirms(room):
    tablet = room.tablet().claim("Adam")
    tablet.command("idle", "idle", "dismiss", "skip")
    assert room.run.work[room.adam.id].number == 1
    tablet.command("idle", "skip")
    assert room.run.work[room.adam.id].number == 2


def sums_by_name():
    (shown,), reports = CLASSES.read(read_classes), CLASSES.read(read_reports, 1)
    counts = {x.name: sum(y.asked for y in reports[x.id].by_sign.values()) for x in shown.pupils}
    return {name: count for name, count in counts.items() if count}


def plays_by_name(room):
    work = CLASSES.read(last_run, 1).work
    return {room.run.pupils[key].name: len(each.plays) for key, each in work.items()}


def test_child_of_a_family_who_skips_is_shown_a_solution(room):
    room.run.is_family = True
    tablet = room.tablet().claim("Adam")
    tablet.command("idle", "skip")
    assert tablet.page["lines"][-1].endswith(str(room.problems[0].target))
    tablet.command("next")
    assert tablet.page["content"]["title"].startswith("Adam · Problem 2")


def test_name_that_was_only_touched_has_not_begun(room):
    tablet = room.tablet().claim("Adam")
    assert not room.run.has_begun(room.adam.id)
    tablet.command("hand-on")
    assert (tablet.page["type"], CLASSES.read(last_run, 1).work) == ("roster", {})


def test_work_under_a_wrong_name_follows_the_pupil(room):
    tablet = room.tablet().claim("Adam")
    tablet.solve(room.problems[0])
    tablet.command("next", "hand-on")
    assert tablet.page["name"] == "Was this you?"
    tablet.command("not-me")
    assert tablet.claim("Alice").page["content"]["title"].startswith("Alice · Problem 2")
    assert (sums_by_name(), plays_by_name(room)) == ({"Alice": 2}, {"Alice": 1})


def test_what_the_right_pupil_did_before_stays_theirs(room):
    tablet = room.tablet().claim("Adam")
    tablet.solve(room.problems[0])
    tablet.command("next", "hand-on", "it-was-me")
    tablet.claim("Adam").solve(room.problems[1])
    tablet.command("next", "hand-on", "not-me")
    assert tablet.claim("Alice").page["state"] == 1
    assert sums_by_name() == {"Adam": 2, "Alice": 2}
    assert plays_by_name(room) == {"Adam": 1, "Alice": 0}


def test_teacher_exchanges_two_pupils_who_took_each_others_names(room):
    first, second = room.tablet("a").claim("Adam"), room.tablet("b").claim("Alice")
    first.solve(room.problems[0])
    assert room.run.exchange(room.adam.id, room.alice.id)
    second.peer.wait(lambda: second.page["content"]["headline"] == "Adam")
    assert (sums_by_name(), plays_by_name(room)) == ({"Alice": 2}, {"Adam": 0, "Alice": 1})


def test_work_follows_a_pupil_who_taps_a_wrong_name_twice(room):
    tablet = room.tablet().claim("Adam")
    tablet.solve(room.problems[0])
    tablet.command("next", "hand-on", "not-me")
    tablet.claim("Ambre").command("hand-on")
    assert tablet.page["name"] == "Was this you?"
    tablet.command("not-me")
    assert tablet.claim("Alice").page["content"]["title"].startswith("Alice · Problem 2")
    assert (sums_by_name(), plays_by_name(room)) == ({"Alice": 2}, {"Alice": 1})


@pytest.mark.parametrize("has_left", [False, True])
def test_work_that_the_teacher_moves_goes_on_under_the_right_name(room, has_left):
    tablet = room.tablet().claim("Adam")
    tablet.solve(room.problems[0])
    tablet.command("next")
    if has_left:
        tablet.command("hand-on", "it-was-me")
        tablet.claim("Alice")
    assert room.run.move_work(room.adam.id, room.alice.id)
    tablet.peer.wait(lambda: tablet.page["content"]["title"].startswith("Alice · Problem 2"))
    assert (sums_by_name(), plays_by_name(room)) == ({"Alice": 2}, {"Alice": 1})


def test_pupil_whom_another_copy_erases_holds_nobody_up(room):
    adam, alice = room.tablet("a").claim("Adam"), room.tablet("b").claim("Alice")
    adam.lay(room.problems[0])
    CLASSES.write(delete_pupils, [room.adam])
    adam.answer(1)
    assert [each["name"] for each in adam.wait_for("roster")["names"]] == ["Alice", "Ambre"]
    alice.solve(room.problems[0])
    assert (room.run.erased, sums_by_name()) == ([room.adam], {"Alice": 2})


@pytest.mark.parametrize("size", [0, 5000])
def test_sprint_goes_on_when_its_file_is_cut_short(room, size):
    CLASSES.back_up()
    adam, alice = room.tablet("a").claim("Adam"), room.tablet("b").claim("Alice")
    adam.solve(room.problems[0])
    os.truncate(classes_file(), size)
    alice.solve(room.problems[0])
    assert plays_by_name(room) == {"Adam": 1, "Alice": 1}
    assert [each.file for each in untold_losses()] == ["classes.sqlite3"]


def test_wrong_answers_do_not_make_the_saved_work_grow(room):
    tablet, sizes = room.tablet().claim("Adam"), []
    tablet.lay(room.problems[0])
    for _ in range(12):
        tablet.answer(99)
        sizes.append(len(json.dumps(room.run.record(room.adam.id).editor)))
    assert (sizes[5] == sizes[8], len(answers())) == (True, 12)


def test_two_pupils_who_took_each_others_names_put_it_right_with_their_cards_in_place(room):
    first, second = room.tablet("a").claim("Adam"), room.tablet("b").claim("Alice")
    for tablet in (first, second):
        tablet.lay(room.problems[0])
        tablet.answer(results_of(room.problems[0])[0])
    status = first.page["content"]["status"]
    for tablet in (first, second):
        tablet.command("hand-on", "not-me")
    content = first.claim("Alice").wait_for("show")["content"]
    assert (content["headline"], content["status"]) == ("Alice", status)
    assert second.wait_for("show")["content"]["headline"] == "Adam"
