"""`tablee read`, on generated scenes."""

import io
import json
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from qtapp.cli import main
from qtapp.core.photo import MOST_BYTES
from tools.photo_model.sample import scene_of

TABLE = "R4 R5 R6 R7, K9 B9 Y9, B11 J B13, Y6"


@pytest.fixture
def read(tmp_path, capsys):
    def run(picture, *flags, **saving):
        path = tmp_path / "photo é"
        if isinstance(picture, bytes):
            path.write_bytes(picture)
        else:
            picture.save(path, **{"format": "JPEG", "quality": 90} | saving)
        return main(["read", str(path), *flags]), *capsys.readouterr()

    return run


def sets_of(text):
    return sorted(text.strip().split(", "))


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_it_prints_the_sets_and_where_each_tile_lies(read, seed):
    scene = scene_of(TABLE, seed)
    found = json.loads(read(scene.picture, "--json")[1])
    assert sets_of(found["table"]) == sets_of(TABLE)
    assert [each["tile"] for each in found["tiles"]] == found["table"].replace(",", "").split()
    for each in found["tiles"]:
        centre = dict(scene.tiles)[each["tile"]].centre
        assert abs(complex(each["x"] * 900, each["y"] * 700) - centre) < 12


def test_places_are_those_of_the_upright_picture(read):
    picture, exif = scene_of(TABLE, 2).picture, Image.Exif()
    exif[0x0112] = 6
    plain = json.loads(read(picture, "--json", format="PNG")[1])
    turned = picture.transpose(Image.Transpose.ROTATE_90)
    assert json.loads(read(turned, "--json", format="PNG", exif=exif)[1]) == plain


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGBA", "PNG"), ("CMYK", "JPEG"), ("RGB", "WEBP"), ("P", "GIF")]
)
def test_every_way_of_saving_gives_the_same_tiles(read, mode, kind):
    picture = scene_of(TABLE, 2).picture
    picture = picture.quantize(method=Image.Quantize.MAXCOVERAGE) if mode == "P" else picture
    assert sets_of(read(picture.convert(mode), format=kind)[1]) == sets_of(TABLE)


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (900, 700)])
def test_a_picture_with_no_tile_gives_an_empty_line(read, size):
    assert read(scene_of("", 5).picture.resize(size))[:2] == (0, "\n")


def png_that_claims(width, height):
    Image.new("RGB", (1, 1)).save(file := io.BytesIO(), "PNG")
    head = b"IHDR" + struct.pack(">II", width, height) + file.getvalue()[24:29]
    return file.getvalue()[:12] + head + struct.pack(">I", zlib.crc32(head)) + file.getvalue()[33:]


REFUSED = {
    "is no picture": lambda: b"%PDF-1.4",
    "no picture; use": lambda: b"",
    "HEIC": lambda: b"\0\0\0\x18ftypheic" + bytes(99),
    "over 30 MB": lambda: bytes(MOST_BYTES + 1),
    "more than 52 million": lambda: png_that_claims(9000, 9000),
    "52 million pixels": lambda: png_that_claims(90_000, 90_000),
    "damaged": lambda: png_that_claims(500, 500)[:45],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_in_one_line(read, cause):
    status, out, error = read(REFUSED[cause]())
    assert (status, out, error.count("\n"), cause in error) == (2, "", 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="it caps the memory with ulimit")
def test_a_huge_picture_is_refused_under_a_cap_on_memory(tmp_path):
    Image.new("1", (20_000, 8000)).save(path := tmp_path / "huge.png")
    command = ["sh", "-c", 'ulimit -v 300000; exec "$@"', "sh", sys.executable, "-m", "qtapp"]
    done = subprocess.run([*command, "read", path], capture_output=True, text=True)
    assert (done.returncode, "million pixels" in done.stderr) == (2, True)


def test_without_its_library_it_says_that_this_one_feature_is_missing(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.delitem(sys.modules, "qtapp.games.rummikub.photo.networks", raising=False)
    status, _, error = read(Image.new("RGB", (9, 9)))
    assert (status, "reading photos needs onnxruntime" in error) == (2, True)


def test_every_tile_of_a_grey_picture_is_doubtful(read):
    tiles = json.loads(read(scene_of(TABLE, 2).picture.convert("L"), "--json")[1])["tiles"]
    assert {each["is_sure"] for each in tiles} == {False}
