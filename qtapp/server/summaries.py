"""The household, its games and its tables, in words."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path

import segno

from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame
from qtapp.core.players import ADAPTIVE, CHAMELEON, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.people import People
from qtapp.net.household import GameOffer, Household, Member, RuleSet, SeatLink, TableSummary
from qtapp.net.web.look import PageLook
from qtapp.server.table_files import path_of, table_ids
from qtapp.server.tables import Tables
from qtapp.storage.record_store import StoredRecords
from qtapp.storage.saved_games import saved_at
from qtapp.text.characters import character_names
from qtapp.text.language import translate
from qtapp.text.names import display_name, in_name_order
from qtapp.text.numbers import short_date
from qtapp.text.rule_changes import rule_changes

LISTED, FINISHED_LISTED = 100, 10


def describe_household(tables: Tables, origin: str) -> Household:
    """A table that is damaged is left out."""
    people, summaries = StoredRecords().people(), []
    for table in table_ids(finished=False)[:LISTED] + table_ids(finished=True)[:FINISHED_LISTED]:
        with suppress(BadInput, KeyError):
            summaries.append(describe_table(tables, table, origin, people))
    offers = (_offer(GAMES[name], look) for name, look in tables.looks.items())
    return Household(_members(people, tables.looks), tuple(offers), tuple(summaries))


def describe_table(
    tables: Tables, table: str, origin: str, people: People, *, with_qr: bool = False
) -> TableSummary:
    record, access = tables.read(table)
    setup, extras = people.refreshed(record.setup), record.extras
    look = tables.looks[setup.game.name]
    names = look.text.names(setup.players)
    playing = [seat for seat in setup.guests if extras.given_up or seat not in access.resigned]

    def link(seat: int | None) -> SeatLink:
        url = f"{origin}/#{access.secrets[-1 if seat is None else seat]}"
        rows = segno.make_qr(url).matrix_iter(border=3) if with_qr else ()
        qr = tuple("".join(map(str, row)) for row in rows)
        if seat is None:
            return SeatLink(None, translate("Page", "Just watch"), "", url, qr)
        return SeatLink(seat, names[seat], setup.players[seat].person, url, qr)

    state = translate("Server", "The computer is playing")
    if extras.given_up and access.resigned:
        state = translate("Server", "{name} has resigned").format(name=names[access.resigned[-1]])
    elif extras.given_up:
        state = translate("Server", "Given up")
    elif extras.finished:
        best = [
            at for at, each in enumerate(extras.scores[: len(names)]) if each == max(extras.scores)
        ]
        state = translate("Server", "Won by {names}").format(names=names.together(best))
    elif access.awaited:
        state = translate("Server", "Waiting for {names}").format(
            names=names.together(access.awaited)
        )
    moves = translate("Server", "%n move(s)", None, len(record.moves))
    return TableSummary(
        table,
        setup.game.name,
        len(record.moves),
        extras.finished or extras.given_up,
        f"{look.title} · {', '.join(names)}",
        state,
        tuple(setup.players[seat].person for seat in access.awaited),
        tuple(map(link, (*playing, None))),
        f"{moves} · {short_date(date.fromtimestamp(saved_at(path_of(table) or Path())))}",
    )


def _members(people: People, looks: Mapping[str, PageLook]) -> tuple[Member, ...]:
    ratings = {look.title: StoredRecords().ratings(name) for name, look in looks.items()}
    rated = translate("Server", "Rating at {game}: {rating}.")
    return tuple(
        Member(
            each.id,
            display_name(people.label(each)),
            Player(portrait=each.portrait).picture,
            " ".join(
                rated.format(game=title, rating=own[each.id])
                for title, own in ratings.items()
                if each.id in own
            ),
        )
        for each in in_name_order(people, people.label)
        if each.name
    )


def _offer(game: AnyGame, look: PageLook) -> GameOffer:
    names, computers = (
        character_names(),
        [Member(x, look.text.level_name(x), "") for x in game.levels],
    )
    if game.scale:
        even = translate("Seats", "{name} · at your strength").format(name=names[CHAMELEON])
        cast = game.scale.characters.items()
        computers = [Member(ADAPTIVE, even, CHAMELEON)]
        computers += [Member(key, f"{names[key]} · {each.rating}", key) for key, each in cast]
    rule_sets = (
        RuleSet(
            name,
            " · ".join(rule_changes(Setup(game, (Player(),) * 2, rules), look.text)),
            dict(rules),
        )
        for name, rules in look.presets.items()
    )
    return GameOffer(game.name, look.title, game.players[-1], tuple(computers), tuple(rule_sets))
