"""`run.py`, with the system's package manager and uv replaced by records of their calls."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

SCRIPT = Path(__file__).parents[2] / "run.py"


@pytest.fixture
def script(monkeypatch):
    names = runpy.run_path(str(SCRIPT))["main"].__globals__
    calls = []
    names["sys"] = SimpleNamespace(platform="linux", stderr=None, exit=names["sys"].exit)
    names["subprocess"] = SimpleNamespace(call=lambda command, **_: calls.append(command) or 0)
    names["shutil"] = SimpleNamespace(which=lambda name, **_: name in ("apt-get", "uv") and name)
    names["os"] = SimpleNamespace(
        name="posix",
        environ={"DISPLAY": ":1"},
        pathsep=":",
        geteuid=lambda: 0,
        chdir=lambda _: None,
        execv=lambda _, command: calls.append(command),
    )
    names["loads"] = lambda library: "cursor" not in library
    return SimpleNamespace(main=names["main"], os=names["os"], calls=calls)


def test_missing_library_is_installed_by_root_who_is_told(script, capsys):
    script.main(["play", "rummikub"])
    assert ["apt-get", "install", "-y", "libxcb-cursor0"] in script.calls
    assert "libxcb-cursor0" in capsys.readouterr().out
    assert script.calls[-1][-3:] == ["tablee", "play", "rummikub"]


def test_anyone_else_gets_the_exact_command(script):
    script.os.geteuid = lambda: 1000
    with pytest.raises(SystemExit, match="sudo apt-get install -y libxcb-cursor0"):
        script.main([])
    assert script.calls == []


def test_headless_command_needs_no_library(script):
    script.main(["solve", "rummikub"])
    assert [command[0] for command in script.calls] == ["uv"]
