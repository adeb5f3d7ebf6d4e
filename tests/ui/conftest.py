"""A window, and a person in front of it."""

import pytest

from qtapp.ui.app import prepare
from qtapp.ui.language import speak
from qtapp.ui.window import Window
from tests.ui.person import Person


@pytest.fixture(scope="session")
def prepared(qapp):
    prepare(qapp, "en")
    return qapp


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def window(prepared, qtbot, language, searches_stopped):
    speak(prepared, language)
    window = Window()
    qtbot.addWidget(window)
    window.resize(1024, 640)
    with qtbot.waitActive(window):
        window.show()
    yield window
    window.close()


@pytest.fixture
def me(window, qtbot):
    return Person(window, qtbot)
