"""Addresses and codes, as people read and type them."""

import os
import re
import unicodedata
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from qtapp.core.errors import BadInput, quoted

DEFAULT_PORT = 14130
PORTS = range(1, 65536)
LONGEST_CODE = 32
EVERYWHERE = "0.0.0.0"
_ADDRESS = re.compile(
    r"(?P<secure>wss://)?(?:ws://)?(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[\w.-]{1,253}))(?::(?P<port>[0-9]{1,5}))?/?"
)


TABLE_SECRET = re.compile("(?P<table>[0-9a-f]{12})-[0-9a-f]{32}")
"""A table's id, and the 128 bits that open one of its seats."""
_NUDGE = re.compile("[0-9a-f]{12}-[0-9]")


def nudge_for(secret: str, seat: int) -> str:
    """What ends the address of a nudge to a seat, at the table of a secret. It is no secret."""
    return f"{secret.partition('-')[0]}-{seat}"


def _without_spaces(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


class Address(NamedTuple):
    """Where a table is.

    >>> str(Address.read(" 192.168.1.20 ")), str(Address.read("[::1]:80"))
    ('192.168.1.20:14130', '[::1]:80')
    """

    host: str
    port: int = DEFAULT_PORT
    is_secure: bool = False

    @classmethod
    def read(cls, text: str) -> "Address":
        # The number pad of a French keyboard may type a comma.
        match = _ADDRESS.fullmatch(_without_spaces(text).lower().replace(",", "."))
        if not match or (port := int(match["port"] or DEFAULT_PORT)) not in PORTS:
            raise BadInput(
                f"{quoted(text)} is no address; one looks like 192.168.1.20:{DEFAULT_PORT}"
            )
        return cls(match["six"] or match["name"], port, bool(match["secure"]))

    def url(self, scheme: str) -> str:
        """`scheme` is "ws" or "http"."""
        return f"{scheme}{'s' * self.is_secure}://{self._replace(is_secure=False)}"

    def __str__(self) -> str:
        place = f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"
        return f"wss://{place}" if self.is_secure else place


class ServerLink(NamedTuple):
    """A server, and the secret after the `#` that opens a seat or the household.

    >>> ServerLink.read(" <https://Example.org/#ab%20c>. ")
    ServerLink(address=Address(host='example.org', port=443, is_secure=True), secret='ab c')
    """

    address: Address
    secret: str

    @classmethod
    def read(cls, text: str) -> "ServerLink":
        """It may be pasted with the words of a message around it. Raises `BadInput`."""
        refusal = BadInput("that is no link; one looks like https://example.org/#…")
        try:
            found = re.search(r"https?://[^\s<>\"]+", text, re.IGNORECASE)
            url = urlsplit(found[0].rstrip(".,;)") if found else "")
            is_secure, host = url.scheme == "https", url.hostname
            port = url.port or (443 if is_secure else 80)
        except ValueError:
            raise refusal from None
        if not (host and url.fragment):
            raise refusal
        return cls(Address(host, port, is_secure), unquote(url.fragment))

    @property
    def is_for_a_table(self) -> bool:
        return bool(TABLE_SECRET.fullmatch(self.secret))

    @property
    def is_a_nudge(self) -> bool:
        return bool(_NUDGE.fullmatch(self.secret))


def plain_code(text: str) -> str:
    """Neither spaces nor letter case count in a code."""
    return _without_spaces(text).upper()


def default_bind() -> str:
    """Where a host listens, and a guest looks: on every network, unless `TABLEE_BIND` names one."""
    return os.environ.get("TABLEE_BIND") or EVERYWHERE


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
