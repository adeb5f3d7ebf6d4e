"""A server's requests for JSON, as they pass from the web server's thread to the tables'."""

import json
from collections.abc import Callable, Collection
from concurrent.futures import Future
from typing import NamedTuple

LONGEST_REQUEST = 16_384


class ApiRequest(NamedTuple):
    """`origin` is where the caller found the server, as in `https://example.org`."""

    method: str
    path: str
    language: str
    body: bytes
    origin: str


class ApiAnswer(NamedTuple):
    """Its body is JSON, or empty."""

    status: int
    body: bytes = b""

    @classmethod
    def of(cls, status: int, **fields: object) -> "ApiAnswer":
        return cls(status, json.dumps(fields).encode())


class Api(NamedTuple):
    """Its functions are called in the web server's thread."""

    accepts_key: Callable[[str], bool]
    answer: Callable[[ApiRequest], Future[ApiAnswer]]
    proxies: Collection[str] = ()
    """The addresses whose forwarded headers are believed."""
