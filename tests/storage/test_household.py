"""The household's database, and what it takes from the files of earlier releases."""

import json
import os
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from qtapp.core.facts import Fact
from qtapp.core.players import Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.learning.mastery import Answer
from qtapp.learning.people import Person
from qtapp.learning.progress import Solved
from qtapp.learning.results import Entry
from qtapp.storage.household import results, sums
from qtapp.storage.household.database import HOUSEHOLD, erase_person, merge_people
from qtapp.storage.household.people import rename
from qtapp.storage.household.sprints import read_open_sprints
from qtapp.storage.last_setups import last_setup, own_rules, save_own_rules, save_setup
from qtapp.storage.losses import untold_losses
from qtapp.storage.paths import data_folder, household_file
from qtapp.storage.saved_games import GameFile
from qtapp.storage.settings_file import read_setting
from qtapp.storage.sqlite.connection import connect
from tests.histories import career, result
from tests.net.peers import mutated
from tests.positions import RUMMIKUB
from tests.records import (
    add_answers,
    add_record,
    career_of,
    games_of,
    names,
    person,
    practice_of,
    puzzles_of,
)

SAMPLES = Path(__file__).parents[1] / "samples"
EARLIER = {
    "progress.json": "progress-1.json",
    "progress.sqlite3": "progress-2.sqlite3",
    "practice.sqlite3": "practice-1.sqlite3",
}
JSON = json.loads((SAMPLES / "progress-1.json").read_bytes())
HARD = Fact(7, "x", 8, 56)


@pytest.fixture(autouse=True)
def folder(private_home):
    data_folder().mkdir(parents=True)


def install(*files):
    for name in files or EARLIER:
        shutil.copy(SAMPLES / EARLIER[name], data_folder() / name)


def record_in_the_first_release(name, key):
    path = data_folder() / "progress.json"
    content = json.loads(path.read_bytes())
    game = JSON["players"]["Zoé"]["games"][0] | {"id": key, "when": "2026-06-01 10:00:00"}
    content["players"].setdefault(name, {"games": []})["games"].append(game)
    path.write_text(json.dumps(content))


@pytest.mark.parametrize("files", [["progress.json"], ["progress.sqlite3"], list(EARLIER)])
def test_earlier_records_open_whole_and_their_files_stay_as_they_were(files):
    install(*files)
    for name, profile in JSON["players"].items():
        stored = [vars(each) | {"when": str(each.when)} for each in games_of(name)]
        assert all(x.items() <= y.items() for x, y in zip(profile["games"], stored, strict=True))
    zoe = puzzles_of("Zoé")
    assert (len(zoe.puzzles), zoe.missed[0].position.text("rack")) == (1, "R7 R8")
    assert (names(), untold_losses()) == (list(JSON["players"]), [])
    assert career_of("Zoé").rating or career_of("Zoé", "rummikub").rating
    for name in files:
        assert (data_folder() / name).read_bytes() == (SAMPLES / EARLIER[name]).read_bytes()


def test_earlier_sums_open_whole_and_once():
    install()
    for _ in range(2):
        facts, days, stars, _ = practice_of("Zoé")
        assert (facts[HARD].tally, len(days), stars) == ((2, 1, 7000), 2, {"+/6/20": 3})
        os.utime(data_folder() / "practice.sqlite3")


@pytest.mark.parametrize("version", [1, 2])
def test_sample_of_each_format_opens_whole(version):
    shutil.copy(SAMPLES / f"household-{version}.sqlite3", household_file())
    assert (len(games_of("Zoé")), practice_of("Zoé").facts[HARD].tally) == (2, (2, 1, 7000))
    assert (len(puzzles_of("Zoé").missed), untold_losses()) == (1, [])
    left = HOUSEHOLD.read(read_open_sprints, person("Zoé").id)
    assert (practice_of("Zoé").first_age, list(left)) == [(None, []), (7, ["+/6/20"])][version - 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_that_passed_through_notepad_opens(encoding):
    text = json.dumps(JSON, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (data_folder() / "progress.json").write_bytes(text.encode(encoding))
    assert (len(games_of("Zoé")), untold_losses()) == (2, [])


def test_spoilt_json_costs_what_is_spoilt_and_raises_nothing():
    source = Random(1)
    for _ in range(60):
        (data_folder() / "progress.json").write_text(json.dumps(mutated(JSON, source)))
        names()
    assert (len(games_of("Zoé")) >= 2, len(untold_losses())) == (True, 1)


def test_later_game_of_an_earlier_release_comes_in_once_even_after_a_rename():
    install()
    HOUSEHOLD.write(rename, person("Zoé"), "Zoë")
    for key in ("a", "b"):
        record_in_the_first_release("Zoé", key)
        assert games_of("Zoë")[-1].id == key
    assert (len(games_of("Zoë")), "Zoé" in names()) == (4, False)


@pytest.mark.parametrize("size", [0, 100, 5000])
def test_earlier_file_that_is_cut_short_is_announced(size):
    install()
    os.truncate(data_folder() / "progress.sqlite3", size)
    assert len(games_of("Zoé")) == 2
    assert [(x.file, x.is_earlier_file) for x in untold_losses()] == [("progress.sqlite3", True)]


def test_erased_person_is_in_no_file_and_comes_back_from_none(private_home):
    install()
    zoe = add_record("Zoé", career(3))
    setup = Setup(RUMMIKUB, (Player(name="Zoé"), zoe.seated(Player())))
    save_setup(setup)
    with GameFile() as file:
        file.save(Record.of(setup, setup.new_match(1)), finished=False)
    household_file().write_bytes(household_file().read_bytes()[:9000])
    erase_person(person("Zoé"))
    data = b"".join(x.read_bytes() for x in private_home.rglob("*") if x.is_file()).lower()
    assert [each for each in ("zoé".encode(), b"zo\\u00e9", b"zo\\\\u00e9") if each in data] == []
    install()
    assert "Zoé" not in names()
    household_file().unlink()
    for name in EARLIER:
        (data_folder() / name).unlink()
    HOUSEHOLD.write(results.add_match, {zoe: Entry(result(9))})
    assert "Zoé" not in names()


def test_merge_joins_games_puzzles_sums_and_stars():
    def puzzle(helped):
        return (Solved("a", result(0).when, "quatrops", helped),)

    gone = add_record("Lea", [result(1)], puzzles=puzzle(False))
    kept = add_record("Léa", [result(0), result(2)], puzzles=puzzle(True))
    for name, given in (("Lea", 54), ("Léa", 56)):
        add_answers(name, [Answer(HARD, given, datetime(2026, 1, 1), 2000)])
    HOUSEHOLD.write(sums.add_stars, gone, {"level": 2})
    merge_people(gone, kept)
    HOUSEHOLD.write(results.add_match, {gone: Entry(result(3))})
    assert (names(), career_of("Léa").streaks) == (["Léa"], (4, 4))
    facts, _, stars, _ = practice_of("Léa")
    assert (facts[HARD].tally[:2], stars) == ((2, 1), {"level": 2})
    assert puzzles_of("Léa").puzzles == puzzle(False)


def test_totals_kept_one_result_at_a_time_are_those_of_a_recount():
    zoe, tom = Person("Zoé"), Person("Tom")
    for each in career(30):
        other = replace(each, id=f"t{each.id}", won=not each.won)
        HOUSEHOLD.write(
            results.add_match, {zoe: Entry(replace(each, figures={})), tom: Entry(other)}
        )
        HOUSEHOLD.write(results.add_match, {zoe: Entry(each)})
    before = career_of("Zoé")
    HOUSEHOLD.write(results.recount, [zoe.id])
    assert (career_of("Zoé"), before.together_with([tom.id]).games) == (before, 30)


def test_recording_and_opening_read_no_more_of_many_results_than_of_few():
    def steps(name):
        with connect(household_file()) as db:
            counted, own = [], person(name)
            db.set_progress_handler(lambda: counted.append(1), 1)
            results.add_match(db, {own: Entry(result(9999))})
            results.read_career(db, own.id, "quatrops")
            db.rollback()
        return len(counted)

    add_record("Zoé", career(120))
    few = steps("Zoé")
    add_record("Zoé", career(1200))
    assert steps("Zoé") < 1.1 * few


def test_what_the_first_release_would_misread_is_kept_where_it_does_not_look():
    usual = Setup(RUMMIKUB, (Player(), Player("casual")))
    locked = replace(usual, options={"jokers": "locked"})
    formats = [json.loads(Record(x, 1, []).to_bytes())["format"] for x in (usual, locked)]
    save_setup(locked)
    save_own_rules(RUMMIKUB, locked.options)
    assert (formats, read_setting("tables/rummikub"), read_setting("rules/rummikub")) == (
        [1, 2],
        "",
        "",
    )
    assert (last_setup(RUMMIKUB), own_rules(RUMMIKUB)) == (locked, locked.options)
    save_setup(usual)
    assert last_setup(RUMMIKUB) == usual
