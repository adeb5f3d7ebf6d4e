"""Turns a file's bytes into an upright picture of a size that suits the networks."""

import io
import warnings

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from qtapp.core.photo import LONGEST_SIDE, MOST_BYTES, MOST_PIXELS, PhotoFault

_FORMATS = "JPEG", "PNG", "WEBP", "BMP", "GIF"
_HEIC_BRANDS = b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1"
_LEAST_COLOUR = 8
_TOO_MANY_PIXELS = f"the picture has more than {MOST_PIXELS // 10**6} million pixels"


def open_picture(data: bytes) -> Image.Image:
    """Raises `BadInput`."""
    if len(data) > MOST_BYTES:
        raise PhotoFault.TOO_MANY_BYTES.error(f"the file is over {MOST_BYTES // 10**6} MB")
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        raise PhotoFault.HEIC.error("a HEIC picture cannot be decoded; save it as a JPEG")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height <= MOST_PIXELS:
                return _upright(picture)
    except UnidentifiedImageError as error:
        message = f"the file is no picture; use {', '.join(_FORMATS)}"
        raise PhotoFault.NO_PICTURE.error(message) from error
    except Image.DecompressionBombError as error:
        raise PhotoFault.TOO_MANY_PIXELS.error(_TOO_MANY_PIXELS) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise PhotoFault.DAMAGED.error("the picture is damaged or cut short") from error
    raise PhotoFault.TOO_MANY_PIXELS.error(_TOO_MANY_PIXELS)


def is_grey(picture: Image.Image) -> bool:
    red, _, blue = picture.reduce(4).split()
    return not any(ImageChops.difference(red, blue).histogram()[_LEAST_COLOUR:])


def _upright(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda value: value / 256)
    if picture.mode not in ("RGB", "RGBA", "L", "CMYK"):
        picture = picture.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BILINEAR, reducing_gap=1)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture.convert("RGB")
