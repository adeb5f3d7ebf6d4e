"""Two computers on one wire, as network namespaces: no multicast leaves them."""

import os
import shutil
import subprocess
import sys

import pytest

LOOKER = """
from PySide6.QtCore import QTimer
from qtapp.cli.play import load_app

def begin(window):
    form = window.flows.network.joining.show_form()
    def found():
        tables = form.browser.tables
        print(*(f"{each.game} {each.address}" for each in tables), flush=True)
        if tables:
            form.code.setText("1234")
            form.join_button.click()
    form.browser.changed.connect(found)
    def watch():
        if window.flows.tables.screen:
            print("seated", window.flows.tables.screen.board.shown.view.seat, flush=True)
            window.close()
    QTimer(window, interval=50, timeout=watch).start()

load_app().run("en", begin)
"""


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


@pytest.fixture
def two_computers():
    names = [f"tablee-{os.getpid()}-{end}" for end in "ab"]
    if not shutil.which("ip"):
        pytest.skip("ip, from iproute2, is not installed")
    try:
        try:
            for name in names:
                ip("netns", "add", name)
            peer = ("peer", "name", "wire", "netns", names[1])
            ip("-n", names[0], "link", "add", "name", "wire", "type", "veth", *peer)
        except subprocess.CalledProcessError as error:
            pytest.skip(f"network namespaces cannot be made here: {error.stderr.decode().strip()}")
        for number, name in enumerate(names, 1):
            ip("-n", name, "address", "add", f"192.168.77.{number}/24", "dev", "wire")
            for card in ("lo", "wire"):
                ip("-n", name, "link", "set", card, "up")
        yield [["ip", "netns", "exec", name, sys.executable] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], capture_output=True, check=False)


def test_every_address_is_tried_and_that_of_the_default_route_comes_first(two_computers):
    """Both computers also have the address that VirtualBox gives every one."""
    here, there = two_computers
    for name in (here[3], there[3]):
        ip("-n", name, "link", "add", "name", "box", "type", "veth", "peer", "name", "box-end")
        ip("-n", name, "address", "add", "192.168.56.1/24", "dev", "box")
        for card in ("box", "box-end"):
            ip("-n", name, "link", "set", card, "up")
    settings = {"env": os.environ | {"TABLEE_BIND": ""}, "stdout": subprocess.PIPE, "text": True}
    host = [*here, "-m", "qtapp", "host", "quatrops", "--code", "1234", "--port", "5002"]
    for gateway, first in (("192.168.77.2", "192.168.77.1"), ("192.168.56.2", "192.168.56.1")):
        ip("-n", here[3], "route", "replace", "default", "via", gateway)
        with subprocess.Popen(host, **settings) as app:
            try:
                assert app.stdout.readline().startswith(f"listening at {first}:5002 ")
                told = subprocess.check_output(
                    [*there, "-c", LOOKER], timeout=60, env=settings["env"], text=True
                )
            finally:
                app.kill()
        assert (told.splitlines()[0], told.splitlines()[-1]) == (
            f"quatrops {first}:5002",
            "seated 1",
        )


def test_table_is_found_and_joined_from_another_computer(two_computers):
    here, there = two_computers
    settings = {"env": os.environ | {"TABLEE_BIND": ""}, "stdout": subprocess.PIPE, "text": True}
    host = [*here, "-m", "qtapp", "host", "quatrops", "--code", "1234"]
    with (
        subprocess.Popen([*host, "--port", "5001", "--no-announce"], **settings) as quiet,
        subprocess.Popen([*host, "--port", "5002"], **settings) as loud,
    ):
        try:
            assert "192.168.77.1:5001" in quiet.stdout.readline()
            assert "192.168.77.1:5002" in loud.stdout.readline()
            told = subprocess.run([*there, "-c", LOOKER], timeout=60, check=True, **settings).stdout
        finally:
            quiet.kill()
            loud.kill()
    assert told.splitlines()[0] == "quatrops 192.168.77.1:5002"
    assert told.splitlines()[-1] == "seated 1"
