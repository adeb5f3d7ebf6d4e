"""The real host's window, and phones beside it."""

import os

import pytest

from tests.page.phone import CHROMIUM, Browser, Phone
from tests.ui.conftest import heard, language, me, prepared, window  # noqa: F401


@pytest.fixture(scope="package")
def browser(qapp):
    if not CHROMIUM:
        (pytest.fail if os.environ.get("TABLEE_CI") else pytest.skip)(
            "there is no browser: install chromium, or name one in TABLEE_CHROMIUM"
        )
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture(params=[False, True], ids=["socket", "requests"])
def polls(request):
    """Whether the phones have no WebSocket."""
    return request.param


@pytest.fixture
def new_phone(browser, polls):
    phones = []

    def make(*arguments, **named):
        phones.append(Phone(browser, *arguments, polls=polls, **named))
        return phones[-1]

    yield make
    for phone in phones:
        browser.finish(phone.context.close)
    assert [error for phone in phones for error in phone.errors] == []
