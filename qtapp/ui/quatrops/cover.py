"""What the home screen shows of Quatr'Opérations."""

from qtapp.art.quatrops import CardArt
from qtapp.core.players import CHARACTERS
from qtapp.games.quatrops.cards import Operation, Sign, Step
from qtapp.text.language import translate
from qtapp.ui.board.cover import Cover


def cover() -> Cover:
    return Cover(
        translate("Quatrops", "Quatr’Opérations"),
        translate("Quatrops", "Add, subtract, multiply and divide to reach the number."),
        CardArt(),
        [Step.of(Operation(*each)) for each in zip(Sign, (2, 5, 3, 4), strict=True)],
        CHARACTERS[:-1],
        has_puzzles=True,
        has_sprints=True,
    )
