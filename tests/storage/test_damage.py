"""Seeded bit flips, truncations and kills, on both databases and on the backup of everything."""

import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from qtapp.core.errors import BadInput
from qtapp.core.players import Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.learning.mastery import Answer
from qtapp.storage import archive
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.classes.lists import read_classes
from qtapp.storage.classes.work import last_run, read_reports
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.losses import untold_losses
from qtapp.storage.paths import classes_file, data_folder, household_file
from qtapp.storage.pin import is_the_pin, set_pin
from qtapp.storage.saved_games import GameFile, saved_games
from qtapp.storage.sqlite import backups
from qtapp.storage.sqlite.connection import connect
from tests.histories import career, result
from tests.net.pupils import add_history, new_class
from tests.positions import RUMMIKUB
from tests.records import (
    add_answers,
    add_record,
    career_of,
    everybody,
    games_of,
    names,
    practice_of,
    puzzles_of,
)
from tests.storage.test_household import HARD, SAMPLES, install

TRIALS = int(os.environ.get("TABLEE_TRIALS", "40"))
SEED = int(os.environ.get("TABLEE_SEED", "1"))


def fill_household():
    add_record("Zoé", career(150))
    add_answers("Zoé", [Answer(HARD, 56, datetime(2026, 1, 1 + x % 9), 900) for x in range(200)])


def use_household():
    """Reads all of it, writes to it, and returns how much it holds."""
    count = 0
    for name in map(everybody().label, everybody()):
        career_of(name), practice_of(name), puzzles_of(name)
        count += len(games_of(name))
    add_record("Tom", [result(999)])
    return count


def fill_classes():
    add_history(new_class(), 4)


def use_classes():
    count = 0
    for each in CLASSES.read(read_classes):
        CLASSES.read(last_run, each.id)
        reports = CLASSES.read(read_reports, each.id).values()
        count += sum(tally.asked for x in reports for tally in x.by_sign.values())
    new_class(name="CM1")
    return count


STORES = pytest.mark.parametrize(
    ("database", "fill", "use"),
    [(HOUSEHOLD, fill_household, use_household), (CLASSES, fill_classes, use_classes)],
    ids=["household", "classes"],
)


def trials(database, fill, tmp_path):
    """Each time, the data is as it was, with a backup."""
    fill()
    database.back_up()
    shutil.copytree(data_folder(), tmp_path / "sound")
    while True:
        shutil.rmtree(data_folder())
        shutil.copytree(tmp_path / "sound", data_folder())
        yield database.path().read_bytes()


def flipped(data, source):
    """Most of a file is empty space, where a flip would test nothing."""
    at = source.choice([at for at in source.sample(range(len(data)), 400) if data[at]])
    return data[:at] + bytes([data[at] ^ 1 << source.randrange(8)]) + data[at + 1 :]


@STORES
def test_one_flipped_bit_never_makes_a_store_unusable(database, fill, use, tmp_path):
    source, copies = Random(SEED), trials(database, fill, tmp_path)
    next(copies)
    whole = use()
    for _ in range(TRIALS):
        database.path().write_bytes(flipped(next(copies), source))
        use()
        database.back_up()
        assert use() >= whole - 1


@STORES
def test_file_that_is_cut_short_is_restored_and_said_to_be(database, fill, use, tmp_path):
    source, copies = Random(SEED), trials(database, fill, tmp_path)
    size, whole = len(next(copies)), use()
    for length in (0, 1, 100, 4096, *source.sample(range(size - 4096), TRIALS // 5)):
        database.path().write_bytes(next(copies)[:length])
        assert use() == whole
        (loss,) = untold_losses()
        assert (Path(loss.kept_at).stat().st_size, bool(loss.backup_day)) == (length, True)


def test_bad_row_costs_that_row_alone():
    add_record("Zoé", career(5))
    with connect(household_file()) as db:
        db.execute("UPDATE results SET at = x'ff', figures = '{' WHERE rowid = 2")
    assert (len(games_of("Zoé")), HOUSEHOLD.has_bad_rows) == (4, True)


def test_what_came_after_the_backup_is_rescued_from_the_damaged_file():
    add_record("Zoé", career(5))
    add_record("Zoé", career(9))
    with connect(household_file()) as db:
        page = db.value("SELECT rootpage FROM sqlite_master WHERE name = 'results_in_order'")
    with household_file().open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)
    assert (len(career_of("Zoé").recent), untold_losses()[0].is_all_rescued) == (9, True)


def test_a_few_backups_are_kept_and_the_last_good_one_is_restored(monkeypatch):
    for day in range(20, 12, -1):
        monkeypatch.setattr(
            backups, "date", type("Day", (), {"today": lambda x=day: f"2026-01-{x}"})
        )
        add_record(str(day))
    kept = backups.backups_of(household_file())
    assert [each.day[-2:] for each in kept] == ["13", "14", "15", "16", "17"]
    for path in (kept[0].path, household_file()):
        path.write_text("no database" * 99)
    assert (names()[-1], untold_losses()[0].backup_day) == ("14", "2026-01-14")


KILLED = """
import os, sys
from qtapp.storage.sqlite import connection
left, begin = int(sys.argv[1]), connection.Connection.__init__
def count(_statement):
    global left
    left -= 1
    left or os._exit(9)
def watched(db, *arguments, **named):
    begin(db, *arguments, **named)
    db.execute("PRAGMA cache_size = 1")
    db.set_trace_callback(count)
connection.Connection.__init__ = watched
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.household.database import HOUSEHOLD
for each in (CLASSES, HOUSEHOLD):
    each.write(lambda db: None)
print(int(sys.argv[1]) - left)
"""


def test_kill_during_the_migration_loses_and_doubles_nothing():
    def migrate(statements):
        shutil.rmtree(data_folder(), ignore_errors=True)
        data_folder().mkdir(parents=True)
        install()
        shutil.copy(SAMPLES / "classes-1.sqlite3", classes_file())
        command = [sys.executable, "-c", KILLED, str(statements)]
        return subprocess.run(command, capture_output=True, cwd=SAMPLES.parents[1], check=False)

    def state():
        return use_classes(), use_household(), practice_of("Zoé"), names(), untold_losses()

    total, whole = int(migrate(10**6).stdout), state()
    for statements in Random(SEED).sample(range(1, total), TRIALS // 7):
        assert (migrate(statements).returncode, state()) == (9, whole)


@pytest.fixture
def backup(tmp_path, monkeypatch):
    """That of one computer. The test then runs on another."""
    fill_household()
    fill_classes()
    set_pin("2468")
    with GameFile() as file:
        setup = Setup(RUMMIKUB, (Player(), Player("casual")))
        file.save(Record.of(setup, setup.new_match(1)), finished=False)
        os.utime(file.path, (1e9, 1e9))
    (path := tmp_path / "all").write_bytes(archive.make_archive())
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path / "other"))
    return path


def test_one_file_moves_everything_to_another_computer(backup):
    assert archive.look_into(backup)[1:] == (1, 1, 1)
    for _ in range(2):
        archive.restore_archive(backup)
        assert (use_household(), use_classes(), is_the_pin("2468")) == (150, 480, True)
        assert [each.stat().st_mtime for each in saved_games(finished=False)] == [1e9]


def test_sample_of_a_backup_is_restored():
    archive.restore_archive(SAMPLES / "backup-1.tablee-backup")
    assert (len(games_of("Zoé")), use_classes(), len(saved_games(finished=False))) == (2, 123, 1)


def test_damaged_backup_is_refused_before_anything_changes(backup):
    add_record("Tom")
    data, source, refused = backup.read_bytes(), Random(SEED), 0
    for spoilt in (b"", data[:-30], *(flipped(data, source) for _ in range(TRIALS))):
        backup.write_bytes(spoilt)
        try:
            archive.look_into(backup)
        except BadInput:
            refused += 1
            with pytest.raises(BadInput):
                archive.restore_archive(backup)
    assert (names(), refused > TRIALS / 2) == (["Tom"], True)


def test_a_damaged_key_takes_nobody_else_s_answers_with_it():
    fill_classes()
    CLASSES.back_up()
    whole = use_classes()
    with connect(classes_file()) as db:
        db.execute("UPDATE work SET run = run + 64 WHERE rowid = 1")
    CLASSES.back_up()
    assert use_classes() == whole
