import csv
import shutil
from dataclasses import astuple, replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from qtapp.games.quatrops.cards import Sign
from qtapp.net.host_config import HostConfig
from qtapp.sprints.classes import SprintRequest
from qtapp.sprints.pupil_names import FullName
from qtapp.sprints.settings import Sprint
from qtapp.storage.classes.database import CLASSES, lock_class
from qtapp.storage.classes.lists import read_classes, save_class
from qtapp.storage.classes.work import read_reports
from qtapp.storage.files import FileInUse
from qtapp.storage.losses import untold_losses
from qtapp.storage.paths import classes_file
from qtapp.storage.pin import set_pin
from tests.histories import career
from tests.net.pupils import SETTINGS, Tablet, add_history, new_class, serve_class
from tests.records import (
    add_record,
)
from tests.ui.person import LEFT, PLAIN, Person

SAMPLE = Path(__file__).parents[2] / "samples" / "classes-1.sqlite3"


def select(table, row):
    cell = table.visualRect(table.model().index(row, 0))
    QTest.mouseClick(table.viewport(), LEFT, PLAIN, cell.center())


def names():
    return [[pupil.name for pupil in each.pupils] for each in CLASSES.read(read_classes)]


def tablet(me, name, letter="a"):
    port = me.window.flows.network.live.server.config.port
    return Tablet(me.qtbot, port, key=letter * 16).claim(name)


def save_as(me, path):
    dialog = me.window.findChild(QFileDialog)
    dialog.selectNameFilter(dialog.nameFilters()[0])
    dialog.fileSelected.emit(str(path))
    dialog.close()


def test_list_is_shown_before_it_is_kept_and_unclear_columns_are_asked_for(me):
    me.push("For teachers")
    screen = me.window.current
    screen.text.setPlainText("Martin;Louis\nThomas;Simon")
    assert me.reads("Which column")
    assert not screen.keep_button.isEnabled()
    screen.first.setFocus()
    me.key(Qt.Key.Key_Down)
    me.key(Qt.Key.Key_Down)
    assert [row[0] for row in screen.preview.rows] == ["Louis", "Simon"]
    assert names() == []
    me.push("Keep 2 pupils")
    assert names() == [["Louis", "Simon"]]
    assert b"Martin" not in classes_file().read_bytes()


def test_file_that_is_refused_leaves_what_was_typed(me, tmp_path):
    (path := tmp_path / "a.csv").write_bytes(b"a" * 1_000_001)
    me.push("For teachers")
    me.window.current.text.setPlainText("Zoé")
    me.window.current.open_file(path)
    assert me.reads("1 MB")
    assert me.window.current.names == [("Zoé", "")]


def test_pupils_are_in_the_order_of_a_dictionary(me):
    new_class(["Enzo", "Zoé", "Élodie", "emma"])
    me.push("For teachers")
    assert [x[0] for x in me.window.current.pupils.table.rows] == ["Élodie", "emma", "Enzo", "Zoé"]


def test_sprint_starts_in_two_clicks_with_last_times_groups_and_settings(me):
    new_class()
    me.push("For teachers")
    select(me.window.current.pupils.table, 1)
    me.push("B")
    me.window.current.count.setValue(4)
    me.push("Back")
    me.push("For teachers")
    me.push("Start a new sprint")
    run = me.window.flows.network.live.server.run
    assert list(run.levels.values()) == ["+/6/20", "x/5/100", "+/6/20"]
    assert [len(each) for each in run.problems.values()] == [4, 4]


def test_teacher_follows_frees_ends_and_goes_through_what_the_class_found(me):
    new_class()
    me.push("For teachers")
    me.push("Start a new sprint")
    live, screen = me.window.flows.network.live, me.window.current
    adam, alice = tablet(me, "Adam"), tablet(me, "Alice", "b")
    adam.solve(live.server.run.problems["+/6/20"][0])
    me.wait(lambda: screen.table.rows[0][2] != "0")
    assert screen.table.rows[2] == ["Ambre", "–", "–", "not here"]
    select(screen.table, 1)
    me.push("Free this name…")
    me.push("Free it")
    alice.wait_for("roster")

    me.push("Projector")
    room = Person(live.projector, me.qtbot)
    assert room.reads("1 problem solved together")
    assert not room.reads("Adam")
    room.push("Back")
    me.push("End the sprint…")
    me.push("End it")
    adam.wait_for("standby")
    me.push("Go through the problems")
    room = Person(live.projector, me.qtbot)
    assert not room.reads("=")
    room.push("Show the calculations")
    assert room.reads("1 pupil")
    assert room.reads("=")
    assert not room.reads("Adam")


def test_sprint_that_was_left_goes_on_with_its_points(me):
    new_class()
    me.push("For teachers")
    me.push("Start a new sprint")
    tablet(me, "Adam").solve(me.window.flows.network.live.server.run.problems["+/6/20"][0])
    me.window.flows.network.live.close()
    me.push("Back")
    me.push("Go on with the sprint")
    assert me.window.current.table.rows[0] == ["Adam", "2 of 3", "3", "disconnected"]


def test_problems_are_projected_with_a_timer_and_nothing_listens(me):
    new_class()
    me.push("For teachers")
    me.push("Project it, with no devices")
    room = Person(me.window.flows.network.live.projector, me.qtbot)
    room.wait(lambda: room.reads("0:59"))
    room.push("Next")
    assert room.reads("Problem 2 of 3")
    assert me.window.flows.network.live.server is None


def test_erased_pupil_and_class_leave_nothing_in_the_file(me):
    add_history(new_class(["Wilfried", "Xavière"], "Les Loutres"), 2)
    me.push("For teachers")
    select(me.window.current.pupils.table, 0)
    me.push("Erase…")
    me.push("Erase")
    data = classes_file().read_bytes()
    assert b"Wilfried" not in data
    assert b"Xavi" in data
    assert list(CLASSES.read(read_reports, 1)) == [2]
    me.window.current.menu.actions()[2].trigger()
    me.push("Erase")
    data = b"".join(each.read_bytes() for each in classes_file().parent.rglob("classes*"))
    assert [word for word in (b"Xavi", b"Loutres", b"2026-01", b"+2 x3") if word in data] == []


def test_csv_keeps_a_name_as_text_and_the_pdf_has_a_page_for_each_pupil(me, tmp_path):
    add_history(new_class(["=1+1", "Zoé"]), 20)
    me.push("For teachers")
    me.push("Results")
    me.push("CSV of the class…")
    save_as(me, tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [(row[0], row[2], row[5]) for row in rows[1:]] == [
        ("'=1+1", "20", "200"),
        ("Zoé", "20", "200"),
    ]
    me.sheet.reject()
    me.push("PDF of 2 pupils…")
    save_as(me, tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().count(b"/Type /Page\n") == 2


@pytest.mark.parametrize(
    ("path", "behind"), [(["For teachers"], "A new class"), (["My progress", "Erase…"], "for good")]
)
def test_pin_keeps_children_out(me, path, behind):
    add_record("Zoé", career(1))
    set_pin("2468")
    me.window.go_home()
    for text in path:
        me.push(text)
    for pin in ("1111", "2468"):
        assert not me.reads(behind)
        me.sheet.findChild(QLineEdit).setText(pin)
        me.push("OK")
    assert me.reads(behind)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_sample_of_each_format_opens_whole(me, version):
    classes_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLE.with_stem(f"classes-{version}"), classes_file())
    me.push("For teachers")
    me.push("Go on with the sprint")
    assert me.window.current.table.rows[0] == ["Adam", "2 of 3", "3", "disconnected"]
    assert names() == [["Adam", "Alice", "Ambre"]]
    assert [each.by_sign["x"].asked for each in CLASSES.read(read_reports, 1).values()] == [
        10,
        10,
        10,
    ]
    assert untold_losses() == []


def test_screen_acts_on_the_class_that_it_shows_whichever_was_used_last(me):
    first = new_class(name="CM1")
    new_class(name="CE2")
    me.push("For teachers")
    CLASSES.write(save_class, first)
    me.window.current.menu.actions()[2].trigger()
    assert me.reads("CE2 goes for good")
    me.push("Erase")
    assert [each.name for each in CLASSES.read(read_classes)] == ["CM1"]


def add_list(me, text):
    me.window.flows.network.classes.show_class()
    me.push("Add…")
    me.window.current.text.setPlainText(text)
    me.push(me.window.current.keep_button)


def test_teacher_is_asked_once_about_a_pupil_whose_family_name_was_never_known(me):
    new_class(["Léa", "Hugo"])
    add_list(me, "Léa MOREL\nLéa ROUX\nHugo PETIT")
    assert me.reads("Who is Léa?")
    me.push("Léa ROUX")
    assert names() == [["Léa R.", "Hugo", "Léa M."]]
    add_list(me, "Hugo BERNARD\nLéa ROUX")
    assert names() == [["Léa R.", "Hugo", "Léa M.", "Hugo B."]]


def test_class_is_served_by_one_copy_of_the_app_at_a_time(me):
    new_class()
    me.push("For teachers")
    with lock_class(1):
        me.push("Start a new sprint")
        assert me.reads("Another Tablée window")
        me.push("Close")
    me.push("Start a new sprint")
    with pytest.raises(FileInUse):
        lock_class(1)
    for text in ("End the sprint…", "End it", "Back"):
        me.push(text)
    lock_class(1).release()


def test_teacher_moves_the_work_of_an_earlier_sprint(me):
    shown = new_class()
    add_history(replace(shown, pupils=shown.pupils[:1]), 2)
    me.push("For teachers")
    select(me.window.current.pupils.table, 0)
    me.push("Move work…")
    me.push("Move it")
    reports = CLASSES.read(read_reports, 1)
    assert [(len(x.sprints), x.by_sign["x"].asked) for x in reports.values()] == [(1, 10)] * 2


def begin_lesson(me, **settings):
    new_class(settings=replace(SETTINGS, **settings))
    for text in ("For teachers", "Start a new sprint"):
        me.push(text)
    return me.window.flows.network.live.server


def test_lesson_goes_on_while_a_late_pupil_is_added_and_results_are_read(me):
    server = begin_lesson(me, in_head=False)
    adam, (problem, *_) = tablet(me, "Adam"), server.run.problems["+/6/20"]
    me.key(Qt.Key.Key_Escape)
    add_list(me, "Zoé")
    tablet(me, "Zoé", "z").wait_for("show")
    adam.lay(problem, None)
    adam.command("commit")
    me.push("Results")
    assert me.window.current.table.rows[0][:3] == ["Adam", "3 of 3", "0 of 1"]
    me.window.go_home()
    for text in ("● The class is at work", "● Back to the sprint"):
        me.push(text)
    assert (me.window.flows.network.live.server, len(me.window.current.table.rows)) == (server, 4)


def test_new_sprint_asks_before_it_ends_one_that_is_begun(me):
    server, live = begin_lesson(me), me.window.flows.network.live
    tablet(me, "Adam").solve(server.run.problems["+/6/20"][0])
    for text in ("Back", "Start a new sprint"):
        me.push(text)
    assert (me.reads("1 pupil will not finish it"), live.server) == (True, server)
    port = server.config.port
    me.push(me.sheet.buttons[0])
    assert (live.server is server, live.server.config.port) == (False, port)


def test_class_keeps_the_code_the_port_the_address_and_the_settings_of_the_command(me):
    def served():
        server = me.window.flows.network.live.server
        return *astuple(server.config)[:3], server.run.settings.levels[0], server.run.settings.count

    sprint, config = (
        Sprint(1, (Sign.TIMES,), count=4, tables=(7,)),
        HostConfig("127.0.0.2", 0, "4829"),
    )
    serve_class(me.window, "CE2", ["Zoé"], sprint, config)
    first = served()
    assert (first[0], *first[2:]) == ("127.0.0.2", "4829", "x/6/100/7", 4)
    for text in ("Back", "Start a new sprint"):
        me.push(text)
    assert served() == first
    me.window.flows.network.classes.run_for("CE2", [FullName("Zoé")], SprintRequest())
    assert served() == first


def test_skips_of_one_device_under_several_names_are_shown_and_undone_in_one_step(me):
    server = begin_lesson(me)
    device = Tablet(me.qtbot, server.config.port)
    for name in ("Adam", "Alice"):
        device.claim(name).command(*["idle", "skip"] * 3, "hand-on", "it-was-me")
    me.wait(lambda: me.reads("One device has skipped the problems of Adam, Alice."))
    me.push("Give these problems back")
    assert (
        tablet(me, "Adam", "b").wait_for("show")["content"]["title"].startswith("Adam · Problem 1")
    )
    assert not any(each.sprints for each in CLASSES.read(read_reports, 1).values())


def test_pin_is_asked_before_erasing_a_pupil_and_after_closing_the_projector(me):
    begin_lesson(me)
    set_pin("2468")
    me.push("Projector")
    Person(me.window.flows.network.live.projector, me.qtbot).push("Back")
    me.push("Cancel")
    assert not me.reads("Begun")
    me.push("PIN…")
    me.sheet.findChild(QLineEdit).setText("2468")
    for text in ("OK", "Back"):
        me.push(text)
    select(me.window.current.pupils.table, 0)
    for text in ("Erase…", "Erase", "Cancel"):
        me.push(text)
    assert names() == [["Adam", "Alice", "Ambre"]]
    me.pick("PIN…")
    me.push("OK")
    assert me.reads("That is not the PIN.")


def test_each_pupil_gets_their_own_hard_sums_first(me):
    (problem, *_) = begin_lesson(me, with_hard_sums=True).run.problems["+/6/20"]
    adam = tablet(me, "Adam")
    adam.lay(problem)
    adam.answer(99)
    for text in ("Back", "Start a new sprint", "Start a new sprint"):
        me.push(text)
    run = me.window.flows.network.live.server.run
    tablet(me, "Adam", "c"), tablet(me, "Alice", "d")
    own, usual = (each.problems for each in run.work.values())
    assert (own[0].card, own[0].steps, own[1:]) == (problem.card, problem.steps[:1], usual[1:])


def test_sheet_for_the_wall_is_one_page(me, tmp_path):
    begin_lesson(me)
    me.push("Sheet for the wall…")
    save_as(me, tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().count(b"/Type /Page\n") == 1


def test_desktop_guest_at_a_class_is_sent_to_a_browser(me):
    server = begin_lesson(me)
    me.window.flows.network.joining.join(server.addresses[0], "1234", "Max")
    me.wait(lambda: me.reads("Open the same address in a web browser"))


def test_row_that_is_left_out_can_be_ticked_and_named(me):
    me.push("For teachers")
    screen = me.window.current
    screen.text.setPlainText("Nom;Prénom\nROY;Léa\nDUPONT;\nBOIS;Tom")
    assert [row[1] for row in screen.preview.rows] == ["left out", "Léa", "left out", "Tom"]
    screen.preview.items.item(2).setText("Hugo")
    screen.preview.items.item(3).setCheckState(Qt.CheckState.Unchecked)
    me.push("Keep 2 pupils")
    assert names() == [["Léa", "Hugo"]]


def test_group_gets_another_level_or_its_own_tables(me):
    def pick(at):
        me.window.current.levels[0].setCurrentIndex(at)
        me.window.current.levels[0].activated.emit(at)

    new_class()
    me.push("For teachers")
    pick(1)
    assert CLASSES.read(read_classes)[0].settings.levels[0] == "-/6/20"
    pick(me.window.current.levels[0].count() - 1)
    for text in ("7", "OK", "Start a new sprint"):
        me.push(text)
    assert set(me.window.flows.network.live.server.run.levels.values()) == {"-/6/20/7"}


def test_quitting_asks_while_pupils_are_at_work(me):
    begin_lesson(me)
    tablet(me, "Adam")
    me.key(Qt.Key.Key_Q, Qt.KeyboardModifier.ControlModifier)
    assert (me.window.isVisible(), me.reads("Stop the sprint")) == (True, True)
