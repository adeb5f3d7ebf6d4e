"""Keeps every test off the screen and the network, and away from the player's own data."""

import os

import pytest
from hypothesis import HealthCheck, settings

from qtapp.games import LOADERS, Loaders, register
from qtapp.play.scheduler import stop_all_searches
from qtapp.storage.resources import resource_path
from tests.toy import CLIMB, ClimbPresentation

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# On Windows that platform has no fonts of its own, and warns of it.
os.environ["QT_QPA_FONTDIR"] = str(resource_path("fonts"))
# Tables then listen on loopback alone, and nothing is announced or looked for.
os.environ["TABLEE_BIND"] = "127.0.0.1"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_voice(monkeypatch):
    """No test speaks through the machine's own loudspeakers."""
    monkeypatch.setattr("qtapp.ui.widgets.speech.engine", lambda: None)


@pytest.fixture
def searches_stopped(qapp):
    yield
    stop_all_searches(qapp)


@pytest.fixture
def toy():
    """A third game in the box, for the length of one test."""
    look = ClimbPresentation()
    register(CLIMB.name, Loaders(lambda: CLIMB, look.cover, look.text, lambda: look))
    yield CLIMB
    del LOADERS[CLIMB.name]


def pytest_collection_modifyitems(items):
    for each in items:
        if each.path.parent.name in ("page", "server", "end_to_end"):
            each.add_marker(pytest.mark.slow)
