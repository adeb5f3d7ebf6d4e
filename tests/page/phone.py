"""Chromium with a touch screen. Playwright runs in a thread, while the host's events go on."""

import json
import math
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import sync_playwright
from PySide6.QtCore import QEventLoop, QTimer

from qtapp.net.host_config import HostConfig

CHROMIUM = os.environ.get("TABLEE_CHROMIUM") or shutil.which("chromium")
HOST_NAME = "table.test"
"""Unlike 127.0.0.1, and like a home address, it is no secure context."""
GUARD_SECONDS = 0.72
FLAGS = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1,MAP * ~NOTFOUND", "--no-proxy-server"]

NO_SOCKETS = """window.WebSocket = class {
    constructor() { setTimeout(() => this.onclose?.()) } close() {}
};
const parse = JSON.parse;
JSON.parse = text => { if (text.includes('"type"')) noteReceived(text); return parse(text) }"""


class Browser:
    def __init__(self):
        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.run(lambda: sync_playwright().start())
        self.chromium = self.run(
            self._playwright.chromium.launch, executable_path=CHROMIUM, args=FLAGS
        )

    def run(self, call, *arguments, **named):
        future, loop = self._thread.submit(call, *arguments, **named), QEventLoop()
        timer = QTimer(interval=2, timeout=lambda: future.done() and loop.quit())
        timer.start()
        loop.exec()
        timer.stop()
        return future.result()

    def finish(self, call):
        """With no event loop, which would delete the window before its fixture closes it."""
        self._thread.submit(call).result()

    def close(self):
        self.finish(self.chromium.close)
        self.finish(self._playwright.stop)
        self._thread.shutdown()


class Phone:
    """It keeps every error of the page, and every message that the page receives."""

    def __init__(
        self, browser, size=(360, 640), language="en", ratio=1, polls=False, trusts_anybody=False
    ):
        self.run, self.errors, self.received = browser.run, [], []

        self.last_point, self._tapped_at = (0, 0), 0

        def start():
            self.context = browser.chromium.new_context(
                viewport={"width": size[0], "height": size[1]},
                has_touch=True,
                ignore_https_errors=trusts_anybody,
                is_mobile=True,
                locale=language,
                device_scale_factor=ratio,
                color_scheme="dark",
            )
            self.page = page = self.context.new_page()
            page.set_default_timeout(20_000)
            page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
            page.on(
                "console", lambda line: "Security" in line.text and self.errors.append(line.text)
            )
            page.on(
                "websocket",
                lambda socket: socket.on("framereceived", lambda text: self.received.append(text)),
            )
            if polls:
                page.add_init_script(NO_SOCKETS)
                page.expose_function("noteReceived", self.received.append)
            self.devtools = self.context.new_cdp_session(page)

        self.run(start)

    def open(self, host):
        self.run(self.page.goto, f"http://{HOST_NAME}:{host.config.port}/#{host.config.code}")
        return self

    def type_name(self, name):
        self.run(self.page.fill, "#name", name)
        self.tap("#newcomer button")

    def scan(self, host, name):
        """Tap that name, or else type it."""
        self.open(host).wait("#choices:visible")
        if name in self.choices():
            self.tap(f"#people button >> nth={self.choices().index(name)}")
        else:
            self.type_name(name)
        self.wait("#lobby:visible, #game:visible")
        return self

    def choices(self):
        return self.ask("() => [...document.querySelectorAll('#people b')].map(x => x.textContent)")

    def wait(self, selector):
        self.run(lambda: self.page.locator(selector).first.wait_for())

    def ask(self, script, argument=None):
        return self.run(self.page.evaluate, script, argument)

    def until(self, script, argument=None):
        """The page's policy forbids Playwright's own way, which evaluates text."""
        self.repeat(lambda: self.ask(script, argument), f"never true: {script}")

    def until_shown(self, is_right):
        """Wait until the latest `show` message is right, and return it."""

        def latest():
            messages = map(json.loads, reversed(self.received))
            show = next((each for each in messages if each.get("type") == "show"), None)
            return show and is_right(show) and show

        return self.repeat(latest, "never shown")

    def acts_done(self):
        """How many of the page's gestures the host has answered."""
        return self.until_shown(lambda _show: True)["done"]

    def repeat(self, attempt, failure):
        """Until the attempt gives something, which it returns."""
        for _ in range(750):
            if found := attempt():
                return found
            self.run(self.page.wait_for_timeout, 20)
        raise AssertionError(failure)

    def text(self, selector):
        return self.run(self.page.inner_text, selector)

    def sees(self, zone):
        script = "zone => [...document.querySelectorAll(`[data-name=${zone}] .piece`)]"
        script += ".map(each => each.ariaLabel)"
        return [name.partition(",")[0] for name in self.ask(script, zone)]

    def tap(self, selector):
        """Like a player who looks first: never soon enough after the last to be its second tap."""
        self.wait(selector)
        box = self.run(lambda: self.page.locator(selector).first.bounding_box())
        if box:
            self._let_guard_end((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        self.run(lambda: self.page.locator(selector).first.tap())
        self._tapped_at = 0 if ".piece" in selector else time.monotonic()

    def _let_guard_end(self, point):
        if math.dist(point, self.last_point) < 30:
            left = self._tapped_at + GUARD_SECONDS - time.monotonic()
            self.run(self.page.wait_for_timeout, max(0, left * 1000))
        self.last_point = point

    def command(self, name):
        self.tap(f'[data-command="{name}"]')

    def command_and_wait(self, name):
        """Wait for the host's answer to this very command, and for the end of a hint's search."""
        done = self.acts_done()
        self.command(name)
        self.until_shown(lambda x: x["done"] > done and x["content"]["status"] != "Looking…")

    def spot(self, selector):
        self.until("() => !document.getAnimations().length")
        box = self.run(lambda: self.page.locator(selector).first.bounding_box())
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *points, **more):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.run(
            self.devtools.send,
            "Input.dispatchTouchEvent",
            {"type": f"touch{kind}", "touchPoints": fingers, **more},
        )

    def tap_at(self, point, timestamp):
        """The page takes it for a tap made at that time, however slow the machine is."""
        self.touch("Start", point, timestamp=timestamp)
        self.touch("End", timestamp=timestamp + 0.01)

    def hold(self, source, goal):
        (x, y), end = self.spot(source), self.spot(goal) if isinstance(goal, str) else goal
        self._let_guard_end((x, y))
        self.touch("Start", (x, y))
        self.touch("Move", (x, y - 30))
        self.touch("Move", end)

    def drag(self, source, goal):
        self.hold(source, goal)
        self.touch("End")

    def picture(self, path):
        self.until("() => !document.getAnimations().length")
        self.run(self.page.screenshot, path=path)


def piece(name, zone="rack"):
    return f'[data-name={zone}] .piece:is([aria-label="{name}"], [aria-label^="{name},"])'


def seat_phones(window, phones, setup, match=None, seed=1):
    """Open a table, seat a phone at each guest's seat, and start. `match` is a given position."""
    window.flows.network.hosting.open_lobby(
        setup, seed, HostConfig("127.0.0.1", 0, "1234", announces=False)
    )
    host = window.flows.network.hosting.host
    for phone, name in zip(phones, ("Zoé", "<b>Léo", "Ana", "Max", "Lou"), strict=False):
        phone.scan(host, name)
    if match:
        window.flows.network.hosting.open_match(host, match)
    else:
        window.flows.network.hosting.deal(seed)
    for phone in phones:
        phone.wait("#game:visible")
    return host


WITH_A_SOCKET = pytest.mark.parametrize("polls", [False], ids=["socket"])
"""For a test that tampers with the browser's WebSocket. The others run on both transports."""
