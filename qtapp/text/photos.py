"""What is said of a real game’s photos and players, in the window and on the phone."""

from qtapp.core.errors import Reason
from qtapp.core.photo import MOST_BYTES, MOST_PIXELS, PhotoFault
from qtapp.core.score_pad import ScorePad
from qtapp.table.photo_set import PhotoSet
from qtapp.text.language import translate


def photo_fault(reason: Reason) -> str:
    return {
        PhotoFault.UNREADABLE: translate("Files", "The file is not there, or cannot be read."),
        PhotoFault.NO_PICTURE: translate("Photo", "This is no picture. Use a JPEG or a PNG."),
        PhotoFault.DAMAGED: translate("Photo", "This picture is damaged."),
        PhotoFault.HEIC: translate(
            "Photo", "HEIC pictures cannot be read. Save this one as a JPEG."
        ),
        PhotoFault.TOO_MANY_BYTES: translate("Photo", "This file is over {bytes} MB."),
        PhotoFault.TOO_MANY_PIXELS: translate("Photo", "This picture is over {pixels} megapixels."),
        PhotoFault.NO_MEMORY: translate("Photo", "There is too little memory for this picture."),
        PhotoFault.NO_LIBRARY: translate(
            "Photo", "Photos cannot be read on this computer. You can enter the tiles by hand."
        ),
    }[PhotoFault(reason.code)].format(bytes=MOST_BYTES // 10**6, pixels=MOST_PIXELS // 10**6)


def photo_state(photos: PhotoSet, part: str) -> str:
    if photos.is_reading(part):
        return translate("Photo", "Reading the photo…")
    if part in photos.faults:
        fault, kept = (
            photo_fault(photos.faults[part]),
            translate("Photo", "The earlier photo is kept."),
        )
        return f"{fault} {kept}" if part in photos.photos else fault
    if not (photo := photos.photos.get(part)):
        return translate("Photo", "No photo yet.")
    if not photo.pieces:
        return translate("Photo", "No tile was found.")
    found = translate("Photo", "%n tile(s).", None, len(photo.pieces))
    doubts = translate("Photo", "%n to check.", None, len(photo.to_check))
    return f"{found} {doubts}" if photo.to_check else found


def pad_names(pad: ScorePad) -> list[str]:
    """Namesakes are told apart by their places."""
    unnamed = translate("Pad", "Player {number}")
    names = [x.strip() or unnamed.format(number=at) for at, x in enumerate(pad.names, 1)]
    return [x if names.count(x) == 1 else f"{x} ({at})" for at, x in enumerate(names, 1)]
