"""All of a player's data as one file, which also moves it to another computer.

It is a zip file: a manifest, both databases, the settings, and the saved games.
"""

import io
import json
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from qtapp.core.codec import CODEC, decode, read_object
from qtapp.core.errors import BadInput, Reason
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.classes.lists import read_classes
from qtapp.storage.files import write_atomically
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import read_people
from qtapp.storage.paths import data_folder, settings_file
from qtapp.storage.saved_games import saved_at
from qtapp.storage.sqlite.connection import Fault, StoreError, connect

FORMAT, SUFFIX = 1, "tablee-backup"
MOST_BYTES = 2_000_000_000
_MANIFEST, _SETTINGS = "manifest.json", "settings.ini"
_FILE = re.compile(r"(games(/finished)?|tickets|unrecorded)/[^./\\:][^/\\:]*")
"""Those of the data folder, besides the databases. No other name is ever unpacked."""
_DATABASES = (HOUSEHOLD, CLASSES)


@dataclass(frozen=True)
class _Manifest:
    app: str
    format: int
    day: str
    saved_at: dict[str, float]
    """By name, when each file was last changed: lists of games go by that."""


class Overview(NamedTuple):
    """What a backup holds."""

    day: date
    people: int
    classes: int
    games: int


def make_archive() -> bytes:
    """Raises `OSError`."""
    data, names = io.BytesIO(), {}
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive, _scratch() as folder:
        for database in _DATABASES:
            database.copy_to(copy := folder / database.path().name)
            archive.writestr(copy.name, copy.read_bytes())
        archive.writestr(
            _SETTINGS, settings_file().read_bytes() if settings_file().exists() else b""
        )
        for path in data_folder().rglob("*"):
            name = path.relative_to(data_folder()).as_posix()
            if _FILE.fullmatch(name) and path.is_file():
                archive.writestr(name, path.read_bytes())
                names[name] = saved_at(path)
        manifest = _Manifest("tablee", FORMAT, str(date.today()), names)
        archive.writestr(_MANIFEST, json.dumps(CODEC.write(manifest)))
    return data.getvalue()


def look_into(path: Path) -> Overview:
    """It checks all of the file. Raises `BadInput`, or `OSError`."""
    with _unpacked(path) as (_, manifest, folder):
        with connect(folder / HOUSEHOLD.path().name) as db:
            people = len(read_people(db))
        with connect(folder / CLASSES.path().name) as db:
            classes = len(read_classes(db))
        games = sum(name.startswith("games/") for name in manifest.saved_at)
        return Overview(date.fromisoformat(manifest.day), people, classes, games)


def restore_archive(path: Path) -> None:
    """The databases and the settings are replaced. Games are added, and none here is changed.

    Raises `BadInput` before anything has changed, or `OSError`.
    """
    with _unpacked(path) as (archive, manifest, folder):
        here = {each.name for each in data_folder().glob("games/**/*")}
        for name, when in manifest.saved_at.items():
            target = data_folder() / name
            if not (target.name in here or target.exists()):
                write_atomically(target, archive.read(name))
                os.utime(target, (when, when))
        for database in _DATABASES:
            database.replace_with(folder / database.path().name)
        write_atomically(settings_file(), archive.read(_SETTINGS))


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def _unpacked(path: Path) -> Iterator[tuple[zipfile.ZipFile, _Manifest, Path]]:
    """With a folder that holds its databases, checked and at the latest format."""
    with _scratch() as folder, path.open("rb") as file:
        try:
            archive = zipfile.ZipFile(file)
            manifest = _checked_manifest(archive)
            for database in _DATABASES:
                database.check_copy(Path(archive.extract(database.path().name, folder)))
        except StoreError as error:
            if error.fault not in (Fault.NEWER, Fault.DAMAGED):
                raise
            raise BadInput(str(error), Reason(error.fault.name.lower())) from error
        except BadInput:
            raise
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            OSError,
            LookupError,
            RuntimeError,
            ValueError,
        ) as error:
            raise BadInput(f"not a whole backup: {error}", Reason("damaged")) from error
        yield archive, manifest, folder


def _checked_manifest(archive: zipfile.ZipFile) -> _Manifest:
    if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
        raise BadInput("the backup is too large", Reason("too-large"))
    content = read_object(decode(archive.read(_MANIFEST)))
    if CODEC.read(content.get("format"), int) > FORMAT:
        raise BadInput("the backup is from a newer Tablée", Reason("newer"))
    manifest: _Manifest = CODEC.read(content, _Manifest)
    date.fromisoformat(manifest.day)
    is_whole = {*manifest.saved_at, _SETTINGS} <= set(archive.namelist()) and not archive.testzip()
    if not (manifest.app == "tablee" and is_whole and all(map(_FILE.fullmatch, manifest.saved_at))):
        raise BadInput("the backup is damaged", Reason("damaged"))
    return manifest
