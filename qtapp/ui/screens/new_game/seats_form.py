"""The table at which a game is set up: a place for each player, and an empty one to add another."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtapp.art.painting import fill, inset, shadow, vertical_gradient
from qtapp.art.theme import SEAT_COLOURS, THEME, WOOD
from qtapp.core.opponents import rating_of, read_player, word_of
from qtapp.core.options import PerSeat
from qtapp.core.players import Player
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.learning.ratings import adapted
from qtapp.storage.record_store import StoredRecords
from qtapp.text.language import translate
from qtapp.ui.board.presentation import Presentation
from qtapp.ui.screens.new_game.place import Place
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, rescale, row, scale_of


class SeatsForm(QWidget):
    """The places go clockwise from the bottom left, in turn order."""

    changed = Signal()

    def __init__(self, setup: Setup, presentation: Presentation) -> None:
        super().__init__()
        self._game, self._text = setup.game, presentation.text()
        self._has_arithmetic, self._cover = presentation.has_arithmetic, presentation.cover()
        records = StoredRecords()
        self._people, self._ratings = records.people(), records.ratings(setup.game.name)
        self._own = [option for option in setup.game.options if isinstance(option, PerSeat)]
        self.rows: list[Place] = []
        self.add_button = Button(
            translate("Seats", "Add a player"), self._add_like_last, "place", self, repeats=True
        )
        self._notes = Label("", "quiet", wraps=True).centred()
        self.rules_summary = Label("", "action", wraps=True).centred()
        self._far_side, self._near_side = row(gap=20), row(gap=20)
        far, near = (row(None, side, None) for side in (self._far_side, self._near_side))
        middle = row(None, column(self.rules_summary, self._notes, gap=2), None)
        middle.setStretch(1, 14)
        self.setLayout(column(far, None, middle, None, near, gap=4))
        for seat, player in enumerate(setup.players):
            self._add(player, setup, seat)
        self._refresh()

    @property
    def players(self) -> tuple[Player, ...]:
        """A name stands for the person of the household who has it, unless they have a seat."""
        players = [each.player for each in self.rows]
        is_alone = sum(not each.is_computer for each in players) == 1
        for seat, (place, player) in enumerate(zip(self.rows, players, strict=True)):
            if not player.is_computer and (player.name or (is_alone and player.is_human)):
                known = self._people.labelled(player.name)
                if known and known.id not in (each.person for each in players):
                    players[seat] = replace(player, person=known.id, name=known.name)
                else:
                    players[seat] = replace(player, person=place.newcomer.id)
        return tuple(players)

    def options(self) -> dict[str, object]:
        """One value for all seats where they agree, and otherwise one for each."""
        lists = {own.key: [each.choices[own.key].value for each in self.rows] for own in self._own}
        return {key: each if len(set(each)) > 1 else each[0] for key, each in lists.items()}

    def paintEvent(self, _event: QPaintEvent) -> None:
        """An oval table with a wooden rim, which reaches under the places."""
        s, edge = scale_of(self), self.rows[0].height() * 0.55
        table = QRectF(self.rect()).adjusted(14 * s, edge, -14 * s, -edge)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shadow(painter, table, table.height() / 2, 12 * s)
            fill(painter, table, table.height() / 2, vertical_gradient(table, *WOOD))
            felt = inset(table, 16 * s)
            fill(painter, felt, felt.height() / 2, THEME.felt_edge)
            self._paint_pieces(painter, 46 * s)

    def _paint_pieces(self, painter: QPainter, width: float) -> None:
        """A few of the game's pieces lie above the notes, if there is room."""
        art, faces, top = self._cover.art, self._cover.faces, self._far_side.geometry().bottom()
        piece = QRectF(0, 0, width, width * art.height)
        piece.moveBottom(self.rules_summary.y() - width / 4)
        for place, face in enumerate(faces if piece.top() > top + width / 4 else ()):
            piece.moveLeft(self.width() / 2 + (place - len(faces) / 2) * width * 1.06)
            art.paint_resting(painter, piece, face)

    def _seat_places(self) -> None:
        has_room = len(self.rows) < self._game.players[-1]
        self.add_button.setVisible(has_room)
        first, *others = [*self.rows, self.add_button] if has_room else self.rows
        across = (len(others) + 2) // 2
        sides = {
            self._far_side: others[:across],
            self._near_side: [first, *reversed(others[across:])],
        }
        for side in sides:
            while side.takeAt(0):
                pass
        for side, places in sides.items():
            for place in places:
                side.addWidget(place)

    def _add_like_last(self) -> None:
        """One more like the last: a family adds people, and a lone player a character as strong."""
        players, scale = self.players, self._game.scale
        player = Player(players[-1].level, in_head=self._has_arithmetic)
        if scale and player.is_computer:
            rating = rating_of(
                self._game, adapted(Setup(self._game, players), self._ratings).players[-1]
            )
            free = (each for each in scale.characters if each not in map(word_of, players))
            nearest = min(free, key=lambda each: abs(scale.characters[each].rating - rating))
            player = read_player(self._game, nearest)
        self._add(player, Setup(self._game, players), 0)
        self._refresh()
        rescale(self)

    def _add(self, player: Player, setup: Setup, seat: int) -> None:
        rules, choices = self._game.rules(setup.options, len(setup.players)), {}
        for option in self._own:
            values, words = getattr(rules, option.key), self._text.options()[option.key]
            choices[option.key] = ComboBox(words.values, values[seat % len(values)])
            choices[option.key].setAccessibleName(words.label)
        new = Place(self._game, self._text, player, self._people, choices)
        new.changed.connect(self._refresh)
        new.remove.clicked.connect(partial(self._remove, new))
        self.rows.append(new)
        self._seat_places()
        stops = [field for each in self.rows for field in each.fields]
        for one, other in pairwise([*stops, self.add_button]):
            self.setTabOrder(one, other)

    def _remove(self, seat: Place) -> None:
        self.rows.remove(seat)
        seat.hide()
        seat.deleteLater()
        self._seat_places()
        self._refresh()

    def _refresh(self) -> None:
        players, game = self.players, self._game
        names = self._text.names(players)
        for seat, (place, player) in enumerate(zip(self.rows, players, strict=True)):
            name = self._text.names(with_seat(players, seat, replace(player, name="")))[seat]
            if player.is_human and any(each.is_guest for each in players):
                name = translate("Seats", "Type your name")
            place.show_as(name, SEAT_COLOURS[seat], names.initial(seat))
            place.in_head.setVisible(self._has_arithmetic)
            place.remove.setEnabled(len(players) > game.players[0])
        notes = {
            self._about(player): names[seat]
            for seat, player in reversed(list(enumerate(players)))
            if player.is_computer
        }
        lines = [f"{name} — {about}" for about, name in reversed(notes.items())]
        newcomer = translate("Seats", "{name} — Somebody new, with a record of their own.")
        lines += [
            newcomer.format(name=names[seat])
            for seat, each in enumerate(players)
            if each.name and self._people.namesakes(each.name) and not self._people.get(each.person)
            if not each.is_computer
        ]
        if self._has_arithmetic and not all(each.is_computer for each in players):
            lines.append(
                translate("Seats", "In my head — The player gives the result of each step.")
            )
        self._notes.setText("\n".join(lines))
        self.update()
        self.changed.emit()

    def _about(self, player: Player) -> str:
        if player.is_adaptive:
            return translate("Seats", "Plays about as well as you do.")
        if player.rating and not player.portrait:
            text = translate(
                "Seats", "Plays at exactly that strength. The nearest level is {level}."
            )
            return text.format(level=self._text.level_name(player.level))
        manner = self._text.manners().get(player.portrait)
        return (manner or self._text.levels()[player.level]).description
