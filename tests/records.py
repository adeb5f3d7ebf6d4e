"""The household's records, by name, to set a test up and to look at what it stored."""

from qtapp.learning.people import Person
from qtapp.learning.progress import PuzzleRecord
from qtapp.storage.household import people, puzzles, results, sums
from qtapp.storage.household.database import HOUSEHOLD


def everybody():
    return HOUSEHOLD.read(people.read_people)


def names():
    return [each.name for each in everybody()]


def person(name):
    return everybody().labelled(name) or Person(name)


def add_record(name, games=(), **more):
    """Results at one time are those of one match."""

    def write(db):
        people.note_playing(db, [own])
        for each in games:
            results.insert_result(db, own.id, each, f"{each.game} {each.when}")
        puzzles.add_puzzles(db, own, PuzzleRecord(**more))
        results.recount(db, [each.id for each in people.read_people(db)])

    own = person(name)
    HOUSEHOLD.write(write)
    return own


def add_answers(name, answers):
    HOUSEHOLD.write(sums.add_answers, add_record(name), list(answers))


def games_of(name):
    return HOUSEHOLD.read(results.read_all_results, person(name).id)


def career_of(name, game="quatrops"):
    return HOUSEHOLD.read(results.read_career, person(name).id, game)


def puzzles_of(name):
    return HOUSEHOLD.read(puzzles.read_puzzles, person(name).id)


def practice_of(name):
    return HOUSEHOLD.read(sums.read_practice, person(name).id)
