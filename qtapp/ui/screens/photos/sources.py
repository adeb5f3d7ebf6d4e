"""Where a photo's bytes come from: a file, a drop or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, Qt
from PySide6.QtGui import QImage, QImageWriter

from qtapp.core.photo import LONGEST_SIDE, read_photo_file

Source = Callable[[], bytes]
"""It can run in any thread."""


def file_source(path: Path) -> Source:
    return partial(read_photo_file, path)


def source_in(offered: QMimeData | None) -> Source | None:
    if offered is None:
        return None
    if files := [each.toLocalFile() for each in offered.urls() if each.isLocalFile()]:
        return file_source(Path(files[0]))
    return partial(_encoded, QImage(offered.imageData())) if offered.hasImage() else None


def _encoded(image: QImage) -> bytes:
    if max(image.width(), image.height()) > LONGEST_SIDE:
        modes = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(LONGEST_SIDE, LONGEST_SIDE, *modes)
    QImageWriter(buffer := QBuffer(), b"bmp").write(image)
    return bytes(buffer.data().data())
