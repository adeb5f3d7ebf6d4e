"""A real X server, for the tests that need a real window."""

import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("TABLEE_CI") else pytest.skip)(
            f"{missing[0]} is not installed"
        )
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        "1600x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture
def no_screen():
    """An environment with no display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return {name: value for name, value in os.environ.items() if name not in hidden}


@pytest.fixture
def on_screen(no_screen, display):
    return {**no_screen, "DISPLAY": display}
