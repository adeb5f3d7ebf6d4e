import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.learning.progress import Profile, Solved
from qtapp.learning.trends import totals
from qtapp.storage.last_setups import last_setup
from qtapp.storage.paths import format_1_progress_file
from qtapp.storage.progress_store import change_progress, read_progress
from qtapp.storage.saved_games import saved_games
from qtapp.storage.settings import LANGUAGES
from tests.histories import career, played, result
from tests.positions import QUATROPS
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
    assert list(read_progress().players) == ["Zoé"]
    me.wait(lambda: read_progress().of("Zoé").missed)
    (game,) = read_progress().of("Zoé").games
    own = [each for each in match.log if hasattr(each, "steps") and each.seat == 0]
    assert (game.against, game.won) == ("expert", 0 in match.standing.leaders)
    assert game.figures["operations"] == sum(len(each.steps) for each in own)
    me.window.go_home()
    change_progress(lambda progress: progress.erasing("Zoé"))
    me.window.open_file(saved_games(finished=True)[0])
    assert read_progress().players == {}


def test_hint_counts_against_the_person_and_the_turn_that_had_it(me):
    match = finish(me, Player(name="Zoé"), Player(name="Léo"), winner=1, has_hint=True)
    me.window.close()
    zoe, leo = (read_progress().of(name).games for name in ("Zoé", "Léo"))
    assert (zoe[0].helped, leo[0].helped) == (False, True)
    plays = [each.seat for each in match.log if hasattr(each, "steps")]
    assert [totals(each)["plays"] for each in (zoe, leo)] == [plays.count(0), plays.count(1) - 1]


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


def test_outgrown_level_is_followed_by_the_next(me):
    change_progress(lambda progress: progress.adding("", Profile(tuple(map(result, range(3))))))
    finish(me, Player(), Player("beginner"), winner=0)
    me.window.flows.tables.rebuild()
    me.table.sheets.show_scores()
    assert cut_off(me.window) == []
    me.push("Play against Casual")
    assert [each.level for each in me.table.table.setup.players] == ["human", "casual"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_progress_and_puzzles_fit_the_smallest_window(me):
    change_progress(lambda _: career("Marie-Madeleine Beaumont", 5000))
    for show in (me.window.flows.learning.show_progress, me.window.flows.puzzles.show_choice):
        show()
        assert cut_off(me.window) == []


def test_record_is_renamed_and_erased(me):
    change_progress(lambda _: career("", 3))
    for text in ("Progress", "Rename…"):
        me.push(text)
    QTest.keyClicks(me.screen.findChild(QLineEdit), "<b>Max")
    me.key(Qt.Key.Key_Return)
    assert list(read_progress().players) == ["<b>Max"]
    assert last_setup(QUATROPS).players[0].name == "<b>Max"
    me.push("Erase…")
    assert me.reads("of <b>Max go")
    me.push("Erase")
    assert read_progress().players == {}


@pytest.mark.parametrize(("choice", "separator"), [(0, ","), (1, ";")])
def test_export_has_a_row_for_each_game_and_puzzle(me, tmp_path, choice, separator):
    puzzle = Solved("easy/1", result(0).when, "rummikub", helped=False)
    change_progress(lambda _: career("=Zoé", 3).adding("=Zoé", Profile(puzzles=(puzzle,))))
    for text in ("Progress", "Export…"):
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


@pytest.mark.parametrize(
    ("content", "words", "stays"),
    [(b'{"format": 9}', "newer Tablée", True), (b'{"for', "was damaged", False)],
)
def test_file_that_cannot_be_read_is_explained_and_never_overwritten(me, content, words, stays):
    path = format_1_progress_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    me.push("Progress")
    assert me.reads(words)
    finish(me, Player(), Player("beginner"))
    assert (path if stays else path.parent / "damaged" / path.name).read_bytes() == content


@pytest.mark.parametrize("is_long", [False, True])
def test_figures_are_written_with_the_result_or_before_quitting(me, monkeypatch, is_long):
    if is_long:
        monkeypatch.setattr("qtapp.table.results.WORK_AT_ONCE", 0)
    finish(me, Player(name="Zoé"), Player("beginner"))
    if is_long:
        assert read_progress().of("Zoé").games[0].figures == {}
        me.window.close()
    assert read_progress().of("Zoé").games[0].figures["plays"] > 0
