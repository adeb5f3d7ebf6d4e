"""Measures the reading of photos.

`python -m benchmarks.photo real PHOTOS NETWORKS` reads the series that was kept out of training.
`python -m benchmarks.photo other SCENES SEED NETWORKS` reads scenes in typefaces and colours that
were kept out. `python -m benchmarks.photo large` times `tablee read` on 12 megapixels.
"""

import io
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from qtapp.games.rummikub.photo.reader import read_photo
from tools.photo_model.fonts import KEPT_OUT as OTHER_FONTS
from tools.photo_model.fonts import font_files
from tools.photo_model.photos import KEPT_OUT, read_photos
from tools.photo_model.scenes import make_scene, sets_of_a_box
from tools.photo_model.tiles import OTHER_HUES, Box


def count(scene, networks):
    scene.picture.save(file := io.BytesIO(), "BMP")
    photo = read_photo(file.getvalue(), networks)
    left, scale = list(photo.pieces), photo.size[0] / scene.picture.width
    counts = Counter(photos=1, tiles=len(scene.tiles))
    for name, spot in scene.tiles:
        if (found := photo.piece_at(spot.centre * scale)) in left:
            left.remove(found)
            counts["right" if str(found.face) == name else "misnamed", found.is_sure] += 1
        else:
            counts["missed", not any(x.contains(spot.centre * scale) for x in photo.possible)] += 1
    centres = [spot.centre * scale for _, spot in scene.tiles]
    counts["needless"] = sum(not any(map(each.contains, centres)) for each in photo.possible)
    return counts + Counter(("invented", each.is_sure) for each in left)


def report(title, scenes, networks):
    total = sum((count(each, Path(networks)) for each in scenes), Counter())
    print(f"{title}: {total['photos']} photos, {total['tiles']} tiles")
    print(f"  marks where there is no tile: {total['needless']}")
    for kind in ("right", "misnamed", "missed", "invented"):
        both = total[kind, True] + total[kind, False]
        share = f" ({both / total['tiles']:.1%})" if total["tiles"] else ""
        print(f"  {kind}: {both}{share}, of which {total[kind, False]} are marked as doubtful")


def real(folder, networks):
    series = read_photos(Path(folder))
    for name in KEPT_OUT:
        report(name, series[name], networks)


def other_scene(source, size, tiles):
    """The tiles cover a seventh of the picture at most."""
    fonts = font_files(OTHER_FONTS)
    width = min(size[0] / 8, (size[0] * size[1] / 10 / tiles) ** 0.5) * source.uniform(0.7, 1)
    box, sets = Box(source, fonts, OTHER_HUES), sets_of_a_box(source, tiles)
    return make_scene(source, size, width, box, fonts, sets=sets)


def other(scenes, seed, networks):
    source = Random(int(seed))
    sizes = (source.choice([1, 5, 14, 30, 60, 100, 160]) for _ in range(int(scenes)))
    report("other boxes", (other_scene(source, (2000, 1500), x) for x in sizes), networks)


def large():
    with tempfile.TemporaryDirectory() as folder:
        for tiles in (60, 160):
            scene, times = other_scene(Random(tiles), (2000, 1500), tiles), []
            scene.picture.resize((4000, 3000)).save(path := f"{folder}/photo.jpg", quality=92)
            for _ in range(5):
                started = time.perf_counter()
                command = [sys.executable, "-m", "qtapp", "read", path]
                subprocess.run(command, check=True, capture_output=True)
                times.append(time.perf_counter() - started)
            megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
            print(f"{len(scene.tiles)} tiles: {statistics.median(times):.2f} s, {megabytes} MB")


if __name__ == "__main__":
    {"real": real, "other": other, "large": large}[sys.argv[1]](*sys.argv[2:])
