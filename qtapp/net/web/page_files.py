"""The fixed list of files that make up the page. A request's path never reaches the disk."""

import gzip
import json
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from qtapp.core.players import PORTRAITS
from qtapp.net.web.look import PageLook
from qtapp.storage.resources import resource_path
from qtapp.storage.settings import LANGUAGES
from qtapp.text.language import in_language
from qtapp.text.page import page_words

RESOURCES = {
    "/": "web/index.html",
    "/page.css": "web/page.css",
    "/page.js": "web/page.js",
    "/manifest.json": "web/manifest.json",
    "/icon.png": "web/icon.png",
    "/icon.svg": "art/icon.svg",
    **{f"/portraits/{name}.svg": f"art/portraits/{name}.svg" for name in PORTRAITS},
    "/regular.ttf": "fonts/Nunito-SemiBold.ttf",
    "/bold.ttf": "fonts/Nunito-ExtraBold.ttf",
    "/hurry.wav": "sounds/hurry.wav",
    "/refusal.wav": "sounds/refusal.wav",
    "/your-turn.wav": "sounds/your-turn.wav",
}
_TYPES = {
    "": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}


def _words(language: str) -> bytes:
    with in_language(language):
        return json.dumps(page_words()).encode()


class PageFile(NamedTuple):
    """A file as it is sent."""

    content_type: str
    body: bytes
    is_compressed: bool
    is_lasting: bool
    """Nothing else will ever be at its address."""


class PageFiles:
    """The words and the colours are made at once, so that `find` can run in any thread."""

    def __init__(self, look: PageLook, *others: PageLook) -> None:
        self._pictures = [each.pictures for each in (look, *others)]
        self._made = {f"/words-{each}.json": _words(each) for each in LANGUAGES}
        self._made["/colours.css"] = look.colours().encode()

    def find(self, path: str, is_compressed: bool) -> PageFile | None:
        if picture := next((each[path] for each in self._pictures if path in each), None):
            return PageFile(_TYPES[".png"], picture, is_compressed=False, is_lasting=True)
        if not (data := _read(RESOURCES[path]) if path in RESOURCES else self._made.get(path)):
            return None
        body = _compress(data) if is_compressed else data
        return PageFile(_TYPES[PurePosixPath(path).suffix], body, is_compressed, is_lasting=False)


@cache
def _read(name: str) -> bytes:
    return resource_path(name).read_bytes()


@cache
def _compress(data: bytes) -> bytes:
    return gzip.compress(data, 6)
