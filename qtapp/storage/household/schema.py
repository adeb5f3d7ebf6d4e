"""The tables of the household's database. A released migration is never changed: add another."""

from qtapp.storage.sqlite.schema import Schema

_PERSON = "person TEXT NOT NULL REFERENCES people ON DELETE CASCADE"
_FIRST = f"""
    CREATE TABLE people (
        id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, portrait TEXT NOT NULL, in_head INTEGER,
        last_seen INTEGER NOT NULL);
    CREATE TABLE former_people (id TEXT NOT NULL PRIMARY KEY, successor TEXT);
    CREATE TABLE old_names (name TEXT NOT NULL PRIMARY KEY, {_PERSON});

    CREATE TABLE results (
        {_PERSON}, id TEXT NOT NULL, at TEXT, game TEXT, against TEXT, won INTEGER, score INTEGER,
        helped INTEGER, figures TEXT, opponents TEXT, characters TEXT, hinted_turns INTEGER,
        winners INTEGER, rating INTEGER, match TEXT, place INTEGER, PRIMARY KEY (person, id));
    CREATE INDEX results_in_order ON results (person, game, place);
    CREATE INDEX results_of_match ON results (match);
    CREATE TABLE totals (
        {_PERSON}, game TEXT, kind TEXT, name TEXT, count INTEGER,
        PRIMARY KEY (person, game, kind, name));

    CREATE TABLE puzzles (
        {_PERSON}, id TEXT, at TEXT, game TEXT, helped INTEGER, seconds INTEGER,
        PRIMARY KEY (person, game, id));
    CREATE TABLE missed_turns (
        {_PERSON}, id TEXT, game TEXT, position TEXT, goal INTEGER, PRIMARY KEY (person, id));
    CREATE TABLE hinted_puzzles ({_PERSON}, puzzle TEXT, PRIMARY KEY (person, puzzle));

    CREATE TABLE answers (
        {_PERSON}, at TEXT, number INTEGER, sign TEXT, value INTEGER, result INTEGER,
        given INTEGER, ms INTEGER, is_first INTEGER);
    CREATE INDEX answers_of_person ON answers (person);
    CREATE TABLE facts (
        {_PERSON}, number INTEGER, sign TEXT, value INTEGER, result INTEGER, asked INTEGER,
        slips INTEGER, ms INTEGER, streak INTEGER, due TEXT,
        PRIMARY KEY (person, number, sign, value));
    CREATE TABLE days (
        {_PERSON}, day TEXT, asked INTEGER, slips INTEGER, ms INTEGER, PRIMARY KEY (person, day));
    CREATE TABLE stars ({_PERSON}, level TEXT, count INTEGER, PRIMARY KEY (person, level));

    CREATE TABLE earlier_files (name TEXT NOT NULL PRIMARY KEY, version TEXT);
    CREATE TABLE earlier_entries (digest INTEGER PRIMARY KEY)
"""
_SECOND = f"""
    ALTER TABLE people ADD COLUMN first_age INTEGER;
    CREATE TABLE attempts ({_PERSON}, at TEXT, is_solved INTEGER, seconds INTEGER);
    CREATE INDEX attempts_of_person ON attempts (person, at);
    CREATE TABLE open_sprints (
        {_PERSON}, slot TEXT, seed INTEGER, count INTEGER, in_head INTEGER, level TEXT, device TEXT,
        plays TEXT, points INTEGER, most_points INTEGER, editor TEXT, sums INTEGER, slips INTEGER,
        hard_sums TEXT, own_seed INTEGER, outcomes TEXT, is_stuck INTEGER, skipped_on TEXT,
        PRIMARY KEY (person, slot))
"""
SCHEMA = Schema((_FIRST, _SECOND))
