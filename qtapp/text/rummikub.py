"""Rummikub's codes, events and tiles, in the player's language."""

from collections.abc import Mapping, Sequence

from qtapp.core.display import Message
from qtapp.core.players import plain_name
from qtapp.games.rummikub.notation import read_tiles
from qtapp.games.rummikub.sets import is_joker_freed, is_set, run_start
from qtapp.games.rummikub.state import Dealt, Drew, Event, Played, View
from qtapp.games.rummikub.tiles import Colour, Face, Faces, JokerAs
from qtapp.games.rummikub.turn import Refusal
from qtapp.text.language import locale, translate
from qtapp.text.names import Names, isolated
from qtapp.text.rummikub_manners import manners
from qtapp.text.shared import GameText, LevelText, Manner, OptionText, usual_levels


def _lack(message: Message) -> str:
    """What is wrong with a set, if that is what the message says."""
    count = int(message.data.get("count", 1))
    return {
        "needs-tiles": translate("Rummikub", "Needs %n more tile(s)", None, count),
        "too-long": translate("Rummikub", "Too many tiles"),
        "colour-twice": translate("Rummikub", "The same colour twice"),
        "number-twice": translate("Rummikub", "The same number twice"),
        "mixed": translate("Rummikub", "Neither a run nor a group"),
    }.get(message.code, "")


def _step(message: Message) -> str:
    """The sentence for a step of a hint, if that is what the message is."""
    left = int(message.data.get("count", 0))
    text = {
        "step-back": translate("Rummikub", "Take {moved} back to your rack."),
        "step-lay": translate("Rummikub", "Lay {moved} from your rack, to begin a set."),
        "step-add": translate("Rummikub", "Put {moved} from your rack with {base}."),
        "step-join": translate("Rummikub", "Put {moved} with {base}."),
        "step-take": translate("Rummikub", "Take {moved} out of {source}."),
        "step-move": translate("Rummikub", "Take {moved} out of {source}, to go with {base}."),
    }.get(message.code, "")
    still = translate("Rummikub", "That set still has %n tile(s).", None, left)
    return f"{text} {still}" if text and left else text


class RummikubText(GameText):
    """It counts in tiles."""

    few_pieces, big_play = 3, 7

    def levels(self) -> Mapping[str, LevelText]:
        return usual_levels(
            beginner=translate(
                "Rummikub", "Lays sets from its rack, and adds a tile where it plainly fits."
            ),
            casual=translate("Rummikub", "Adds to every set that it can, and uses jokers."),
            skilled=translate("Rummikub", "Rearranges a few sets at a time."),
            master=translate(
                "Rummikub",
                "Lays its own sets, and keeps what fits the table for going out.",
            ),
            expert=translate("Rummikub", "Finds every play, and keeps its jokers until they pay."),
        )

    def manners(self) -> Mapping[str, Manner]:
        return manners()

    def takes_joker(self, before: View, after: View) -> bool:
        return is_joker_freed(before.table, after.table)

    def options(self) -> Mapping[str, OptionText]:
        return {
            "box": OptionText(
                translate("Rummikub", "Box"),
                {
                    106: translate("Rummikub", "106 tiles: the classic"),
                    108: translate("Rummikub", "108 tiles: 4 jokers"),
                    160: translate("Rummikub", "160 tiles: up to 6 players"),
                },
            ),
            "rounds": OptionText(translate("Rummikub", "Rounds")),
            "turn_seconds": OptionText(
                translate("Rummikub", "Time limit"), unit=translate("Rummikub", "s")
            ),
            "opening": OptionText(translate("Rummikub", "Points to open")),
            "opening_sets": OptionText(
                translate("Rummikub", "Open with"),
                {
                    "any": translate("Rummikub", "One or more sets"),
                    "one": translate("Rummikub", "A single set"),
                },
            ),
            "play_on": OptionText(translate("Rummikub", "Use the table on the opening turn")),
            "joker_penalty": OptionText(translate("Rummikub", "Penalty for a joker")),
            "jokers": OptionText(
                translate("Rummikub", "Sets with a joker"),
                {
                    "free": translate("Rummikub", "Free"),
                    "locked": translate("Rummikub", "Locked"),
                },
            ),
            "timeout_tiles": OptionText(translate("Rummikub", "Tiles drawn when time runs out")),
            "target_score": OptionText(
                translate("Rummikub", "End the match at"),
                unit=translate("Rummikub", "points"),
                needs_more="rounds",
            ),
        }

    def labels(self) -> Mapping[str, str]:
        return {
            "end-turn": translate("Rummikub", "End turn"),
            "draw": translate("Rummikub", "Draw a tile"),
            "take-back-and-draw": translate("Rummikub", "Take back and draw"),
            "pass": translate("Rummikub", "Pass"),
            "take-back-and-pass": translate("Rummikub", "Take back and pass"),
            "sort-runs": translate("Rummikub", "Sort 7 8 9"),
            "sort-groups": translate("Rummikub", "Sort 7 7 7"),
            "sort-sets": translate("Rummikub", "My sets"),
            "tidy": translate("Rummikub", "Tidy"),
        }

    def template(self, message: Message) -> str | None:
        if lack := _lack(message):
            return f"{lack}."
        if step := _step(message):
            return step
        count = int(message.data.get("count", 1))
        unfinished = translate("Rummikub", "%n set(s) not finished yet.", None, count)
        return {
            "play-or-draw": translate("Rummikub", "Your turn: play tiles, or draw."),
            "play-or-pass": translate("Rummikub", "The pool is empty: play tiles, or pass."),
            "open": translate(
                "Rummikub", "Your turn: to open, lay sets worth at least {needed} points."
            ),
            "open-with-one": translate(
                "Rummikub", "Your turn: to open, lay one set worth at least {needed} points."
            ),
            "drew": translate("Rummikub", "You drew a tile: {tile}."),
            "needs-one-set": translate(
                "Rummikub", "To open, lay one set worth at least {needed} points."
            ),
            "sets-unfinished": unfinished,
            "sets-wrong": translate("Rummikub", "%n set(s) not right.", None, count),
            "joker-free": translate(
                "Rummikub", "The joker is free: play it again before you end your turn."
            ),
            "can-end": translate("Rummikub", "All is in order: you can end your turn."),
            "confirm-idle": translate(
                "Rummikub",
                "Your play is ready: you can end your turn. To give it up, press again.",
            ),
            "confirm-take-back": translate(
                "Rummikub", "You have laid a set. To take all your tiles back, press again."
            ),
            "is-playing": translate("Curtain", "{name} is playing…"),
            "choose-place": translate(
                "Rummikub", "It fits in several places: click the one you want."
            ),
            "tie": translate("Rummikub", "The highest tile starts. It is a tie: draw again!"),
            "can-win": translate("Rummikub", "You can play all your tiles, and win!"),
            "can-play": translate("Rummikub", "You can play %n tile(s).", None, count),
            "can-play-more": translate("Rummikub", "You can play %n more tile(s).", None, count),
            "can-finish": translate(
                "Rummikub", "You can finish this by moving %n tile(s).", None, count
            ),
            "take-back": translate("Rummikub", "Take back what has a green ring: {tiles}."),
            "nothing-more": translate(
                "Rummikub", "No more of your tiles can go: you can end your turn."
            ),
            "penalty": translate(
                "Rummikub",
                "Time ran out: the table is as it was, and you drew %n tile(s).",
                None,
                count,
            )
            if count
            else translate("Rummikub", "Time ran out: the table is as it was."),
            "no-play": translate("Rummikub", "None of your tiles can be played this turn."),
            "no-opening": translate("Rummikub", "Your tiles make no opening yet."),
            "falls-short": translate(
                "Rummikub", "That plays {size} of the {goal} tiles that can go. Keep looking!"
            ),
            Refusal.BAD_SET: unfinished,
            Refusal.TABLE_TILE_MISSING: translate(
                "Rummikub", "Only the tiles that you played this turn can go back to your rack."
            ),
            Refusal.NOTHING_PLAYED: translate("Rummikub", "Play at least one tile from your rack."),
            Refusal.OPENING_TOO_LOW: translate(
                "Rummikub", "Your opening needs {needed} points, and has {points}."
            ),
            Refusal.OPENING_TOUCHES_TABLE: translate(
                "Rummikub", "You can use the sets on the table from the turn after your opening."
            ),
            Refusal.JOKER_SET_LOCKED: translate(
                "Rummikub",
                "A set with a joker is locked: add to it, or free the joker with a tile from "
                "your rack.",
            ),
        }.get(message.code)

    def facts(self, message: Message) -> Mapping[str, object]:
        if "moved" in message.data:
            parts = (key for key in ("moved", "base", "source") if key in message.data)
            return {key: self._phrase(read_tiles(str(message.data[key]))) for key in parts}
        if "tile" in message.data:
            return {"tile": self.piece(read_tiles(str(message.data["tile"]))[0])}
        if "tiles" in message.data and message.code == "take-back":
            names = map(self.piece, read_tiles(str(message.data["tiles"])))
            return {"tiles": locale().createSeparatedList(list(names))}
        return message.data

    def _phrase(self, tiles: Faces) -> str:
        """A set by its name, or else each of its tiles."""
        if is_set(tiles) and not min(tiles).is_joker:
            return self.group(tiles)
        text = translate("Rummikub", "the {tile}")
        return locale().createSeparatedList([text.format(tile=self.piece(x)) for x in tiles])

    def caption(self, message: Message) -> tuple[str, str]:
        if name := str(message.data.get("name", "")):
            return name, isolated(plain_name(name)[:8])
        return _lack(message), "?" if message.data else "!"

    def piece(self, face: Face | JokerAs) -> str:
        if isinstance(face, JokerAs):
            first, *others = map(self.piece, face.faces)
            for other in others:
                first = translate("Rummikub", "{one} or {other}").format(one=first, other=other)
            return translate("Rummikub", "joker as {tile}").format(tile=first)
        return {
            Colour.BLACK: translate("Rummikub", "black {number}"),
            Colour.RED: translate("Rummikub", "red {number}"),
            Colour.BLUE: translate("Rummikub", "blue {number}"),
            Colour.YELLOW: translate("Rummikub", "yellow {number}"),
            Colour.JOKER: translate("Rummikub", "joker"),
        }[face.colour].format(number=face.number)

    def group(self, faces: Faces) -> str:
        """As a screen reader says it, after "in"."""
        first, start = min(faces), run_start(faces)
        if not is_set(faces) or first.is_joker:
            return translate("Rummikub", "a row of %n tile(s)", None, len(faces))
        if start is None:
            return translate("Rummikub", "the group of {number}s").format(number=first.number)
        text = translate("Rummikub", "the run {first} to {last}")
        return text.format(
            first=self.piece(first._replace(number=start)), last=start + len(faces) - 1
        )

    def tell(self, event: Event, names: Names) -> str:
        match event:
            case Dealt():
                you = translate("Rummikub", "You drew the highest tile, and start.")
                other = translate("Rummikub", "{name} drew the highest tile, and starts.")
            case Played(tiles=tiles, is_opening=True):
                you = translate("Rummikub", "You opened with %n tile(s).", None, len(tiles))
                other = translate("Rummikub", "{name} opened with %n tile(s).", None, len(tiles))
            case Played(tiles=tiles):
                you = translate("Rummikub", "You played %n tile(s).", None, len(tiles))
                other = translate("Rummikub", "{name} played %n tile(s).", None, len(tiles))
            case Drew(count=0, timed_out=True):
                you = translate("Rummikub", "You ran out of time.")
                other = translate("Rummikub", "{name} ran out of time.")
            case Drew(count=count, timed_out=True):
                you = translate("Rummikub", "You ran out of time and drew %n tile(s).", None, count)
                other = translate(
                    "Rummikub", "{name} ran out of time and drew %n tile(s).", None, count
                )
            case Drew(count=0):
                you, other = (
                    translate("Rummikub", "You passed."),
                    translate("Rummikub", "{name} passed."),
                )
            case _:
                you = translate("Rummikub", "You drew a tile.")
                other = translate("Rummikub", "{name} drew a tile.")
        return names.say(event.seat, you, other)

    def tell_all(self, events: Sequence[Event], names: Names) -> str:
        """Those who only drew share a sentence, after the others."""
        drew = [each.seat for each in events if each == Drew(each.seat, 1)]
        if len(drew) < 2:
            return super().tell_all(events, names)
        others = [self.tell(each, names) for each in events if each.seat not in drew]
        text = translate("Rummikub", "{names} each drew a tile.")
        return " ".join([*others, text.format(names=names.together(drew))])

    def seat_status(self, view: View, seat: int, event: Event | None) -> str:
        if not view.opened[seat]:
            return translate("Rummikub", "yet to open")
        match event:
            case Played(tiles=tiles):
                return translate("Rummikub", "played %n tile(s)", None, len(tiles))
            case Drew(timed_out=True):
                return translate("Rummikub", "out of time")
            case Drew(count=count):
                return translate("Rummikub", "drew") if count else translate("Rummikub", "passed")
        return ""

    def pieces_of(self, event: Event) -> Faces:
        return tuple(tile.face for tile in event.tiles) if isinstance(event, Played) else ()

    def largest_play(self, size: int) -> str:
        return translate("Rummikub", "Largest play: {name}, with %n tile(s).", None, size)

    def whose_hand(self, seat: int, names: Names) -> str:
        return names.say(
            seat, translate("Rummikub", "Your rack"), translate("Rummikub", "{name}’s rack")
        )

    def call(self) -> str:
        return translate("Rummikub", "Rummikub!")

    def why_blocked(self) -> str:
        return translate("Rummikub", "The pool is empty and everyone passed: the lowest rack wins.")

    def score(self, points: int) -> str:
        return f"{points:+}".replace("-", "−") if points else "0"


TEXT = RummikubText()
