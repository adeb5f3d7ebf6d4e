"""`tablee serve`: keep many tables, with no window and no display."""

import argparse
import os
import sys
from ipaddress import ip_address
from urllib.parse import urlsplit

from qtapp.cli.arguments import Commands, integer
from qtapp.cli.host import check_port
from qtapp.cli.play import load_app
from qtapp.core.errors import BadInput, quoted
from qtapp.net.address import DEFAULT_PORT, Address
from qtapp.net.host_config import HostConfig


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="keep many tables, with no window")
    parser.add_argument("--bind", default="127.0.0.1", metavar="ADDRESS", help="default: 127.0.0.1")
    parser.add_argument("--port", type=integer, help=f"0 for any (default: {DEFAULT_PORT})")
    parser.add_argument("--public-url", metavar="URL", help="with which the links begin")
    parser.add_argument(
        "--trusted-proxy",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="whose forwarded headers are believed",
    )
    parser.add_argument("--link", action="store_true", help="print the household's link, and exit")
    parser.set_defaults(run=_run)


def _read_url(text: str) -> str:
    refusal = BadInput(f"--public-url must be like https://example.org, not {quoted(text)}")
    try:
        url = urlsplit(text.strip())
        is_sound = url.hostname and url.port != 0 and url.scheme in ("http", "https")
    except ValueError:
        raise refusal from None
    if not (is_sound and text.isascii()) or url.path.strip("/") or url.query or url.fragment:
        raise refusal
    return f"{url.scheme}://{url.netloc}"


def _read_proxy(text: str) -> str:
    try:
        return str(ip_address(text.strip()))
    except ValueError:
        raise BadInput(f"--trusted-proxy must be an IP address, not {quoted(text)}") from None


def _run(options: argparse.Namespace) -> int:
    check_port(options.port)
    url, proxies = (
        options.public_url and _read_url(options.public_url),
        set(map(_read_proxy, options.trusted_proxy)),
    )
    port, app = DEFAULT_PORT if options.port is None else options.port, load_app()
    # These need Qt, which most commands never load.
    from qtapp.server.household_key import household_link, read_key  # noqa: PLC0415
    from qtapp.server.running import serve  # noqa: PLC0415

    def report(address: Address) -> None:
        print(f"listening at {address}", flush=True)
        link = household_link(key, url or address.url("http"), "")
        if sys.stdout.isatty():
            print(f"the household's link is {link}", flush=True)

    # The files hold every hand and every link.
    os.umask(0o077)
    try:
        key = read_key()
        if options.link:
            usual = Address(options.bind, port).url("http")
            print(household_link(key, url or (usual if options.port else None), usual))
        else:
            serve(HostConfig(options.bind, port), app.page_looks(), key, url, proxies, report)
    except OSError as error:
        raise BadInput(f"the data folder cannot be used: {error}") from error
    return 0
