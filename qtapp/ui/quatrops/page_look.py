"""Quatr'Opérations on the page."""

from dataclasses import replace
from typing import ClassVar

from qtapp.games.quatrops.editor.display import (
    ANSWER,
    DIGITS,
    DRAW,
    ERASE,
    HAND,
    KEEP,
    LINE,
    MINUS,
    NEW_DRAW,
    TARGET,
    TELL,
    Note,
    QuatropsDisplay,
)
from qtapp.games.quatrops.rules import Reward
from qtapp.net.web.content import CommandGroup, PageFact, PageNote, PageZone, ZoneKind
from qtapp.text.language import translate
from qtapp.text.numbers import signed
from qtapp.text.quatrops import briefly, question_text, reward_text, zone_titles
from qtapp.ui.board.page_look import GamePageLook


def _note(note: Note) -> PageNote:
    if note.failure:
        return PageNote(briefly(note.failure))
    result = note.entry.replace("-", "−") if note.result is None else signed(note.result)
    return PageNote(f"= {result}")


class QuatropsPageLook(GamePageLook):
    """The draw and the number to reach, the line, and the hand."""

    groups: ClassVar = {
        **dict.fromkeys((*DIGITS, MINUS, ERASE, ANSWER), CommandGroup.KEYPAD),
        TELL: CommandGroup.PROMPT,
        **dict.fromkeys((KEEP, NEW_DRAW), CommandGroup.CHOICE),
    }
    picture_width = 176

    def zones(self, display: QuatropsDisplay) -> list[PageZone]:
        titles, notes = zone_titles(), [PageNote(), *map(_note, display.notes)]
        if display.is_equal:
            notes[-1] = replace(notes[-1], text=f"{notes[-1].text} ✓")
        return [
            PageZone(DRAW, titles[DRAW], ZoneKind.ROW, 1, len(display.signs)),
            PageZone(TARGET, titles[TARGET], ZoneKind.ROW, 1, 1),
            PageZone(
                LINE,
                translate("Quatrops", "The calculation"),
                ZoneKind.ROW,
                1,
                len(display.signs) + 1,
                tuple(notes),
            ),
            PageZone(HAND, titles[HAND], ZoneKind.RACK, 1, max(1, display.hand_size)),
        ]

    def facts(self, display: QuatropsDisplay) -> list[PageFact]:
        if display.number_line:
            return [
                PageFact(signed(each), each == display.counting_from, is_large=True)
                for each in display.number_line
            ]
        return [PageFact(reward_text(each), each is display.reward) for each in Reward]

    def question(self, display: QuatropsDisplay) -> str:
        return question_text(display.asked, display.entry) if display.asked else ""
