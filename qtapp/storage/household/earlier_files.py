"""The files in which earlier releases keep records, by name. Only an erasure ever changes them."""

import json
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from qtapp.core.codec import Codec, decode, read_object, require
from qtapp.core.errors import BadInput
from qtapp.learning.mastery import Answer
from qtapp.learning.progress import Missed, Result, Solved
from qtapp.storage.answer_rows import ANSWER_COLUMNS, read_answer
from qtapp.storage.files import write_atomically
from qtapp.storage.household.sums import read_level
from qtapp.storage.paths import data_folder
from qtapp.storage.sqlite.connection import SQLITE_ERRORS, Connection, Fault, connect, fault_of
from qtapp.storage.sqlite.rescue import rescue_rows

_MOST_BYTES = 100_000_000
_LISTS: dict[str, type] = {"games": Result, "puzzles": Solved, "missed": Missed, "hinted": str}
_CODEC = Codec()
_CODEC.spell(datetime, lambda text: datetime.fromisoformat(text).replace(tzinfo=None))


@dataclass
class EarlierRecord:
    """What a file holds under one name."""

    games: list[Result] = field(default_factory=list)
    puzzles: list[Solved] = field(default_factory=list)
    missed: list[Missed] = field(default_factory=list)
    hinted: list[str] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    stars: list[tuple[str, int]] = field(default_factory=list)
    portrait: str = ""
    in_head: bool | None = None


@dataclass
class Contents:
    """What could be read of a file, by name. The one who played last comes last."""

    records: dict[str, EarlierRecord] = field(default_factory=dict)
    is_whole: bool = True

    def of(self, name: str) -> EarlierRecord:
        return self.records.setdefault(name, EarlierRecord())

    def add_profile(self, name: str, profile: object) -> None:
        """A bad entry costs that entry alone."""
        record, fields = self.of(name), profile if isinstance(profile, dict) else {}
        self.is_whole &= isinstance(profile, dict)
        record.portrait = str(fields.get("portrait", record.portrait))
        record.in_head = x if isinstance(x := fields.get("in_head"), bool) else record.in_head
        for kind, entry_type in _LISTS.items():
            entries = fields.get(kind, [])
            for entry in entries if isinstance(entries, list) else [None]:
                try:
                    getattr(record, kind).append(_CODEC.read(entry, entry_type))
                except BadInput:
                    self.is_whole = False


def _load_json(path: Path) -> dict[str, Any]:
    require(path.stat().st_size <= _MOST_BYTES, "size")
    content = read_object(decode(path.read_bytes()))
    require(isinstance(content.get("players"), dict), "list of players")
    return content


def _read_json(path: Path, contents: Contents) -> None:
    try:
        for name, profile in _load_json(path)["players"].items():
            contents.add_profile(name, profile)
    except BadInput:
        contents.is_whole = False


def _erase_json(path: Path, names: Collection[str]) -> None:
    content = _load_json(path)
    kept = {name: x for name, x in content["players"].items() if name.casefold() not in names}
    if kept != content["players"]:
        write_atomically(path, json.dumps(content | {"players": kept}).encode())


@contextmanager
def _rescued(path: Path, tables: str, contents: Contents) -> Iterator[Connection]:
    """A copy in memory, of the rows that can be read."""
    try:
        with connect(path) as db:
            db.value("PRAGMA user_version")
    except SQLITE_ERRORS as error:
        if fault_of(error) is not Fault.DAMAGED:
            raise OSError(f"{path.name}: {error}") from error
    with connect(None) as copy:
        copy.executescript(tables)
        is_whole = rescue_rows(path, copy)
        yield copy
        contents.is_whole &= is_whole and not copy.bad_rows


def _profile(name: str, text: str) -> tuple[str, object]:
    return name, json.loads(text)


def _entry(name: str, kind: str, text: str) -> tuple[str, object]:
    require(kind in _LISTS, "list")
    return name, {kind: [json.loads(text)]}


def _read_progress(path: Path, contents: Contents) -> None:
    tables = (
        "CREATE TABLE players (name, place, profile); CREATE TABLE entries (player, list, entry)"
    )
    with _rescued(path, tables, contents) as db:
        profiles = db.rows(_profile, "SELECT name, profile FROM players ORDER BY place")
        for name, profile in profiles + db.rows(_entry, "SELECT * FROM entries"):
            contents.add_profile(name, profile)


def _erase_progress(path: Path, names: Collection[str]) -> None:
    with connect(path) as db:
        db.create_function("is_gone", 1, lambda name: str(name).casefold() in names)
        db.run("DELETE FROM players WHERE is_gone(name)")
        db.run("DELETE FROM entries WHERE is_gone(player)")
        db.run("UPDATE revision SET token = ?", secrets.token_hex(8))


def _read_practice(path: Path, contents: Contents) -> None:
    tables = f"""CREATE TABLE answers (player, {ANSWER_COLUMNS});
        CREATE TABLE levels (player, level, stars)"""
    with _rescued(path, tables, contents) as db:
        for (name,) in db.run("SELECT player FROM answers UNION SELECT player FROM levels"):
            record, own = contents.of(str(name)), "WHERE player = ?"
            record.answers = db.rows(
                read_answer, f"SELECT {ANSWER_COLUMNS} FROM answers {own}", name
            )
            record.stars = db.rows(read_level, f"SELECT level, stars FROM levels {own}", name)


def _erase_practice(path: Path, names: Collection[str]) -> None:
    with connect(path) as db:
        for table in ("answers", "facts", "days", "levels"):
            db.executemany(f"DELETE FROM {table} WHERE player = ?", zip(names))


class EarlierFile(NamedTuple):
    """Reading and erasing raise `OSError` if the file is busy or out of reach."""

    name: str
    read_into: Callable[[Path, Contents], None]
    erase_from: Callable[[Path, Collection[str]], None]

    @property
    def path(self) -> Path:
        return data_folder() / self.name

    @property
    def version(self) -> str | None:
        """It changes whenever the file does. None if there is no file."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return f"{status.st_mtime_ns} {status.st_size}"

    def read(self) -> Contents:
        self.read_into(self.path, contents := Contents())
        return contents

    def erase(self, names: Collection[str]) -> None:
        """`names` are in small letters. A damaged copy that holds one is deleted."""
        damaged = list(self.path.with_name("damaged").glob(f"{self.path.stem}*{self.path.suffix}"))
        try:
            if self.version:
                self.erase_from(self.path, names)
        except (BadInput, *SQLITE_ERRORS) as error:
            if fault_of(error) is not Fault.DAMAGED:
                raise OSError(f"{self.name}: {error}") from error
            damaged.append(self.path)
        spellings = {x for name in names if name for x in (name, json.dumps(name)[1:-1])}
        for copy in damaged:
            text = copy.read_bytes().decode(errors="replace").casefold()
            if any(each in text for each in spellings):
                copy.unlink()


PROGRESS = EarlierFile("progress.sqlite3", _read_progress, _erase_progress)
PROGRESS_JSON = EarlierFile("progress.json", _read_json, _erase_json)
PRACTICE = EarlierFile("practice.sqlite3", _read_practice, _erase_practice)
EARLIER_FILES = (PROGRESS, PROGRESS_JSON, PRACTICE)
"""In the order in which they are trusted: the first was filled from the second, and went on."""
