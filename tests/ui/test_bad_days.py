"""A full disk, a second copy of the app, a lock left behind and a virus scanner lose nothing."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QSaveFile, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListView

from qtapp.core.players import Player
from qtapp.core.record import Record, load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.storage import saved_games as library
from qtapp.storage.files import write_atomically
from qtapp.storage.household.database import erase_person
from qtapp.storage.paths import games_folder, household_file
from qtapp.storage.saved_games import GameFile, find_continuation, saved_games
from qtapp.ui.navigation.main_window import MainWindow
from qtapp.ui.screens.table.move_log import PAGE_SIZE
from qtapp.ui.screens.table.score_sheet import ScoreView
from tests.histories import played
from tests.positions import QUATROPS, RUMMIKUB
from tests.records import (
    games_of,
    names,
    person,
)
from tests.ui.learning.test_progress import finish
from tests.ui.person import Person
from tests.ui.test_languages import cut_off
from tests.ui.test_saving import PAIR, SAMPLES, deal, fill_dialog, idle, my_turn

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")


@contextmanager
def full_disk():
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def move_counts():
    return sorted(len(load(path, GAMES).moves) for path in saved_games(finished=False))


@posix_only
@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
@pytest.mark.parametrize("other_has_quit", [False, True])
@pytest.mark.parametrize(("own_moves", "kept"), [(0, [6]), (1, [3, 6])])
def test_copy_that_got_no_lock_overwrites_no_move_of_another(
    me, qtbot, own_moves, kept, other_has_quit
):
    deal(me, players=PAIR)
    idle(me, 2)
    me.window.go_home()
    (path,) = saved_games(finished=False)
    with full_disk():
        me.window.open_file(path)
    other = Person(MainWindow(), qtbot)
    qtbot.addWidget(other.window)
    other.window.show()
    other.window.open_file(path)
    my_turn(other)
    idle(other, 4)
    if other_has_quit:
        other.window.close()
    my_turn(me)
    idle(me, own_moves)
    me.window.close()
    assert move_counts() == kept


@posix_only
@pytest.mark.parametrize("way_out", ["home", "quit", "new game", "open"])
def test_leaving_unsaved_moves_asks_first_and_offers_save_as(me, tmp_path, way_out):
    deal(me, players=PAIR)
    session = me.table.table
    leave = {
        "home": lambda: me.key(Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier),
        "quit": me.window.close,
        "new game": lambda: me.window.flows.new_games.start(session.setup),
        "open": lambda: me.window.open_file(SAMPLES / "quatrops-1.tablee"),
    }[way_out]
    with full_disk():
        idle(me, 2)
        leave()
        assert (me.sheet.title.text(), cut_off(me.window)) == ("This game is not saved", [])
        me.push("Stay")
        assert (me.table.table, me.window.isVisible()) == (session, True)
        leave()
        me.push("Save as…")
    fill_dialog(me, tmp_path / "copy")
    assert len(load(tmp_path / "copy.tablee", GAMES).moves) == 2
    assert session.autosave.is_closed


@posix_only
def test_leaving_tries_again_and_asks_nothing_once_there_is_room(me):
    deal(me, players=PAIR)
    with full_disk():
        idle(me, 2)
    me.pick("Home")
    assert (me.table, me.sheet, move_counts()) == (None, None, [2])


@posix_only
def test_unsaved_moves_can_be_given_up(me):
    deal(me, players=PAIR)
    with full_disk():
        idle(me, 2)
        me.pick("Home")
        me.push("Lose the moves")
    assert (me.table, move_counts()) == (None, [0])


def test_result_that_could_not_be_written_is_told_of_and_caught_up_once(me):
    household_file().unlink(missing_ok=True)
    household_file().mkdir(parents=True)
    finish(me, Player(name="Zoé"), Player("beginner"))
    me.table.sheets.show_scores()
    assert me.reads("The result will be added to Progress")
    me.push("Home")
    household_file().rmdir()
    for _ in range(2):
        me.window.go_home()
        (game,) = games_of("Zoé")
        assert game.figures["plays"] > 0
    erase_person(person("Zoé"))
    me.window.go_home()
    assert names() == []


@posix_only
def test_match_that_ends_on_a_full_disk_is_recorded_when_there_is_room(me):
    with full_disk():
        finish(me, Player(name="Zoé"), Player("beginner"))
    me.window.go_home()
    assert len(games_of("Zoé")) == 1


@pytest.mark.parametrize("content", ["", "1\ntablee\nanother-computer\nabcd\nefgh\n", "\0" * 64])
def test_lock_that_nobody_holds_is_stale_whatever_it_says(me, content):
    deal(me)
    me.window.go_home()
    (path,) = saved_games(finished=False)
    path.with_name(f".{path.name}.lock").write_text(content)
    me.push("Continue: Rummikub")
    assert me.table.table.autosave.is_saving
    finish(me, Player(name="Zoé"), Player("beginner"))
    assert len(games_of("Zoé")) == 1


def test_rename_that_is_denied_for_a_moment_is_tried_again(monkeypatch):
    denials, commit, replace = [], QSaveFile.commit, Path.replace

    def is_denied():
        denials.append(len(denials) % 3 < 2)
        return denials[-1]

    def denied_replace(path, target):
        if is_denied():
            raise PermissionError
        return replace(path, target)

    monkeypatch.setattr(QSaveFile, "commit", lambda file: not is_denied() and commit(file))
    monkeypatch.setattr(Path, "replace", denied_replace)
    with GameFile() as file:
        file.save(record := load(SAMPLES / "quatrops-1.tablee", GAMES), finished=True)
    assert (load(saved_games(finished=True)[0], GAMES), len(denials)) == (record, 6)
    monkeypatch.setattr(QSaveFile, "commit", lambda _: False)
    with pytest.raises(PermissionError):
        write_atomically(household_file(), b"")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("דנה", "\u2068דנה\u2069"),
        ("Zo\u202eé\u2069", "Zoé"),
        ("W" * 100, "W" * 23 + "…"),
    ],
)
def test_name_from_a_file_neither_reorders_a_sentence_nor_hides_the_scores(me, name, shown):
    setup = Setup(QUATROPS, (Player("expert", name), Player("expert")), {"rounds": 3})
    me.play(setup, played(setup))
    me.push("Log")
    assert any(row.text.startswith(f"{shown} made") for row in me.table.log.entries.rows)
    me.table.sheets.show_scores()
    assert cut_off(me.window) == []
    view = me.sheet.findChild(ScoreView)
    total = view.visualRect(view.model().index(0, view.model().columnCount() - 1))
    assert view.viewport().rect().contains(total)


def test_log_holds_one_page_until_it_is_scrolled_to_the_top(me):
    setup = Setup(QUATROPS, (Player(), Player()), {"rounds": 20}, open_hands=True)
    me.play(setup, played(setup, moves=2 * PAGE_SIZE + 10))
    me.push("Log")
    log, bar = me.table.log.entries, me.table.log.findChild(QListView).verticalScrollBar()
    counts = []
    for _ in range(3):
        counts.append(log.rowCount())
        bar.triggerAction(bar.SliderAction.SliderToMinimum)
        QTest.qWait(1)
    assert (counts, log.rows[0].key) == ([PAGE_SIZE, 2 * PAGE_SIZE, 2 * PAGE_SIZE + 11], 0)


def test_opening_a_copy_reads_only_the_games_of_its_deal(monkeypatch):
    setup, paths, read = Setup(RUMMIKUB, (Player(), Player())), [], []
    for seed in range(30):
        with GameFile() as file:
            file.save(Record(setup, seed, ["draw", "draw"]), finished=False)
            paths.append(file.path)
    monkeypatch.setattr(library, "load", lambda path, games: read.append(path) or load(path, games))
    assert find_continuation(Record(setup, 7, ["draw"])) == paths[7]
    assert read == [paths[7]]
    untagged = paths[7].rename(games_folder() / "2026-01-01-120000-rummikub-abcdef.tablee")
    assert find_continuation(Record(setup, 7, ["draw"])) == untagged


@pytest.mark.parametrize("language", ["fr"])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"seed"', '"sed"', "Le champ «\xa0seed\xa0»"),
        ('"quatrops"', '"chess"', "Le champ «\xa0game\xa0»"),
        ('"rounds": 2', '"rounds": 99', "Le champ «\xa0rules\xa0»"),
        ('"format": 1,', '"format": 1', "à la ligne 4."),
    ],
)
def test_damage_is_located_in_the_players_language(me, tmp_path, old, new, words):
    text = (SAMPLES / "quatrops-1.tablee").read_text().replace('"rounds": "2"', '"rounds": 2')
    (path := tmp_path / "a.tablee").write_text(text.replace(old, new))
    me.window.open_file(path)
    assert me.reads(words)
    assert not me.reads("the file")


@posix_only
def test_saving_is_tried_again_by_itself(me, monkeypatch):
    monkeypatch.setattr("qtapp.table.autosave.RETRY_SECONDS", 0.02)
    deal(me, players=PAIR)
    with full_disk():
        idle(me, 2)
        me.qtbot.wait(500)
        assert me.reads("not being saved")
    me.wait(lambda: not me.reads("not being saved"))
    assert move_counts() == [2]
