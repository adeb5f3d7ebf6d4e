"""Puts a seat's display into words and pictures, for its page."""

from collections.abc import Iterable
from dataclasses import replace

from qtapp.core.gestures import COMMIT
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
from qtapp.text.absence import absence
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.numbers import spoken
from qtapp.text.reactions import Reaction, reaction_to, ready_made_lines
from qtapp.text.rule_changes import rule_changes
from qtapp.text.scores import headline, story
from qtapp.text.server import nudge
from qtapp.text.wording import WordedPiece, Wording

_LOG_LINES = 20


class Description:
    """It reads only the client, which holds only its seat's view."""

    def __init__(self, client: Client, look: PageLook, names: Names) -> None:
        self._client, self._look, self._text, self._names = client, look, look.text, names
        self._shown, self._display = client.shown, client.display()
        self.messages = self._display.messages
        self.worded = Wording(look.text, names).display(self._display, client.news)

    @property
    def has_table_pieces(self) -> bool:
        zones = self._look.zones(self._display)
        return any(self.worded.zones[x.name] for x in zones if x.kind is ZoneKind.TABLE)

    def board(self, status: Iterable[str]) -> PageContent:
        """The pieces and the commands, with nothing of a match around them."""
        look, display = self._look, self._display
        sentences, question = list(status), look.question(display)
        # The sum is written large, so the sentence that asks it is only spoken.
        asking = self.worded.commands[COMMIT].why_not if question else ""
        return PageContent(
            zones=tuple(map(self._zone, look.zones(display))),
            commands=tuple(
                PageCommand(name, x.label, look.group_of(name), x.is_enabled, bool(x.why_not))
                for name, x in self.worded.commands.items()
            ),
            facts=tuple(look.facts(display)),
            status=" ".join(x for x in sentences if x != asking),
            question=question,
            spoken=spoken(" ".join(sentences)) if look.is_read_aloud else "",
            is_warning=display.is_warning,
            can_move=self._client.is_my_turn,
        )

    def content(self, refusals: int, own_names: Names) -> PageContent:
        """`own_names` have the viewer's too, where sentences say "you"."""
        table, text, snapshot = self._client.table, self._text, self._shown
        setup, outcome, status = table.setup, snapshot.view.outcome, self.worded.status
        is_replaying = self._client.frames.frame is not None
        reaction = None if is_replaying else reaction_to(snapshot, setup.players, text)
        if not (snapshot.can_move or snapshot.standing.is_round_over or is_replaying):
            playing = translate("Curtain", "{name} is playing…")
            if snapshot.view.turn in table.referee.presence.awaited:
                playing = translate("Page", "Waiting for {name}, who is not connected.")
            elif snapshot.view.turn in table.referee.presence.replaced:
                playing = translate("Page", "The computer is playing for {name}…")
            status.append(playing.format(name=self._names[snapshot.view.turn]))
        elif snapshot.standing.is_round_over and not is_replaying:
            status = [headline(snapshot.standing, self._names)]
        standing, blocked = (
            snapshot.standing,
            text.why_blocked() if outcome and outcome.blocked else "",
        )
        this_round = translate("Page", "Round {round} of {rounds}")
        return replace(
            self.board(status),
            players=tuple(
                self._player(seat, each, own_names[seat], reaction)
                for seat, each in enumerate(setup.players)
            ),
            is_replaying=is_replaying,
            refusals=refusals,
            notice=self.worded.notice,
            round=this_round.format_map(vars(standing)) if standing.rounds > 1 else "",
            lines=() if snapshot.view.seat is None else ready_made_lines(),
            rules=" · ".join(rule_changes(setup, text, with_usual=True)),
            turn_seconds=(setup.game.time_limit(setup.rules) or (0,))[0],
            log=tuple(map(self._log_line, range(len(snapshot.log))[-_LOG_LINES:])),
            call=text.call() if outcome and not outcome.blocked else "",
            story=tuple(
                filter(
                    None, (blocked, *story(snapshot, text, self._names), self._own_story(own_names))
                )
            ),
            headline=headline(snapshot.standing, self._names),
            score_heading=text.total_heading(snapshot.standing.rounds),
            is_round_over=snapshot.standing.is_round_over,
            is_over=snapshot.standing.is_over,
            awaited=self._awaited(),
            nudge=self._nudge(),
        )

    def _nudge(self) -> str:
        view = self._shown.view
        if view.seat is None or view.turn not in self._client.table.referee.presence.awaited:
            return ""
        return nudge(self._names[view.turn], self._look.title)

    def _awaited(self) -> str:
        table, seat = self._client.table, self._shown.view.seat
        setup, referee = table.setup, table.referee
        if seat is not None and seat not in referee.ready:
            return ""
        others = setup.humans or set(setup.guests) - referee.ready - set(referee.presence.replaced)
        text = translate("Page", "The next round is waiting for: {names}.")
        return text.format(names=self._names.together(sorted(others)))

    def _own_story(self, names: Names) -> str:
        snapshot, seat = self._shown, self._shown.view.seat
        if seat is None or not snapshot.standing.is_round_over:
            return ""
        events = [each for each in snapshot.log if each.seat == seat]
        return self._text.own_story(names[seat], events, self._client.table.editors.figures(seat))

    def _log_line(self, at: int) -> PageLogLine:
        snapshot = self._shown
        event = snapshot.log[at]
        pictures = tuple(map(self._look.picture, self._text.pieces_of(event)))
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
            picture=self._look.picture(piece.face),
            row=piece.row,
            column=piece.column,
            mark=piece.mark.value,
            is_target=is_live and editor.is_target(piece.key),
            run=editor.pieces_from(piece.key) if is_live else (piece.key,),
            laid_by=piece.laid_by,
            is_sent_by_tap=is_live and editor.is_sent_by_tap(piece.key),
        )

    def _player(
        self, seat: int, player: Player, name: str, reaction: Reaction | None
    ) -> PagePlayer:
        view, standing = self._shown.view, self._shown.standing
        leftovers = self._look.leftovers(view)
        is_shown = standing.is_round_over and standing.rounds > 1
        return PagePlayer(
            name,
            view.counts[seat],
            seat == view.turn and not standing.is_round_over,
            self._text.score(standing.totals[seat]),
            tuple(map(self._look.picture, leftovers[seat] if leftovers else ())),
            self._text.score(standing.outcomes[-1].scores[seat]) if is_shown else "",
            absence(self._client.table.referee.presence, seat),
            player.picture,
            reaction.line if reaction and reaction.seat == seat else "",
            seat == view.seat,
            view.counts[seat] <= self._text.few_pieces and not view.outcome,
        )
