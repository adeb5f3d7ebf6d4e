"""The words for what is wrong with the files of records."""

from datetime import date

from qtapp.storage.losses import Loss
from qtapp.storage.paths import classes_file
from qtapp.storage.sqlite.connection import Fault, StoreError
from qtapp.text.language import translate
from qtapp.text.numbers import short_date


def why_unusable(error: OSError | None) -> str:
    return {
        Fault.UNWRITABLE: translate("Progress", "The disk may be full, or the folder read-only."),
        Fault.BUSY: translate("Records", "Another program is using the file. Try again."),
        Fault.NEWER: translate(
            "Progress", "The records are from a newer Tablée. Update this one to see them."
        ),
        Fault.DAMAGED: translate("Records", "The file is damaged, and could not be repaired."),
    }[error.fault if isinstance(error, StoreError) else Fault.UNWRITABLE]


def bad_rows() -> str:
    return translate("Records", "A few damaged entries cannot be read, and are left out.")


def loss_title(loss: Loss) -> str:
    if loss.file == classes_file().name:
        return translate("Records", "The file of classes was damaged")
    return translate("Records", "The file of records was damaged")


def what_is_lost(loss: Loss) -> str:
    if loss.is_earlier_file:
        return translate(
            "Records",
            "It is that of an earlier Tablée. What could be read has been brought in, but some "
            "games or sums are missing.",
        )
    if loss.is_all_rescued:
        return translate("Records", "It has been repaired. Everything in it could still be read.")
    if not loss.backup_day:
        return translate("Records", "There was no backup. Only what could still be read is kept.")
    text = translate(
        "Records",
        "It has been put back from the backup of {day}, with all that could still be read. "
        "Some of what was done since that backup may be lost.",
    )
    return text.format(day=short_date(date.fromisoformat(loss.backup_day)))
