"""Trains both networks, first without one series of photos and then with them all.

`python -m tools.photo_model PHOTOS` needs `torch` and `onnx`, and the typefaces of `fonts.py`.
The first pair goes to build/photo-model, for the benchmark, and the second to resources/photo.
"""

import math
import sys
from pathlib import Path
from random import Random

import torch

from qtapp.games.rummikub.photo.crops import CROP_SIZE
from qtapp.games.rummikub.photo.networks import WIDTHS
from tools.photo_model import networks
from tools.photo_model.fonts import TRAINED, font_files
from tools.photo_model.photos import KEPT_OUT, CutOuts, bare_table, part_of, read_photos
from tools.photo_model.scenes import make_scene
from tools.photo_model.tiles import Box

ROOT = Path(__file__).parents[2]
SEED, SCENE_SIDE = 1229, 256


def scenes_from(source, photos, count):
    fonts, cut_outs = font_files(TRAINED), CutOuts(source, photos)
    size, box = (SCENE_SIDE, SCENE_SIDE), None
    for number in range(count):
        box = box if number % 4 else Box(source, fonts)
        most = WIDTHS[1] * (1.1 if source.random() < 0.92 else 3.5)
        width = math.exp(source.uniform(math.log(WIDTHS[0]), math.log(most)))
        if (kind := source.random()) < 0.17:
            yield part_of(source, source.choice(photos), SCENE_SIDE, width)
        else:
            table = bare_table(source, photos, size) if source.random() < 0.4 else None
            yield make_scene(
                source, size, width, cut_outs if kind < 0.37 else box, fonts, table=table
            )


def train_both(pair, source, photos, effort, folder):
    """`effort` is a share of the first training's length."""
    finder, namer = pair
    scenes = list(scenes_from(source, photos, round(14_000 * effort)))
    crops = [each for scene in scenes for each in networks.namer_examples(source, scene)]
    print(f"{len(scenes)} scenes, {len(crops)} crops", flush=True)

    def squares():
        return [networks.finder_example(source, each) for each in source.sample(scenes, 16)]

    rate = 4e-3 * math.sqrt(effort)
    networks.train(
        namer, networks.namer_loss, lambda: source.sample(crops, 128), round(6000 * effort), rate
    )
    networks.train(finder, networks.finder_loss, squares, round(6000 * effort), rate)
    folder.mkdir(parents=True, exist_ok=True)
    networks.export(finder, (networks.SIDE, networks.SIDE), folder / "finder.onnx")
    networks.export(namer, CROP_SIZE, folder / "namer.onnx")


if __name__ == "__main__":
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    series, source = read_photos(Path(sys.argv[1])), Random(SEED)
    pair = networks.Finder(), networks.Namer()
    first = [photo for name, own in series.items() if name not in KEPT_OUT for photo in own]
    train_both(pair, source, first, 1, ROOT / "build" / "photo-model")
    every = [photo for own in series.values() for photo in own]
    train_both(pair, source, every, 0.4, ROOT / "resources" / "photo")
