"""The answers to a server's requests. Only `/health` comes here without the household's key."""

import hashlib
import hmac
import logging
import time
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from qtapp.core.codec import CODEC, decode, read_object
from qtapp.core.errors import BadInput, quoted
from qtapp.core.opponents import read_player
from qtapp.core.players import GUEST, Pace, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.net.household import TableSummary
from qtapp.net.web.api import ApiAnswer, ApiRequest
from qtapp.server.household_key import server_folder
from qtapp.server.people import PersonForm, add_person, free_name
from qtapp.server.summaries import describe_household, describe_table
from qtapp.server.tables import Tables
from qtapp.storage.files import write_atomically
from qtapp.storage.household.database import HOUSEHOLD, erase_person
from qtapp.storage.household.people import rename
from qtapp.storage.record_store import StoredRecords
from qtapp.storage.settings import LANGUAGES
from qtapp.text.language import in_language, translate

SPRINT = "sprint"
"""How the secret of a person's sprint begins."""
_PROBE_BYTES, _PROBE_SECONDS = 65_536, 1
_UNKNOWN = ApiAnswer.of(404, error="there is no such request")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _NewTable:
    game: str
    seats: list  # type: ignore[type-arg]
    rules: dict[str, Any] = field(default_factory=dict)
    pace: str = Pace.NORMAL.value
    seed: int | None = None
    people: tuple[str | None, ...] = ()


def sprint_secret(key: str, person: str) -> str:
    proof = hmac.new(key.encode(), f"{SPRINT}/{person}".encode(errors="replace"), hashlib.sha256)
    return f"{SPRINT}-{person}-{proof.hexdigest()[:32]}"


def _body(request: ApiRequest, kind: type) -> Any:
    return CODEC.read(read_object(decode(request.body)), kind)


class Routes:
    """Links begin with `public_url` if there is one, and else as the caller reached the server."""

    def __init__(self, tables: Tables, key: str, public_url: str | None) -> None:
        self._tables, self._key, self._public_url = tables, key, public_url
        self._probed_at, self._can_write = -float(_PROBE_SECONDS), False

    def answer(self, request: ApiRequest) -> ApiAnswer:
        request = request._replace(origin=self._public_url or request.origin)
        try:
            with in_language(request.language if request.language in LANGUAGES else LANGUAGES[0]):
                return self._route(request)
        except BadInput as error:
            return ApiAnswer.of(400, error=str(error))
        except OSError as error:
            _log.warning("A request could not be saved: %s", error)
            return ApiAnswer.of(503, error="the server cannot save")

    def _route(self, request: ApiRequest) -> ApiAnswer:
        match request.method, request.path.strip("/").split("/"):
            case "GET" | "HEAD", ["health"]:
                return self._health()
            case "GET", ["api", "household"]:
                return ApiAnswer.of(200, **asdict(describe_household(self._tables, request.origin)))
            case "POST", ["api", "people"]:
                return ApiAnswer.of(201, id=add_person(_body(request, PersonForm)).id)
            case _, ["api", "people", key, *rest] if person := StoredRecords().people().get(key):
                return self._for_person(request, person, rest)
            case "POST", ["api", "tables"]:
                return self._create(_body(request, _NewTable), request.origin)
            case _, ["api", "tables", table, *rest]:
                return self._at_table(request, table, rest)
        return _UNKNOWN

    def _for_person(self, request: ApiRequest, person: Person, rest: list[str]) -> ApiAnswer:
        match request.method, rest:
            case "GET", ["sprint"]:
                secret = sprint_secret(self._key, person.id)
                return ApiAnswer.of(200, link=f"{request.origin}/#{secret}")
            case "POST", ["name"]:
                name = free_name(_body(request, PersonForm).name, person)
                with self._tables.closed_for(person.id):
                    HOUSEHOLD.write(rename, person, name)
            case "DELETE", []:
                with self._tables.closed_for(person.id):
                    erase_person(person)
            case _:
                return _UNKNOWN
        return ApiAnswer(204)

    def _at_table(self, request: ApiRequest, table: str, rest: list[str]) -> ApiAnswer:
        try:
            match request.method, rest:
                case "DELETE", []:
                    self._tables.delete(table)
                    return ApiAnswer(204)
                case "GET", ["saved-game"]:
                    return self._saved_game(table)
                case "POST", ["seats", seat, ("new-link" | "hand-over" | "resign") as deed]:
                    self._change_seat(table, seat, deed)
                case "GET", [] | ["links"]:
                    pass
                case _:
                    return _UNKNOWN
            summary = self._describe(table, request.origin, with_qr=bool(rest))
        except KeyError:
            return ApiAnswer.of(404, error="there is no such table or seat")
        except BadInput as error:
            return ApiAnswer.of(409, error=f"the table cannot be opened: {error}")
        return ApiAnswer.of(200, **asdict(summary))

    def _describe(self, table: str, origin: str, *, with_qr: bool = False) -> TableSummary:
        people = StoredRecords().people()
        return describe_table(self._tables, table, origin, people, with_qr=with_qr)

    def _health(self) -> ApiAnswer:
        """It tries a write, at most once a second."""
        if time.monotonic() - self._probed_at >= _PROBE_SECONDS:
            self._probed_at, self._can_write = time.monotonic(), True
            try:
                write_atomically(server_folder() / "probe", bytes(_PROBE_BYTES))
            except OSError:
                self._can_write = False
        is_well = self._can_write and self._tables.is_saving
        return ApiAnswer.of(200 if is_well else 503, can_save=is_well)

    def _create(self, wanted: _NewTable, origin: str) -> ApiAnswer:
        if (name := wanted.game.strip().lower()) not in self._tables.looks:
            raise BadInput(
                f"unknown game {quoted(wanted.game)}; use {', '.join(self._tables.looks)}"
            )
        if (pace := wanted.pace.strip().lower()) not in tuple(Pace):
            raise BadInput(f"pace must be one of {', '.join(Pace)}, not {quoted(wanted.pace)}")
        named = [each for each in wanted.people if each]
        if len(wanted.people) not in (0, len(wanted.seats)) or len(set(named)) < len(named):
            raise BadInput("people has an id or null for each seat, and nobody twice")
        seats = zip(wanted.seats, wanted.people or [None] * len(wanted.seats), strict=True)
        players = tuple(_player(name, *each) for each in seats)
        table = self._tables.create(
            Setup(GAMES[name], players, wanted.rules, Pace(pace)), wanted.seed
        )
        links = {each.seat: each.link for each in self._describe(table, origin).seats}
        return ApiAnswer.of(
            201, id=table, links=list(map(links.get, range(len(players)))), watch=links[None]
        )

    def _saved_game(self, table: str) -> ApiAnswer:
        record, _ = self._tables.read(table)
        if not (record.extras.finished or record.extras.given_up):
            return ApiAnswer.of(409, error="the match is not over, and its file shows every hand")
        extras = replace(record.extras, hosting={}, editors={}, phones=())
        return ApiAnswer(
            200, replace(record, setup=record.setup.without_ids(), extras=extras).to_bytes()
        )

    def _change_seat(self, table: str, seat: str, deed: str) -> None:
        served = self._tables.wake(table)
        places = {str(each): each for each in served.setup.guests}
        if deed == "new-link":
            served.replace_link(table, {**places, "watch": len(served.setup.players)}[seat])
        else:
            served.leave(places[seat], resigns=deed == "resign")
        if not served.table.autosave.is_saving:
            raise served.table.autosave.error or OSError()


def _player(game: str, word: object, person: str | None) -> Player:
    player = read_player(GAMES[game], str(word).strip().lower())
    if player.is_computer:
        return player
    if not person:
        return Player(GUEST)
    if not (known := StoredRecords().people().get(person)):
        raise BadInput(translate("Server", "One of these people is no longer in the household."))
    return known.seated(Player(GUEST, in_head=bool(known.in_head)))
