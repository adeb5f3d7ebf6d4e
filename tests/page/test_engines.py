"""A short game of each kind in WebKit and Firefox, from an insecure origin, through WebDriver."""

import os
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from tests.page.phone import HOST_NAME, piece
from tests.page.test_taking_a_seat import open_lobby
from tests.positions import QUATROPS, RUMMIKUB, quatrops, rummikub

LOOPBACK_IN_IPV6 = "[::ffff:127.0.0.1]"
"""WebKit cannot be given a made-up name, and takes this for no secure context."""
CENTRE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];"""


def find(program):
    if not (path := shutil.which(program)):
        (pytest.fail if os.environ.get("TABLEE_CI") else pytest.skip)(f"there is no {program}")
    return path


def firefox(_cleanup):
    options = webdriver.FirefoxOptions()
    options.binary_location = find(os.environ.get("TABLEE_FIREFOX", "firefox-esr"))
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", HOST_NAME)
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver"))), HOST_NAME


def webkit(cleanup):
    command = [find("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x900x24"]
    display = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    cleanup(display.terminate)
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": os.environ["TABLEE_HOME"],
        "DISPLAY": f":{display.stdout.readline().strip()}",
    }
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service), LOOPBACK_IN_IPV6


class Page:
    """WebDriver runs in a thread, while the host's events go on."""

    def __init__(self, qtbot, start, cleanup):
        self._qtbot, self._thread = qtbot, ThreadPoolExecutor(1)
        self.driver, self.host_name = self.run(start, cleanup)
        cleanup(self.driver.quit)
        self.run(self.driver.implicitly_wait, 20)

    def run(self, call, *arguments):
        future = self._thread.submit(call, *arguments)
        self._qtbot.waitUntil(future.done, timeout=90_000)
        return future.result()

    def find(self, selector):
        return self.run(self.driver.find_element, By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.run(self.find(selector).click)

    def drag(self, source, goal):
        """By coordinates, since each answer of the host replaces the slots."""
        self.find(source)
        self.run(time.sleep, 0.8)  # The pieces glide to their places.
        start, end = (self.run(self.driver.execute_script, CENTRE, x) for x in (source, goal))
        steps = ActionBuilder(self.driver, duration=50)
        finger = steps.pointer_action.move_to_location(*start).pointer_down()
        finger.move_by(0, -12).move_to_location(*end).pointer_up()
        self.run(steps.perform)


GAMES = [
    (RUMMIKUB, rummikub("R7", "Y1", table="R4-6"), [(piece("red 7"), piece("red 6", "table"))]),
    (
        QUATROPS,
        quatrops("7", "1", target=12),
        [
            (piece(name, zone), "[data-name=line] .slot:nth-child(5)")
            for name, zone in (("7", "hand"), ("+2", "draw"), ("−5", "draw"), ("×3", "draw"))
        ],
    ),
]


@pytest.mark.parametrize("start", [firefox, webkit])
def test_short_game_of_each_kind_is_won(me, qtbot, request, start):
    page = Page(qtbot, start, request.addfinalizer)
    for game, state, drags in GAMES:
        host = open_lobby(
            me, Setup(game, (Player("guest", "Zoé"), Player("beginner")), {}, Pace.INSTANT)
        )
        page.run(page.driver.get, "about:blank")
        page.run(page.driver.get, f"http://{page.host_name}:{host.config.port}/#1234")
        page.click("#people button")
        me.wait(lambda host=host: host.present)
        me.window.flows.network.hosting.open_match(host, Match(game, state.rules, 2, 1, state))
        for source, goal in drags:
            page.drag(source, goal)
        page.click("[data-command=commit][aria-disabled=false]")
        page.find("#sheet[open]")
        facts = "return [isSecureContext, document.getElementById('headline').textContent]"
        assert page.run(page.driver.execute_script, facts) == [False, "You win!"]
