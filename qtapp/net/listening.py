"""Opens the socket on which a server listens, or says why it cannot be had."""

import errno
import os
import socket
import sys
from enum import Enum, auto
from ipaddress import ip_address

from qtapp.core.errors import BadInput, quoted
from qtapp.net.address import DEFAULT_PORT

if sys.platform != "win32":
    import resource


class ListenFailure(Enum):
    """Why a table cannot be opened."""

    PORT_IN_USE = auto()
    NO_NETWORK = auto()


class CannotListen(BadInput):
    """The system refused the address or the port."""

    def __init__(self, failure: ListenFailure, message: str) -> None:
        super().__init__(message)
        self.failure = failure


def listen(bind: str, port: int | None) -> socket.socket:
    """With no `port`, it takes the usual one, or else any. Raises `CannotListen`."""
    try:
        address = ip_address("127.0.0.1" if bind == "localhost" else bind)
        family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
        place = str(address), DEFAULT_PORT if port is None else port
        return socket.create_server(place, family=family)
    except ValueError as error:
        raise CannotListen(ListenFailure.NO_NETWORK, f"{quoted(bind)} is no IP address") from error
    except OSError as error:
        if port is None:
            return listen(bind, 0)
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is already in use"
            raise CannotListen(ListenFailure.PORT_IN_USE, message) from error
        message = f"cannot listen on {bind}: {os.strerror(error.errno or 0)}"
        raise CannotListen(ListenFailure.NO_NETWORK, message) from error


def allow_open_files(count: int) -> None:
    """A process may open only 256 files on macOS, and 1,024 on Linux, unless it asks for more."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < count:
            limits = min(count, hard) if hard > 0 else count, hard
            resource.setrlimit(resource.RLIMIT_NOFILE, limits)
