import re
import shutil
from itertools import combinations
from xml.etree import ElementTree

import PySide6
import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from qtapp.core.display import Message
from qtapp.core.players import Player
from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.classes.lists import save_pupils
from qtapp.storage.settings import LANGUAGES, SETTINGS
from qtapp.text.language import in_language
from qtapp.text.rummikub import TEXT
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.parts.about_sheet import show_about
from qtapp.ui.screens.parts.help_sheets import show_how_to_play
from qtapp.ui.widgets.sheet import Sheet
from qtapp.ui.widgets.style import TOUCH_SIZE
from tests.net.pupils import NAMES, add_history, new_class
from tests.positions import RUMMIKUB, quatrops, rummikub
from tests.ui.quatrops.cards import lay
from tests.ui.rummikub.tiles import tile
from tools import translations

LONG_NAME = Player(name="Marie-Madeleine Beaumont")


def messages(folder, language):
    return [
        (context.findtext("name"), message.findtext("source"), message.find("translation"))
        for context in ElementTree.parse(folder / f"{language}.ts").getroot()
        for message in context.iter("message")
    ]


@pytest.mark.skipif(PySide6.__version_info__ < (6, 12), reason="an older Qt writes them otherwise")
def test_translation_files_are_up_to_date(tmp_path):
    fresh = shutil.copytree(translations.FOLDER, tmp_path / "fresh")
    translations.update(fresh)
    stale = [
        path.name
        for path in fresh.iterdir()
        if path.read_bytes() != (translations.FOLDER / path.name).read_bytes()
    ]
    assert not stale, "run: python -m tools.translations"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_string_is_translated_with_its_blanks(language):
    for context, source, translation in messages(translations.FOLDER, language):
        assert translation.get("type") is None, (context, source)
        for text in [form.text for form in translation] or [translation.text]:
            assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", source)), text


def cut_off(window):
    """The texts that do not fit their widget, or whose widget does not fit the window."""
    for _ in range(3):
        QApplication.processEvents()
    found = []
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if isinstance(widget, QScrollArea):
            text, fits = "scrolling", not widget.horizontalScrollBar().maximum()
        elif isinstance(widget, QLabel):
            text, wrap = widget.text(), Qt.TextFlag.TextWordWrap * widget.wordWrap()
            needed = widget.fontMetrics().boundingRect(QRect(0, 0, widget.width(), 0), wrap, text)
            fits = not text or (
                needed.width() <= widget.width() and needed.height() <= widget.height() + 2
            )
        elif isinstance(widget, QPushButton):
            text = widget.text()
            fits = widget.fontMetrics().horizontalAdvance(text) + 10 <= widget.width()
        elif isinstance(widget, QCheckBox | QComboBox):
            text, fits = widget.accessibleName(), widget.sizeHint().width() <= widget.width()
        else:
            continue
        scrolls = any(area.isAncestorOf(widget) for area in window.findChildren(QScrollArea))
        corner = window.mapFromGlobal(widget.mapToGlobal(widget.rect().bottomRight()))
        is_pressed = isinstance(widget, QPushButton | QCheckBox | QComboBox)
        if is_pressed and min(widget.width(), widget.height()) < TOUCH_SIZE:
            found.append(
                f"too small for a finger: {text or widget.accessibleName()} {widget.size()}"
            )
        if not fits or not (scrolls or window.rect().contains(corner)):
            found.append(text)
    for one, other in combinations(filter(QWidget.isVisible, window.findChildren(QPushButton)), 2):
        is_stacked = "curtain" in (one.property("kind"), other.property("kind"))
        if (
            one.parent() is other.parent()
            and not is_stacked
            and one.geometry().intersects(other.geometry())
        ):
            found.append(f"overlap: {[w.accessibleName() or w.text() for w in (one, other)]}")
    found += [
        f"too tall: {sheet.windowTitle()}"
        for sheet in filter(QWidget.isVisible, window.findChildren(Sheet))
        if sheet.layout().totalMinimumHeightForWidth(sheet.width()) > sheet.height()
    ]
    return found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("size", "large_pieces", "text_size"),
    [
        ((1024, 560), False, 100),
        ((1024, 560), True, 100),
        ((1024, 560), False, 200),
        ((1280, 720), False, 200),
        ((1920, 1080), False, 150),
        ((1280, 1024), True, 100),
        ((1920, 1080), False, 100),
        ((3840, 2160), False, 100),
    ],
)
def test_nothing_is_cut_off_or_too_small_for_a_finger(me, size, large_pieces, text_size):
    window = me.window
    SETTINGS.change(large_pieces=large_pieces, text_size=text_size)
    window.resize(*size)
    assert cut_off(window) == []
    for game in GAMES.values():
        for show in (window.flows.choices.show_circuit, window.flows.puzzles.show_choice):
            show(game, Person(LONG_NAME.name))
            assert cut_off(window) == []
        window.flows.choices.show_together(Person(), game)
        assert cut_off(window) == []
        window.flows.new_games.show_form(game)
        while window.current.seats.add_button.isVisible():
            me.push(window.current.seats.add_button)
        assert cut_off(window) == []
        me.push(window.current.back_button)

    state = rummikub("R7 K1", *["B1"] * 3, *["B2"] * 2, table="R4 R5 R6", opened=False, rounds=20)
    me.sit(state, LONG_NAME, *[Player()] * 5, open_hands=False)
    assert cut_off(window) == []
    me.push(me.table.curtain)
    assert cut_off(window) == []
    me.double_click(tile(me, "K1"))
    me.drag(tile(me, "R5", "table"), ("table", 2, 2))
    assert cut_off(window) == []
    table = me.table
    for show in (
        table.commands.pause.trigger,
        table.commands.help.trigger,
        table.sheets.show_scores,
        table.commands.keys.trigger,
        table.sheets.ask_to_give_up,
        table.commands.new_game.trigger,
        window.flows.show_settings,
    ):
        show()
        assert cut_off(window) == []
        if me.sheet:
            me.key(Qt.Key.Key_Escape)

    board = me.sit(quatrops("3", "7", negatives=True), LONG_NAME, Player(in_head=True))
    me.push(board.buttons["idle"])
    assert cut_off(window) == []
    lay(me, "7", "+2")
    assert cut_off(window) == []
    me.table.commands.help.trigger()
    assert cut_off(window) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_teachers_screens_fit_the_smallest_window(me):
    me.window.flows.network.classes.show_class()
    me.window.current.text.setPlainText("Martin;Louis\nThomas;Simon")
    assert cut_off(me.window) == []
    add_history(shown := new_class(NAMES), 2)
    CLASSES.write(
        save_pupils, shown.id, [each._replace(group=each.id % 4) for each in shown.pupils]
    )
    for signal in ("results_requested", "projection_requested", "start_requested"):
        me.window.flows.network.classes.show_class()
        assert cut_off(me.window) == []
        getattr(me.window.current, signal).emit()
        assert cut_off(me.window.flows.network.live.projector or me.window) == []


def test_text_is_put_into_another_language_than_the_windows(window):
    message = Message("can-play", {"count": 2})
    with in_language("fr"):
        assert TEXT.sentence(message).startswith("Vous pouvez poser 2")
        assert TEXT.names([Player(name="A"), Player(name="B")]).together([0, 1]) == "A et B"
    assert TEXT.sentence(message) == "You can play 2 tiles."


@pytest.mark.parametrize("language", LANGUAGES)
def test_tall_sheets_fit_the_smallest_window(me):
    for show in (show_about, lambda window: show_how_to_play(window, presentation_of(RUMMIKUB))):
        show(me.window)
        assert cut_off(me.window) == []
        me.sheet.reject()


def test_no_french_colon_stands_next_to_a_sum():
    """A French child reads it as dividing."""
    number = r"(\d|\?|{(sums?|target|number|value|result|card|operation|tens|given|terms)})"
    beside = re.compile(rf"[a-zé]\s:\s{number}|{number}\s:\s[a-zé]")
    texts = (
        "".join(translation.itertext())
        for context, source, translation in messages(translations.FOLDER, "fr")
        if context in ("Quatrops", "Sprints", "Sums", "Week", "Path") and "1 to 13" not in source
    )
    assert [each for each in texts if beside.search(each)] == []


def test_no_french_word_that_elides_stands_before_a_name():
    """No rule tells "d’Hélène" from "de Hugo", so the sentences do without such words."""
    before = re.compile(r"\b(de|que|le|la)\s{(names?|who|player|pupil|other|winner)s?}", re.I)
    texts = ("".join(each.itertext()) for *_, each in messages(translations.FOLDER, "fr"))
    assert [each for each in texts if before.search(each)] == []
