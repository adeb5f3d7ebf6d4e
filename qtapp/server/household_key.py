"""The household's key, and the address that goes with it into the household's link."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from qtapp.core.errors import BadInput
from qtapp.storage.files import write_atomically
from qtapp.storage.paths import data_folder

_LONGEST = 200


def server_folder() -> Path:
    return data_folder() / "server"


def _kept(name: str, value: str | None) -> str:
    """The text of a small file, after it has been given any new `value`. Raises `OSError`."""
    path, before = server_folder() / name, ""
    with suppress(FileNotFoundError):
        before = path.read_text("ascii", "replace").strip()
    if value and value != before:
        write_atomically(path, value.encode())
    return value or before


def read_key() -> str:
    """Made at the first start, unless `TABLEE_KEY` sets it. Raises `BadInput` or `OSError`."""
    given = os.environ.get("TABLEE_KEY", "").strip()
    if not (given.isascii() and given.isprintable() and len(given) <= _LONGEST):
        raise BadInput(f"TABLEE_KEY must be plain ASCII, of {_LONGEST} characters at most")
    return _kept("key", given) or _kept("key", secrets.token_hex(16))


def household_link(key: str, origin: str | None, usual: str) -> str:
    """With no `origin`, it is that of the last start, or else the `usual` one."""
    return f"{_kept('origin', origin) or usual}/#{quote(key, safe='')}"


def is_same_secret(given: str, known: str) -> bool:
    """It takes as long whatever they have in common."""
    return hmac.compare_digest(given.encode(errors="replace"), known.encode(errors="replace"))
