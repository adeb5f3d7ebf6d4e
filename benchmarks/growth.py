"""Times what could grow with a match or with the library: `python -m benchmarks.growth`."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from benchmarks.window import wait
from qtapp.core.match import NextRound
from qtapp.core.players import Pace, Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.storage.saved_games import GameFile
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from tests.positions import RUMMIKUB

TIMES = 9


def median_ms(act):
    taken = []
    for _ in range(TIMES):
        started = time.perf_counter()
        act()
        QApplication.processEvents()
        taken.append((time.perf_counter() - started) * 1000)
        wait(700)
    return median(taken)


def draw_and_hand_over(board):
    for name in ("idle", "commit"):
        board.buttons[name].click()


def move_with_the_log_open(window):
    """The same draws in the first round and in the last, so that the racks are alike."""
    setup = Setup(RUMMIKUB, (Player(), Player()), {"rounds": 20, "box": 160}, Pace.INSTANT, True)
    for last_round in (1, 20):
        match = setup.new_match(1)
        while match.standing.round < last_round or len(match.moves) < match.round_start + 10:
            move = (
                NextRound()
                if match.state.outcome
                else RUMMIKUB.idle_move(match.view(match.state.turn))
            )
            match.play(match.state.turn, move)
        at = len(match.moves)
        window.flows.tables.play(setup, match)
        window.flows.tables.screen.commands.log.trigger()
        wait(1500)
        taken = median_ms(partial(draw_and_hand_over, window.flows.tables.screen.board))
        assert len(match.moves) == at + TIMES
        print(f"A move with the log open, at move {at}: {taken:.0f} ms")


def open_a_copy(window, folder):
    setup = Setup(RUMMIKUB, (Player(), Player()), open_hands=True)
    copy, match = folder / "copy.tablee", setup.new_match(1)
    copy.write_bytes(Record.of(setup, match).to_bytes())
    for seeds in (range(2, 12), range(12, 10_002)):
        for seed in seeds:
            with GameFile() as file:
                file.save(Record(setup, seed, []), finished=False)
        opening = median_ms(lambda: window.open_file(copy))
        home = median_ms(window.go_home)
        print(
            f"Beside {seeds[-1] - 1} games: a copy opens in {opening:.0f} ms, home in {home:.0f} ms"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["TABLEE_HOME"] = temporary
        application = QApplication([])
        prepare(application, "en")
        window = MainWindow()
        window.show()
        move_with_the_log_open(window)
        open_a_copy(window, Path(temporary))
        window.close()
