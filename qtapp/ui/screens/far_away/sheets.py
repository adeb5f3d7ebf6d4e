"""The sheets of a server's tables: a new one, and the links of one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout, QWidget

from qtapp.core.players import HUMAN
from qtapp.net.household import Household, Member, TableSummary
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.server import server_words
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row, set_spacing
from qtapp.ui.widgets.qr_code import QrCode
from qtapp.ui.widgets.sheet import Sheet


def ask_for_new_table(
    screen: QWidget, household: Household, me: Member, start: Callable[[dict[str, object]], object]
) -> None:
    """`start` gets the body of the request."""
    words, offers = server_words(), household.games
    people = {each.id: display_name(each.name) for each in household.people if each != me}
    game, rules = ComboBox(dict(enumerate(x.title for x in offers)), 0), ComboBox({}, None)
    others = [ComboBox({}, None) for _ in range(max(x.most_players for x in offers) - 1)]
    grid = QGridLayout()
    set_spacing(grid, 8)
    for at, box in enumerate(others):
        box.setAccessibleName(words["against"])
        grid.addWidget(box, *divmod(at, 3))

    def follow_game() -> None:
        offer = offers[game.value]
        labels = (" · ".join(filter(None, (x.name, x.changes))) for x in offer.rule_sets)
        rules.set_labels(dict(enumerate(labels)), 0)
        members = people | {each.id: each.name for each in offer.computers}
        for at, box in enumerate(others):
            box.set_labels({"": words["nobody"], **members} if at else members, None)
            box.setEnabled(at < offer.most_players - 1)

    def body() -> dict[str, object]:
        offer, ids = (
            offers[game.value],
            [me.id, *(x.value for x in others if x.isEnabled() and x.value)],
        )
        # A person who was chosen twice has one seat.
        ids = [x for at, x in enumerate(ids) if x not in people or x not in ids[:at]]
        persons = [x if x in (*people, me.id) else None for x in ids]
        seats = [HUMAN if person else x for x, person in zip(ids, persons, strict=True)]
        return {
            "game": offer.game,
            "seats": seats,
            "people": persons,
            "rules": offer.rule_sets[rules.value].rules,
        }

    game.setAccessibleName(words["game"])
    rules.setAccessibleName(words["rules"])
    game.activated.connect(follow_game)
    follow_game()
    lines = game, Label(words["against"], "quiet"), grid, Label(words["rules"], "quiet"), rules
    sheet = Sheet(screen, words["new-game"], column(*lines, gap=6), kind="wide")
    sheet.add_button(translate("Progress", "Cancel"))
    sheet.add_button(words["start"], lambda: start(body()), "primary").open()


def show_links(
    screen: QWidget, table: TableSummary, me: Member, change: Callable[[str, str], object]
) -> None:
    """`change` gets the method of a request, and its path under the table's."""
    words, qr_code, said = server_words(), QrCode(190), Label("", "action", wraps=True)
    seats = ComboBox({each: display_name(each.name) for each in table.seats}, None)
    seats.setAccessibleName(words["links"])
    seats.choose(next((x for x in table.seats if x.person != me.id), table.seats[0]))

    def follow_seat() -> None:
        qr_code.set_text(seats.value.link)
        said.clear()

    def copy() -> None:
        QGuiApplication.clipboard().setText(seats.value.link)
        said.setText(words["copied"])

    def confirm(name: str, method: str, path: str) -> None:
        sheet.accept()
        question = Sheet(screen, words[name], Label(words[f"ask-{name}"], "lead", wraps=True))
        question.add_button(words[name], partial(change, method, path))
        question.add_button(translate("Progress", "Cancel"), kind="primary").open()

    def replace() -> None:
        seat = seats.value.seat
        confirm("replace", "POST", f"/seats/{'watch' if seat is None else seat}/new-link")

    seats.activated.connect(follow_seat)
    follow_seat()
    buttons = row(
        Button(translate("Server", "Copy the link"), copy, "primary"),
        Button(words["replace"] + "…", replace),
    )
    side = column(Label(words["about-links"], wraps=True), seats, buttons, said, None, gap=8)
    sheet = Sheet(screen, table.title, row(qr_code, side, gap=18), kind="wide")
    sheet.add_button(words["delete"] + "…", partial(confirm, "delete", "DELETE", ""))
    for own in (
        f"/seats/{x.seat}" for x in table.seats if x.person == me.id and not table.finished
    ):
        sheet.add_button(words["resign"] + "…", partial(confirm, "resign", "POST", f"{own}/resign"))
        sheet.add_button(words["hand-over"], partial(change, "POST", f"{own}/hand-over"))
    sheet.add_button(translate("Sheet", "Close")).open()
