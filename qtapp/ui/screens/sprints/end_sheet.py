"""The sheet at the end of a sprint."""

from PySide6.QtWidgets import QWidget

from qtapp.art.portraits import Badge
from qtapp.sprints.runner import Runner
from qtapp.text.sprints import cheer, score_of, star_row
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row
from qtapp.ui.widgets.portrait import Portrait
from qtapp.ui.widgets.sheet import Sheet
from qtapp.ui.widgets.sounds import Sound, sound


class EndSheet(Sheet):
    """The child's face, a cheer and the stars. Each of `notes` has the kind of its label."""

    def __init__(self, screen: QWidget, work: Runner, face: Badge, *notes: tuple[str, str]) -> None:
        lines = (star_row(work.stars), "hero"), (score_of(work), "heading"), *notes
        labels = (Label(text, kind, wraps=True).centred() for text, kind in lines if text)
        super().__init__(screen, cheer(work.stars), *labels, above=row(Portrait(face, 110)))
        self.centre()
        sound(Sound.WIN)
