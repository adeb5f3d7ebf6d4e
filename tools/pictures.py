"""Takes pictures of the running app.

`python -m tools.pictures` takes the manual's. With a folder, it takes every screen in each
language, theme and size, and a contact sheet of each combination, to be looked over.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtapp.core.gestures import Type
from qtapp.core.opponents import read_player
from qtapp.core.players import CHARACTERS, Pace, Player
from qtapp.core.score_pad import PadRound, ScorePad
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.play.scheduler import stop_all_searches
from qtapp.sprints.classes import OpenSprint, WorkRecord
from qtapp.sprints.path import LEVELS, key_of, sprint_of
from qtapp.sprints.problems import problems
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import note_playing
from qtapp.storage.household.sums import add_stars
from qtapp.storage.score_pads import save_pad
from qtapp.storage.settings import LANGUAGES, SETTINGS, THEMES
from qtapp.ui.app import prepare
from qtapp.ui.navigation.main_window import MainWindow
from qtapp.ui.navigation.real_game_flow import RealGameFlow
from qtapp.ui.widgets.sheet import Sheet
from tests.histories import career, played, result
from tests.net.pupils import NAMES, add_history, new_class
from tests.positions import CROWDED, QUATROPS, RUMMIKUB, quatrops, rummikub
from tests.records import (
    add_record,
)
from tests.ui.person import Person
from tests.ui.quatrops.cards import lay
from tests.ui.rummikub.tiles import after, end_of, tile
from tools.photo_model.sample import scene_of

MANUAL = Path(__file__).parent.parent / "docs" / "pictures"
SHAPES = [(1024, 560, 1), (1920, 1080, 1), (1280, 800, 2)]
TURN = rummikub(
    "K1 K8 K12 R1 R3 Y4 Y6 Y12 B3 B5 B6 B7 B12",
    "K2 K5 K6 R12 Y13 B1",
    "K3 K4 K7 R13 Y3 Y5 B4 B8 J",
    table="K3-7, R11 B11 Y11 K11, Y1 Y2 J Y4, B9-13, R2 B2 K2, R5-10, K13 Y13 R13, R4 K4 B4",
    pool="Y7-11 R4-9 B1 B2 B3 K8 K9 K10",
)
POSITIONS = {RUMMIKUB: TURN, QUATROPS: quatrops("3 7 18 24", "2")}
SEATS = (Player(), Player("expert"), Player("beginner"))


def household():
    add_record("Papa", [])
    add_record("Mamie", [])
    wins = [
        replace(result(at), characters=(x,), opponents=(900,))
        for at, x in enumerate(CHARACTERS[:2])
    ]
    zoe = add_record("Léa", [replace(x, game=name, id=x.id + name) for x in wins for name in GAMES])
    HOUSEHOLD.write(note_playing, [zoe := replace(zoe, portrait="bunches")])
    return zoe


def home(me):
    me.window.flows.new_games.deal_for(RUMMIKUB, household())
    me.window.go_home()


def ending(me):
    frog = read_player(RUMMIKUB, "frog")
    setup = Setup(RUMMIKUB, (household().seated(Player()), frog), pace=Pace.INSTANT)
    whole = played(setup, 3, "master")
    me.play(setup, played(setup, 3, "master", len(whole.moves) - 1))
    me.table.table.referee.submit(0, me.table.table.referee.state_id, whole.moves[-1])
    me.table.sheets.show_outcome()


def new_game(me):
    me.window.flows.new_games.show_form(RUMMIKUB)
    me.push(me.window.current.seats.add_button)


def rummikub_turn(me):
    me.sit(TURN, *SEATS)
    me.drag(tile(me, "Y4"), after(me, tile(me, "B4", "table")))
    me.drag(tile(me, "B5"), ("table", 2, 10))
    me.drag(tile(me, "B6"), ("table", 2, 11))
    me.hold(tile(me, "B7"), me.board.table_zone.rect(2, 12.3).center() + QPointF(0, 22))


def crowded(me):
    state = rummikub("J J", *"JJ", *["K1"] * 3, table=CROWDED, pool="", turn_seconds=120)
    me.sit(state, Player(name="Marie-Madeleine"), *[Player("master")] * 5)
    me.drag(tile(me, "J"), ("table", 7, 30))


def large_pieces(me):
    SETTINGS.change(large_pieces=True)
    me.sit(TURN, *SEATS)
    me.key(Qt.Key.Key_Right)


def quatrops_turn(me):
    me.sit(quatrops("3 7 18 24", "2 9 13", ops="+2 -5 x3 :2", stock="1 4 5 6 8 10 12"), *SEATS[::2])
    lay(me, "7", "+2", "×3", "−5", me.sees("draw")[-1])


def in_my_head(me):
    me.sit(quatrops("3 7", "7 9 13 24 26"), Player(name="Léo"), Player(name="Zoé", in_head=True))
    me.push(me.board.buttons["idle"])
    me.push(me.table.header.log_button)
    lay(me, "7", "+2")


def scores(me):
    me.sit(rummikub("R7", "K2 K5 Y13 J", "B4 B8", table="R4-6", rounds=3), *SEATS)
    me.double_click(tile(me, "R7"))
    me.push(me.board.buttons["commit"])
    me.table.sheets.show_scores()


def review(me, game=RUMMIKUB):
    setup = Setup(game, (Player(name="Zoé"), *SEATS[1:]), pace=Pace.INSTANT)
    me.play(setup, played(setup, 3))
    me.table.sheets.ask_for_review()
    while not me.window.current.review.reviewer.is_complete:
        QTest.qWait(20)
    me.push(me.window.current.overview.mark_button)
    for _ in range(2):
        me.push(me.window.current.mark_button)
    QTest.qWait(400)


def entry(me, game=RUMMIKUB):
    me.window.flows.solver.enter_table(game, game.coach().position(game.view(POSITIONS[game], 0)))


def solution(me):
    entry(me)
    me.push(me.window.current.solve_button)
    QTest.qWait(300)
    me.push(me.window.current.next_button)
    QTest.qWait(400)


def progress(me):
    add_record("Zoé", career(40))
    me.window.flows.learning.show_progress()


def path(me):
    HOUSEHOLD.write(add_stars, zoe := household(), dict(zip(LEVELS, (3, 2), strict=False)))
    me.window.flows.sprints.show_path(zoe)


def a_sum(me):
    sprint = sprint_of("+-/6/20", 5)
    left = OpenSprint(sprint, True, WorkRecord(key_of(sprint)))
    me.window.flows.sprints.resume(household(), left)
    me.window.current.board.scene.glide_ms = 0
    problem = problems(sprint)[0]
    for character in f"{problem.card}{problem.steps[0]}=98=99=1":
        me.window.current.board.client.handle(Type(character))
    QTest.qWait(100)


def class_list(me):
    me.window.flows.network.classes.show_class()
    me.window.current.text.setPlainText("Nom;Prénom\nCE1;\nDUPONT;Léa\nROY;Léa\nPAGE;Tom\nTotal;3")


def lobby(me):
    me.window.flows.new_games.start(
        Setup(RUMMIKUB, (Player(name="Zoé"), *map(Player, ("guest", "guest", "expert"))))
    )


def absence(me):
    lobby(me)
    me.window.flows.network.hosting.deal(1)
    me.board.client.skip()
    QTest.qWait(400)


def photo(me):
    me.window.flows.help_with(RUMMIKUB)
    table = "R4 R5 R6 R7, K9 B9 Y9, B10 B11 J B13, Y1 Y2 Y3 Y4 Y5, K13 R13 B13 Y13, K2 K3 K4"
    scene_of(table, 7, (1400, 1000), 74).picture.save(file := io.BytesIO(), "JPEG")
    photos = me.window.findChildren(RealGameFlow)[-1].photos
    photos.add("table", file.getvalue)
    while photos.is_busy:
        QTest.qWait(20)
        time.sleep(0.02)


def score_pad(me):
    names, rounds = ("Zoé", "Papi", "Mamie", "Léo", "", ""), ((48, -32, -7, -3, -1, -5),) * 3
    racks = "", "R7 J", "K1 K2 K3", "B13", "", ""
    save_pad(RUMMIKUB, ScorePad(names, racks, {}, tuple(PadRound(racks, x) for x in rounds)))
    me.window.flows.help_with(RUMMIKUB)
    me.window.findChildren(RealGameFlow)[-1].open_pad()


def school_class(me):
    add_history(new_class(NAMES), 4)
    me.window.flows.network.classes.show_class()


SCENES = {
    "home": home,
    "circuit": lambda me: me.window.flows.choices.show_circuit(RUMMIKUB, household()),
    "win": ending,
    "together": lambda me: me.window.flows.choices.show_together(household(), RUMMIKUB),
    "new-game": new_game,
    "rummikub": rummikub_turn,
    "crowded": crowded,
    "large-pieces": large_pieces,
    "quatrops": quatrops_turn,
    "in-my-head": in_my_head,
    "curtain": lambda me: me.sit(TURN, Player(name="Zoé"), Player(), Player(), open_hands=False),
    "scores": scores,
    "rules": lambda me: (me.sit(TURN, *SEATS), me.table.commands.help.trigger()),
    "saved": lambda me: me.window.flows.show_saved_games(),
    "settings": lambda me: me.window.flows.show_settings(),
    "lesson": lambda me: (me.window.flows.learning.show_lesson(RUMMIKUB, 2), QTest.qWait(400)),
    "card-lesson": lambda me: (me.window.flows.learning.show_lesson(QUATROPS), QTest.qWait(400)),
    "review": review,
    "card-review": partial(review, game=QUATROPS),
    "entry": entry,
    "card-entry": partial(entry, game=QUATROPS),
    "no-photo": lambda me: me.window.flows.help_with(RUMMIKUB),
    "photo": photo,
    "score-pad": score_pad,
    "solution": solution,
    "progress": progress,
    "puzzles": lambda me: me.window.flows.puzzles.show_choice(RUMMIKUB, household()),
    "join": lambda me: me.window.flows.network.joining.show_form(),
    "lobby": lobby,
    "absence": absence,
    "path": path,
    "sum": a_sum,
    "own-sprint": lambda me: (path(me), me.window.current.own_requested.emit()),
    "age": lambda me: me.window.flows.sprints.show_path(add_record("Tom")),
    "class-list": class_list,
    "class": school_class,
    "class-sprint": lambda me: (school_class(me), me.push(me.window.current.start_button)),
}


def picture_of(window):
    picture = window.grab()
    with QPainter(picture) as painter:
        for sheet in filter(Sheet.isVisible, window.findChildren(Sheet)):
            painter.setClipRegion(
                sheet.mask().translated(sheet.pos() - window.geometry().topLeft())
            )
            painter.drawPixmap(sheet.pos() - window.geometry().topLeft(), sheet.grab())
    return ImageQt.fromqpixmap(picture).convert("RGB")


def take(scene, size, **changes):
    SETTINGS.change(large_pieces=False, muted=True, **changes)
    window = MainWindow()
    window.resize(*size)
    window.show()
    QTest.qWaitForWindowActive(window)
    me = Person(window, None)
    frames = scene(me)
    QTest.qWait(40)
    picture = picture_of(window)
    if window.flows.tables.screen and me.board.table_view.gestures.is_dragging:
        me.release()
    window.close()
    window.deleteLater()
    QTest.qWait(1)
    return frames if scene is a_turn else picture


def a_turn(me):
    """The frames of one turn, and of the computer's answer."""
    frames = []

    def film(count):
        for _ in range(count):
            QTest.qWait(35)
            frames.append(picture_of(me.window))

    me.sit(TURN, *SEATS, pace=Pace.FAST, glides=True)
    me.board.client.skip()
    film(10)
    for name, zone, goal in [
        ("B5", "rack", (0, 9)),
        ("B6", "rack", (0, 10)),
        ("B7", "rack", (0, 11)),
        ("K8", "rack", end_of(me, "K7")[1:]),
    ]:
        start = me.board.scene.rect_of(tile(me, name, zone)).center()
        end = me.board.table_zone.rect(*goal).center()
        me.press(start)
        for step in range(1, 8):
            me.move(start + (end - start) * step / 7)
            film(1)
        me.release()
        film(5)
    me.push(me.board.buttons["commit"])
    film(60)
    return frames


def take_the_manuals():
    for name in ("home", "circuit", "win", "rummikub", "quatrops", "review", "path", "photo"):
        take(SCENES[name], (1440, 900), theme="dark").save(MANUAL / f"{name}.png", optimize=True)
    take(quatrops_turn, (1440, 900), theme="light", language="fr").save(
        MANUAL / "quatrops-fr.png", optimize=True
    )
    frames = take(a_turn, (1024, 640), theme="dark", language="en")
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(MANUAL / "turn.gif", save_all=True, append_images=rest, duration=70, loop=0)


def take_all(folder, width, height, ratio):
    for language, theme in product(LANGUAGES, THEMES):
        name, small = f"{language}-{theme}-{width}x{height}@{ratio}", (680, 680 * height // width)
        sheet = Image.new("RGB", (3 * (small[0] + 4), len(SCENES) // 3 * (small[1] + 4)), "grey")
        for place, (title, scene) in enumerate(SCENES.items()):
            picture = take(scene, (width, height), language=language, theme=theme)
            picture.save(folder / f"{name}-{title}.png", compress_level=1)
            sheet.paste(
                picture.resize(small), (place % 3 * (small[0] + 4), place // 3 * (small[1] + 4))
            )
        sheet.save(folder / f"all-{name}.png")


def main(folder=None, *shape):
    if folder and not shape:
        Path(folder).mkdir(parents=True, exist_ok=True)
        # A process has one pixel ratio.
        for each in SHAPES:
            command = [sys.executable, "-m", "tools.pictures", folder, *map(str, each)]
            subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": str(each[2])}, check=True)
        return
    application = QApplication(["pictures", "-platform", "offscreen"])
    prepare(application, "en")
    keeper = MainWindow()  # It follows the preferences between one picture and the next.
    take_all(Path(folder), *map(int, shape)) if folder else take_the_manuals()
    keeper.close()
    stop_all_searches(application)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ |= {"TABLEE_HOME": temporary, "TABLEE_BIND": "127.0.0.1"}
        main(*sys.argv[1:])
