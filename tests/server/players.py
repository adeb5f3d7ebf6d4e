"""A phone that opens a link of a server, and the taps that lead there in the window."""

import pytest

from tests.page.phone import HOST_NAME, Phone


@pytest.fixture
def new_phone(browser, qapp):
    def make(link, **settings):
        phones.append(phone := Phone(browser, (320, 454), trusts_anybody=True, **settings))
        phone.run(
            phone.page.add_init_script, "navigator.share = async it => { window.shared = it }"
        )
        phone.run(phone.page.on, "dialog", lambda dialog: dialog.accept())
        phone.run(phone.page.goto, link.replace("127.0.0.1", HOST_NAME))
        return phone

    phones = []
    yield make
    for each in phones:
        browser.finish(each.page.context.close)
    errors = [error for each in phones for error in each.errors]
    assert not errors, errors


def press(phone, *texts):
    for text in texts:
        phone.tap(f"button:visible:has-text('{text}')")


def paste(person, link):
    person.window.current.link.setText(link)
    person.push("Open")
