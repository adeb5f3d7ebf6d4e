import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.learning.progress import Solved
from qtapp.storage.household.database import erase_person
from qtapp.storage.paths import household_file
from qtapp.storage.saved_games import saved_games
from qtapp.storage.settings import LANGUAGES
from qtapp.storage.sqlite.connection import connect
from tests.histories import career, played, result
from tests.positions import QUATROPS
from tests.records import (
    add_record,
    career_of,
    games_of,
    names,
    person,
    puzzles_of,
)
from tests.ui.quatrops.cards import lay
from tests.ui.test_languages import cut_off


def finish(me, *players, winner=None, has_hint=False):
    """Play a match's last move at the table."""
    setup = Setup(QUATROPS, players, pace=Pace.INSTANT, open_hands=True)
    matches = (played(setup, seed, "casual") for seed in range(99))
    match = next(each for each in matches if winner in (None, *each.standing.leaders))
    last = match.moves[-1]
    match.rewind(len(match.moves) - 1)
    me.play(setup, match)
    if has_hint:
        me.push("Hint")
        me.wait(lambda: me.table.table.extras.helped)
    referee = me.table.table.referee
    referee.submit(match.state.turn, referee.state_id, last)
    return match


def test_finished_match_is_entered_once_with_its_figures_and_missed_turns(me):
    match = finish(me, Player(name="Zoé"), Player(), Player("beginner"), Player("expert"))
    assert names() == ["Zoé"]
    me.wait(lambda: puzzles_of("Zoé").missed)
    (game,) = games_of("Zoé")
    own = [each for each in match.log if hasattr(each, "steps") and each.seat == 0]
    assert (game.against, game.won) == ("expert", 0 in match.standing.leaders)
    assert game.figures["operations"] == sum(len(each.steps) for each in own)
    me.window.go_home()
    erase_person(person("Zoé"))
    me.window.open_file(saved_games(finished=True)[0])
    assert names() == []


def test_hint_counts_against_the_person_and_the_turn_that_had_it(me):
    match = finish(me, Player(name="Zoé"), Player(name="Léo"), winner=1, has_hint=True)
    me.window.close()
    zoe, leo = (games_of(name) for name in ("Zoé", "Léo"))
    assert (zoe[0].helped, leo[0].helped) == (False, True)
    plays = [each.seat for each in match.log if hasattr(each, "steps")]
    assert [career_of(name).figures["plays"] for name in ("Zoé", "Léo")] == [
        plays.count(0),
        plays.count(1) - 1,
    ]


def test_slips_are_counted_by_operation_and_outlive_a_restart(me):
    setup = Setup(QUATROPS, (Player(in_head=True),) * 2, pace=Pace.INSTANT, open_hands=True)
    board = me.play(setup, setup.new_match(1))
    lay(me, me.sees("hand")[0], me.sees("draw")[0])
    for text in ("0", "OK"):
        me.push(text)
    seat = board.shown.view.seat
    me.window.go_home()
    me.window.open_file(saved_games(finished=False)[0])
    assert me.table.table.editors.figures(seat) == {"plus_sums": 1, "plus_slips": 1}


@pytest.mark.parametrize("language", LANGUAGES)
def test_progress_and_puzzles_fit_the_smallest_window(me):
    marie = add_record("Marie-Madeleine Beaumont", career(5000))
    me.window.flows.learning.show_progress()
    assert cut_off(me.window) == []
    me.window.flows.puzzles.show_choice(QUATROPS, marie)
    assert cut_off(me.window) == []


def test_record_is_renamed_and_erased(me):
    add_record("", career(3))
    me.window.go_home()
    for text in ("My progress", "Rename…"):
        me.push(text)
    QTest.keyClicks(me.screen.findChild(QLineEdit), "<b>Max")
    me.key(Qt.Key.Key_Return)
    assert names() == ["<b>Max"]
    me.window.flows.new_games.show_form(QUATROPS)
    assert me.window.current.seats.players[0].name == "<b>Max"
    me.window.flows.learning.show_progress()
    me.push("Erase…")
    assert me.reads("of <b>Max go")
    me.push("Erase")
    assert names() == []


@pytest.mark.parametrize(("choice", "separator"), [(0, ","), (1, ";")])
def test_export_has_a_row_for_each_game_and_puzzle(me, tmp_path, choice, separator):
    puzzle = Solved("easy/1", result(0).when, "rummikub", helped=False)
    add_record("=Zoé", career(3), puzzles=(puzzle,))
    me.window.go_home()
    for text in ("My progress", "Export…"):
        me.push(text)
    dialog = me.window.findChild(QFileDialog)
    dialog.selectNameFilter(dialog.nameFilters()[choice])
    dialog.fileSelected.emit(str(tmp_path / "out.csv"))
    dialog.close()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=separator))
    assert [(row["Player"], row["Multiplications"]) for row in rows] == [("'=Zoé", "4")] * 3 + [
        ("'=Zoé", "")
    ]


def test_newer_file_is_explained_and_never_overwritten(me):
    add_record("Zoé")
    with connect(household_file()) as db:
        db.execute("PRAGMA user_version = 9")
    before = household_file().read_bytes()
    me.push("My progress")
    assert me.reads("newer Tablée")
    finish(me, Player(), Player("beginner"))
    assert household_file().read_bytes() == before


def test_damage_is_told_once_and_later_matches_come_back_from_their_saved_games(me):
    add_record("Zoé", career(3))
    finish(me, Player(name="Zoé"), Player("beginner"))
    me.window.go_home()
    household_file().write_bytes(b"")
    me.push("My progress")
    assert me.reads("put back from the backup of")
    me.push("OK")
    assert len(games_of("Zoé")) == 4
    me.window.go_home()
    assert (me.sheet, len(games_of("Zoé"))) == (None, 4)


def rename(me, old, new):
    me.window.flows.learning.show_progress(person(old))
    me.push("Rename…")
    me.sheet.findChild(QLineEdit).setText(new)
    me.push("OK")


def test_rename_merge_and_erasure_reach_a_game_in_progress(me):
    def resumed_name():
        me.window.open_file(saved_games(finished=False)[0])
        name = me.table.table.setup.players[0].name
        me.window.go_home()
        return name

    add_record("Léa", career(2))
    me.window.flows.new_games.start(Setup(QUATROPS, (Player(name="Zoé"), Player("beginner"))))
    me.window.go_home()
    rename(me, "Zoé", "Zoë")
    assert resumed_name() == "Zoë"
    rename(me, "Zoë", "lea")
    me.push("It is Léa")
    assert (resumed_name(), names()) == ("Léa", ["Léa"])
    erase_person(person("Léa"))
    assert (resumed_name(), names()) == ("", [])


def test_two_people_can_share_a_name(me):
    add_record("Emma", career(2))
    add_record("Anna")
    rename(me, "Anna", "Emma")
    me.push("It is somebody else")
    assert [len(games_of(each)) for each in ("Emma", "Emma (2)")] == [2, 0]
    me.window.flows.new_games.show_form(QUATROPS)
    me.window.current.seats.rows[0].name.setText("Emma (2)")
    me.push("Start")
    seat = me.table.table.setup.players[0]
    assert (seat.name, seat.person) == ("Emma (2)", person("Emma (2)").id)


def test_everything_is_backed_up_and_restored_from_the_settings(me, tmp_path):
    def choose(button):
        me.push(button)
        dialog = next(each for each in me.window.findChildren(QFileDialog) if each.isVisible())
        dialog.selectNameFilter(dialog.nameFilters()[0])
        dialog.fileSelected.emit(str(tmp_path / "all"))
        dialog.close()

    add_record("Zoé", career(3))
    me.pick("Settings…")
    choose("Back up everything…")
    me.sheet.reject()
    add_record("Tom")
    choose("Restore…")
    assert me.reads("People: 1.")
    me.push("Restore")
    assert (me.reads("The backup is restored"), names()) == (True, ["Zoé"])


@pytest.mark.parametrize("is_long", [False, True])
def test_figures_are_written_with_the_result_or_before_quitting(me, monkeypatch, is_long):
    if is_long:
        monkeypatch.setattr("qtapp.table.results.WORK_AT_ONCE", 0)
    finish(me, Player(name="Zoé"), Player("beginner"))
    if is_long:
        assert games_of("Zoé")[0].figures == {}
        me.window.close()
    assert games_of("Zoé")[0].figures["plays"] > 0
