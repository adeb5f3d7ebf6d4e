"""One place at a new table: who sits there, with their name, portrait and own options."""

from dataclasses import replace

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy

from qtapp.art.portraits import portrait_icon
from qtapp.core.game import AnyGame
from qtapp.core.opponents import FIRST_RATING, rating_of, read_player, word_of
from qtapp.core.players import ADAPTIVE, CHAMELEON, GUEST, HUMAN, LONGEST_NAME, ROBOT, Player
from qtapp.learning.people import People, Person
from qtapp.text.characters import character_names
from qtapp.text.language import translate
from qtapp.text.names import in_name_order
from qtapp.text.shared import GameText
from qtapp.ui.screens.new_game.rating_box import RatingBox
from qtapp.ui.screens.parts.person_sheet import face_grid
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.sheet import Sheet


def _kinds(game: AnyGame, text: GameText) -> dict[str, str]:
    """What a place can be. With a scale, the levels are among the robot's ratings."""
    kinds = {each: text.level_name(each) for each in ((HUMAN, GUEST) if game.wire() else (HUMAN,))}
    if game.scale is None:
        computer = translate("Seats", "Computer · {level}")
        return kinds | {each: computer.format(level=text.level_name(each)) for each in game.levels}
    cast, robot = character_names(), translate("Seats", "Robot · from {low} to {high}")
    return {
        **kinds,
        ADAPTIVE: translate("Seats", "{name} · at your strength").format(name=cast[CHAMELEON]),
        **{key: f"{cast[key]} · {each.rating}" for key, each in game.scale.characters.items()},
        ROBOT: robot.format(low=game.scale.ratings[0], high=game.scale.ratings[-1]),
    }


class Place(Panel):
    """`choices` holds its own value of each option that goes by seat."""

    changed = Signal()

    def __init__(
        self,
        game: AnyGame,
        text: GameText,
        player: Player,
        people: People,
        choices: dict[str, ComboBox],
    ) -> None:
        super().__init__("place")
        self._game, self._people, self.choices = game, people, choices
        self.newcomer = Person()
        """Who sits here unless the name is that of somebody of the household."""
        self._face = "" if player.is_computer else player.picture
        self.portrait = Button("", self._ask_for_portrait, "portrait").compact()
        self.portrait.setAccessibleName(translate("Seats", "Choose a portrait"))
        self.portrait.setToolTip(self.portrait.accessibleName())
        names = in_name_order((people.label(each) for each in people if each.name), str)
        self.people = ComboBox({each: each for each in names}, None)
        self.people.setEditable(True)
        self.people.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.people.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.people.setAccessibleName(translate("Seats", "Name"))
        line = self.people.lineEdit()
        assert line is not None
        self.name = line
        self.name.setMaxLength(max(map(len, [*names, " " * LONGEST_NAME])))
        known = people.get(player.person)
        self.name.setText(people.label(known) if known and known.name else player.name)
        kinds = _kinds(game, text)
        self.kind = ComboBox(kinds, word_of(player) if word_of(player) in kinds else ROBOT)
        self.kind.setAccessibleName(translate("Seats", "Person or computer"))
        self.kind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for at, kind in enumerate(kinds if game.scale else ()):
            if kind not in (HUMAN, GUEST):
                self.kind.setItemIcon(at, portrait_icon(CHAMELEON if kind == ADAPTIVE else kind))
        self.kind.setMaxVisibleItems(len(kinds))
        self.kind.view().setIconSize(QSize(30, 30))
        self.rating = RatingBox(game.scale, rating_of(game, player) or FIRST_RATING)
        self.in_head = QCheckBox(translate("Seats", "In my head"), self)
        self.in_head.setToolTip(translate("Seats", "This player gives the result of each step."))
        self.in_head.setChecked(player.in_head)
        self.remove = Button(translate("Seats", "Remove this player"), kind="square").as_icon(
            "remove"
        )
        self._lay_out()
        self.name.textChanged.connect(self._follow_name)
        for signal in (
            self.in_head.toggled,
            self.rating.valueChanged,
            *(each.currentIndexChanged for each in (self.kind, *choices.values())),
        ):
            signal.connect(self.changed)

    @property
    def player(self) -> Player:
        kind = self.kind.value
        player = read_player(self._game, self.rating.word if kind == ROBOT else kind)
        player = replace(player, name=" ".join(self.name.text().split()))
        if player.is_computer:
            return replace(player, name="") if self._game.scale else player
        return replace(player, in_head=self.in_head.isChecked(), portrait=self._face)

    def show_as(self, name: str, colour: str, initial: str) -> None:
        """`name` is what the player will be called unless one is typed."""
        player = self.player
        self.name.setPlaceholderText(name)
        self.portrait.setIcon(portrait_icon(player.picture, colour, initial))
        self.portrait.setEnabled(not player.is_computer)
        self.in_head.setEnabled(not player.is_computer)
        self.rating.setVisible(self.kind.value == ROBOT)
        has_own_name = player.is_computer and self._game.scale is not None
        self.people.setVisible(not has_own_name)
        self._title.setVisible(has_own_name and self.kind.value != ROBOT)
        self._title.setText(name)

    def _lay_out(self) -> None:
        self.fields = (
            self.portrait,
            self.people,
            self.rating,
            self.remove,
            self.kind,
            self.in_head,
            *self.choices.values(),
        )
        self._title = Label("", "heading")
        top = row(self.portrait, self.people, self._title, self.rating, self.remove, gap=6)
        for stretched in (1, 2, 3):
            top.setStretch(stretched, 1)
        options = row(self.in_head, *self.choices.values(), gap=6)
        self.setLayout(column(top, self.kind, options, gap=6, margin=8))

    def _follow_name(self, name: str) -> None:
        if person := self._people.labelled(name.strip()) if name.strip() else None:
            self._face = Player(portrait=person.portrait).picture or self._face
            if person.in_head is not None:
                self.in_head.setChecked(person.in_head)
        self.changed.emit()

    def _ask_for_portrait(self) -> None:
        def choose(face: str) -> None:
            self._face = face
            sheet.accept()
            self.changed.emit()

        sheet = Sheet(self, self.portrait.accessibleName(), face_grid(self._face, choose))
        sheet.add_button(translate("Sheet", "Close")).open()
