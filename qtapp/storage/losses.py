"""What damage to a file has cost. Each loss is kept until the player has been told of it."""

import json
import logging
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from qtapp.core.codec import CODEC, decode, read_object
from qtapp.core.errors import BadInput
from qtapp.storage.files import write_atomically
from qtapp.storage.paths import data_folder

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Loss:
    """`file` is the name of the damaged file, and `kept_at` where it now is, if anywhere."""

    file: str
    kept_at: str = ""
    backup_day: str = ""
    """That of the backup that has taken its place, if there was one."""
    is_all_rescued: bool = False
    is_earlier_file: bool = False
    """It is that of an earlier release."""


def _notes() -> list[Path]:
    with suppress(OSError):
        return sorted(data_folder().glob("*.loss"))
    return []


def note_loss(loss: Loss) -> None:
    """Raises `OSError`."""
    _log.warning("A file is damaged: %s", loss)
    write_atomically(data_folder() / f"{loss.file}.loss", json.dumps(asdict(loss)).encode())


def untold_losses() -> list[Loss]:
    losses = []
    for path in _notes():
        with suppress(BadInput, OSError):
            losses.append(CODEC.read(read_object(decode(path.read_bytes())), Loss))
    return losses


def mark_told(loss: Loss) -> None:
    with suppress(OSError):
        (data_folder() / f"{loss.file}.loss").unlink()
