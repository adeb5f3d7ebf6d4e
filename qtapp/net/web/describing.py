"""Puts a seat's display into words and pictures, for its page."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from zlib import crc32

from qtapp.core.players import Player
from qtapp.net.web.content import (
    PageCommand,
    PageContent,
    PageLogLine,
    PagePiece,
    PagePlayer,
    PageZone,
    ZoneKind,
)
from qtapp.net.web.look import PageLook
from qtapp.table.client import Client
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.reactions import Reaction, reaction_to
from qtapp.text.rule_changes import rule_changes
from qtapp.text.scores import headline, story
from qtapp.text.wording import WordedPiece, Wording

_LOG_LINES = 20


class Description:
    """It reads only the client, which holds only its seat's view."""

    def __init__(self, client: Client, look: PageLook, names: Names) -> None:
        self._client, self._look, self._text, self._names = client, look, look.text, names
        self._shown, self._display = client.shown, client.display()
        self.messages = self._display.messages
        self.worded = Wording(look.text, names).display(self._display, client.news)
        self._faces: dict[str, Hashable] = {}
        """Those that the content shows, by the name of their picture."""

    def board(self, status: Iterable[str]) -> PageContent:
        """The pieces and the commands, with nothing of a match around them."""
        look, display = self._look, self._display
        return PageContent(
            zones=tuple(map(self._zone, look.zones(display))),
            commands=tuple(
                PageCommand(name, x.label, look.group_of(name), x.is_enabled, bool(x.why_not))
                for name, x in self.worded.commands.items()
            ),
            facts=tuple(look.facts(display)),
            status=" ".join(status),
            is_warning=display.is_warning,
            can_move=self._client.is_my_turn,
        )

    def new_pictures(self, sent: set[str]) -> dict[str, str]:
        """Those of the content that are not in `sent`, to which they are added."""
        new = self._faces.keys() - sent
        sent |= new
        return {name: self._look.picture(self._faces[name]) for name in new}

    def content(self, refusals: int) -> PageContent:
        table, text, snapshot = self._client.table, self._text, self._shown
        setup, outcome, status = table.setup, snapshot.view.outcome, self.worded.status
        is_replaying = self._client.frames.frame is not None
        reaction = None if is_replaying else reaction_to(snapshot, setup.players, text)
        if not (snapshot.can_move or snapshot.standing.is_round_over or is_replaying):
            playing = translate("Curtain", "{name} is playing…")
            status.append(playing.format(name=self._names[snapshot.view.turn]))
        return replace(
            self.board(status),
            players=tuple(
                self._player(seat, each, reaction) for seat, each in enumerate(setup.players)
            ),
            is_replaying=is_replaying,
            refusals=refusals,
            notice=self.worded.notice,
            has_rounds=snapshot.standing.rounds > 1,
            rules=" · ".join(rule_changes(setup, text, with_usual=True)),
            turn_seconds=(setup.game.time_limit(setup.rules) or (0,))[0],
            log=tuple(map(self._log_line, range(len(snapshot.log))[-_LOG_LINES:])),
            call=text.call() if outcome and not outcome.blocked else "",
            story=tuple(filter(None, (*story(snapshot, text, self._names), self._own_story()))),
            headline=headline(snapshot.standing, self._names),
            score_heading=text.total_heading(snapshot.standing.rounds),
            is_round_over=snapshot.standing.is_round_over,
            is_over=snapshot.standing.is_over,
            is_ready=snapshot.view.seat in table.referee.ready,
        )

    def _own_story(self) -> str:
        snapshot, seat = self._shown, self._shown.view.seat
        if not snapshot.standing.is_round_over:
            return ""
        events = [each for each in snapshot.log if each.seat == seat]
        return self._text.own_story(
            self._names[seat], events, self._client.table.editors.figures(seat)
        )

    def _picture(self, face: Hashable) -> str:
        name = f"{crc32(repr(face).encode()):x}"
        self._faces[name] = face
        return name

    def _log_line(self, at: int) -> PageLogLine:
        snapshot = self._shown
        event = snapshot.log[at]
        pictures = tuple(map(self._picture, self._text.pieces_of(event)))
        text = self._text.tell(event, self._names)
        return PageLogLine(at, text, event.seat, pictures, snapshot.can_replay(at))

    def _zone(self, zone: PageZone) -> PageZone:
        outlines = self.worded.outlines if zone.kind is ZoneKind.TABLE else ()
        groups = {key: each.name for each in outlines for key in each.keys}
        frame = self._client.frames.frame
        is_live = not (frame and frame.display and zone.name in frame.display.zones)
        pieces = (
            self._piece(each, groups.get(each.key), is_live=is_live)
            for each in self.worded.zones[zone.name]
        )
        return replace(zone, pieces=tuple(pieces), outlines=outlines)

    def _piece(self, piece: WordedPiece, group: str | None, *, is_live: bool) -> PagePiece:
        name, editor = piece.text, self._client.editor
        if group:
            name = translate("Page", "{piece}, in {group}").format(piece=name, group=group)
        return PagePiece(
            key=piece.key,
            name=name,
            picture=self._picture(piece.face),
            row=piece.row,
            column=piece.column,
            mark=piece.mark.value,
            is_target=is_live and editor.is_target(piece.key),
            run=editor.pieces_from(piece.key) if is_live else (piece.key,),
            laid_by=piece.laid_by,
        )

    def _player(self, seat: int, player: Player, reaction: Reaction | None) -> PagePlayer:
        view, standing = self._shown.view, self._shown.standing
        leftovers = self._look.leftovers(view)
        return PagePlayer(
            self._names[seat],
            view.counts[seat],
            seat == view.turn and not standing.is_round_over,
            self._text.score(standing.totals[seat]),
            tuple(map(self._picture, leftovers[seat] if leftovers else ())),
            self._names.initial(seat),
            player.picture,
            reaction.line if reaction and reaction.seat == seat else "",
            seat == view.seat,
            view.counts[seat] <= self._text.few_pieces and not view.outcome,
        )
