"""The screens of a household's server: its link, a person's games, and each game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import quote

from PySide6.QtCore import QObject, QTimer

from qtapp.core.errors import BadInput
from qtapp.games import GAMES
from qtapp.net.address import TABLE_SECRET, ServerLink, nudge_for
from qtapp.net.household import Household, Member, TableSummary
from qtapp.net.household_client import HouseholdClient
from qtapp.storage.settings_file import read_setting, write_setting
from qtapp.storage.tickets import tickets
from qtapp.text.server import server_words
from qtapp.ui.navigation.join_flow import JoinFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.far_away.link_screen import LinkScreen
from qtapp.ui.screens.far_away.screen import FarAwayScreen
from qtapp.ui.screens.far_away.sheets import ask_for_new_table, show_links

_LINK, _PERSON = "server/link", "server/person"
_REFRESH_MS = 10_000


class FarAwayFlow(QObject):
    """A household's link is kept once its server has accepted it."""

    def __init__(self, stack: ScreenStack, tables: TableFlow, joining: JoinFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables, self._joining = stack, tables, joining
        self._household = Household((), (), ())

    def show(self) -> None:
        try:
            link = ServerLink.read(read_setting(_LINK))
        except BadInput:
            self._ask_for_link(self._tables.go_back)
            return
        screen = FarAwayScreen()
        client = HouseholdClient(link, screen)
        client.failed.connect(screen.problem.setText)
        refresh = partial(client.ask, "GET", "household", partial(self._follow, screen), Household)

        def become(person: str) -> None:
            write_setting(_PERSON, person)
            refresh()

        def add(name: str) -> None:
            client.ask(
                "POST", "people", lambda new: become(str(new.get("id"))), body={"name": name}
            )

        screen.person_chosen.connect(become)
        screen.person_added.connect(add)
        screen.seat_chosen.connect(partial(self._open_seat, link))
        screen.links_requested.connect(partial(self._show_links, client, refresh))
        screen.new_table_requested.connect(partial(self._ask_for_table, client, refresh))
        screen.other_link_requested.connect(partial(self._ask_for_link, self.show))
        screen.back_requested.connect(self._tables.go_back)
        timer = QTimer(screen, interval=_REFRESH_MS)
        timer.timeout.connect(lambda: refresh())
        timer.start()
        self._stack.show_screen(screen, self.show)
        refresh()

    @property
    def _me(self) -> Member | None:
        me = read_setting(_PERSON)
        return next((each for each in self._household.people if each.id == me), None)

    def _follow(self, screen: FarAwayScreen, household: Household) -> None:
        self._household = household
        screen.show_household(household, self._me)

    def _ask_for_link(self, back: Callable[[], object]) -> None:
        def keep(link: ServerLink, _household: Household) -> None:
            write_setting(_LINK, f"{link.address.url('http')}/#{quote(link.secret, safe='')}")
            self.show()

        def try_link(link: ServerLink) -> None:
            if link.is_for_a_table:
                self._joining.join(link.address, link.secret, "")
                return
            if link.is_a_nudge:
                own = (at for at, x in seats.items() if nudge_for(x.code, x.seat) == link.secret)
                if path := next(own, None):
                    self._joining.rejoin(path)
                else:
                    screen.problem.setText(server_words()["no-seat"])
                return
            client = HouseholdClient(link, screen)
            client.failed.connect(screen.problem.setText)
            client.ask("GET", "household", partial(keep, link), Household)

        seats = {at: x for at, x in tickets() if TABLE_SECRET.fullmatch(x.code) and x.game in GAMES}
        screen = LinkScreen(seats)
        screen.ticket_chosen.connect(self._joining.rejoin)
        screen.link_given.connect(try_link)
        screen.back_requested.connect(lambda: back())
        self._stack.show_screen(screen, partial(self._ask_for_link, back))

    def _open_seat(self, household: ServerLink, link: str) -> None:
        with suppress(BadInput):
            self._joining.join(household.address, ServerLink.read(link).secret, "")

    def _ask_for_table(self, client: HouseholdClient, refresh: Callable[[], object]) -> None:
        def follow(made: dict[str, Any]) -> None:
            links = [str(each) for each in made.get("links", ()) if each]
            if len(links) == 1:
                self._open_seat(client.link, *links)
            else:
                refresh()
                self._show_links(client, refresh, str(made.get("id")))

        if me := self._me:
            start = partial(client.ask, "POST", "tables", follow, Any)
            ask_for_new_table(self._stack, self._household, me, start)

    def _show_links(
        self, client: HouseholdClient, refresh: Callable[[], object], table: str
    ) -> None:
        def change(method: str, path: str) -> None:
            client.ask(method, f"tables/{table}{path}", partial(follow_change, path))

        def follow_change(path: str, _answer: object) -> None:
            refresh()
            if path.endswith("new-link"):
                self._show_links(client, refresh, table)

        def show(summary: TableSummary) -> None:
            if me := self._me:
                show_links(self._stack, summary, me, change)

        client.ask("GET", f"tables/{table}", show, TableSummary)
