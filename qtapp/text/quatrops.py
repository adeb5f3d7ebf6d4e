"""Quatr'Opérations' codes, events and cards, in the player's language."""

from collections.abc import Mapping, Sequence

from qtapp.core.display import Message
from qtapp.games.quatrops.calculation import Refusal
from qtapp.games.quatrops.cards import ANY_VALUES, Sign, Step
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor.display import DRAW, HAND, LINE, TARGET
from qtapp.games.quatrops.notation import read_steps
from qtapp.games.quatrops.rules import ALL_SIGNS, FULL_HAND, PLUS_AND_MINUS, Reward, Rules
from qtapp.games.quatrops.state import Dealt, Event, Passed, Played, Redrew, View
from qtapp.games.quatrops.sums import Sum, figure_names, sums
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.text.numbers import operation_sign, signed
from qtapp.text.quatrops_manners import manners
from qtapp.text.shared import GameText, LevelText, Manner, OptionText, usual_levels


def zone_titles() -> dict[str, str]:
    return {
        DRAW: translate("Quatrops", "The draw"),
        LINE: translate("Quatrops", "Your calculation"),
        TARGET: translate("Quatrops", "Number to reach"),
        HAND: translate("Quatrops", "Your cards"),
    }


def operation(step: Step) -> str:
    return f"{operation_sign(step.operation.sign)}{step.value or ''}"


def sum_text(number: int, step: Step, result: int | None = None) -> str:
    """One step, as `7 + 2` or `7 + 2 = 9`, which is never broken between two lines."""
    parts = [signed(number), operation_sign(step.operation.sign), str(step.value)]
    return "\xa0".join(parts if result is None else [*parts, "=", signed(result)])


def question_text(asked: Sum, entry: str) -> str:
    """The sum with the answer that is being typed, as `7 + 2 = ?`."""
    return f"{sum_text(asked.number, asked.step)}\xa0=\xa0{entry.replace('-', '−') or '?'}"


def reward_text(which: Reward) -> str:
    return {
        Reward.TAKE_A_CARD: translate("Quatrops", "1 or 2 operations · take a card"),
        Reward.NO_CARD: translate("Quatrops", "3 operations · no card to take"),
        Reward.NEXT_MISSES_TURN: translate("Quatrops", "4 operations · next player misses a turn"),
    }[which]


def briefly(failure: str) -> str:
    """What to write under a step that cannot be done."""
    texts: dict[str, str] = {
        Refusal.NOT_WHOLE: translate("Quatrops", "not whole"),
        Refusal.NEGATIVE: translate("Quatrops", "below zero"),
    }
    return texts.get(failure, "")


def skipped(seat: int, names: Names) -> str:
    return names.say(
        seat,
        translate("Quatrops", "You miss a turn."),
        translate("Quatrops", "{name} misses a turn."),
    )


def _tell_play(event: Played, names: Names) -> str:
    if Reward.of(len(event.steps)) is Reward.TAKE_A_CARD:
        you = translate("Quatrops", "You made {target} from {card} ({steps}), and took a card.")
        other = translate(
            "Quatrops", "{name} made {target} from {card} ({steps}), and took a card."
        )
    else:
        you = translate("Quatrops", "You made {target} from {card} ({steps}).")
        other = translate("Quatrops", "{name} made {target} from {card} ({steps}).")
    steps = ", ".join(map(operation, event.steps))
    text = names.say(
        event.seat, you, other, target=event.target, card=event.card.number, steps=steps
    )
    return text if event.skipped is None else f"{text} {skipped(event.skipped, names)}"


class QuatropsText(GameText):
    """It counts in operations."""

    separator = "\n"
    few_pieces = 1

    def levels(self) -> Mapping[str, LevelText]:
        return usual_levels(
            beginner=translate(
                "Quatrops", "Finds short sums and small products, and seldom 4 operations."
            ),
            casual=translate(
                "Quatrops", "Knows the first times tables, and often finds 3 operations."
            ),
            skilled=translate("Quatrops", "Usually finds 3 operations, and sometimes 4."),
            expert=translate("Quatrops", "Misses little, even with 4 operations."),
            master=translate("Quatrops", "Finds every calculation, and plays the odds."),
        )

    def manners(self) -> Mapping[str, Manner]:
        return manners()

    def options(self) -> Mapping[str, OptionText]:
        return {
            "numbers": OptionText(
                translate("Quatrops", "Number cards"),
                {
                    "1-26": translate("Quatrops", "1 to 26"),
                    "1-13": translate("Quatrops", "1 to 13, twice: easier"),
                },
                other=translate("Quatrops", "Those of my own box"),
                other_help=translate(
                    "Quatrops", "Type 26 numbers from 0 to 99, with spaces between."
                ),
            ),
            "operations": OptionText(
                translate("Quatrops", "Operations"),
                {
                    ALL_SIGNS: translate("Quatrops", "All four"),
                    PLUS_AND_MINUS: translate("Quatrops", "Only + and −"),
                },
            ),
            "rounds": OptionText(translate("Quatrops", "Rounds")),
            "negatives": OptionText(translate("Quatrops", "Allow results below zero")),
            "hand": OptionText(
                translate("Quatrops", "Cards to start with"),
                {
                    count: translate("Quatrops", "%n card(s)", None, count)
                    for count in range(FULL_HAND, 0, -1)
                },
            ),
        }

    def labels(self) -> Mapping[str, str]:
        return {
            "play": translate("Quatrops", "Play"),
            "pass": translate("Quatrops", "Pass"),
            "keep": translate("Quatrops", "Keep this draw"),
            "new-draw": translate("Quatrops", "New draw"),
            "erase": translate("Quatrops", "Erase"),
            "answer": translate("Quatrops", "OK"),
            "tell": translate("Quatrops", "Tell me"),
            "minus": "−",
            **{digit: digit for digit in "0123456789"},
        }

    def template(self, message: Message) -> str | None:
        count = int(message.data.get("count", 1))
        return {
            "make-target": translate(
                "Quatrops", "Your turn: make {target} with one of your cards and the operations."
            ),
            "keep-or-redraw": translate(
                "Quatrops", "Your turn: keep this draw, or ask for a new one?"
            ),
            "no-card": translate("Quatrops", "Put one of your cards at the start of the line."),
            "stays-on-table": translate(
                "Quatrops", "That is the number to reach. It stays where it is."
            ),
            "question": translate("Quatrops", "What is {sum}?"),
            "wrong": translate("Quatrops", "No, it is not {given}."),
            "try-again": translate("Quatrops", "Try again!"),
            "right": translate("Quatrops", "Well done! {sum}."),
            "told": "{sum}.",
            "count-on": translate(
                "Quatrops", "Start at {number} on the line, and count on {value}."
            ),
            "count-back": translate(
                "Quatrops", "Start at {number} on the line, and count back {value}."
            ),
            "missing-factor": translate("Quatrops", "Which number, times {value}, makes {number}?"),
            "so-many-times": translate("Quatrops", "Take {number}, {value} times."),
            "tens-and-units": translate(
                "Quatrops", "Work out {tens} × {value} and {units} × {value}, and add them."
            ),
            "whole-tens": translate(
                "Quatrops", "Work out {tens} × {value}. That is how many tens."
            ),
            "repeated": translate("Quatrops", "It is the same as {terms}."),
            "two-parts": translate(
                "Quatrops", "Work out {number} × {half} and {number} × {rest}, and add them."
            ),
            "can-play-better": translate(
                "Quatrops", "There is a better play, with %n operation(s).", None, count
            ),
            "step-card": translate("Quatrops", "Begin with your {card}."),
            "step-operation": translate("Quatrops", "Now use {operation}."),
            "step-sum": translate("Quatrops", "Now use {operation}. That gives {sum}."),
            "no-better": translate("Quatrops", "Nothing is better: you can play!"),
            "can-end": translate("Quatrops", "That makes {target}. You can play!"),
            "too-short-to-win": translate(
                "Quatrops", "Right! But to win, your last card needs 3 or 4 operations."
            ),
            "typing": "{typed}…",
            "no-such-card": translate("Quatrops", "You have no {typed}."),
            "brackets": translate(
                "Quatrops", "A calculation goes from left to right. Brackets cannot change that."
            ),
            "not-drawn": translate("Quatrops", "That operation is not in the draw."),
            "draw-has": translate("Quatrops", "This draw has {operation}."),
            "plays-card": translate("Quatrops", "{name} plays the {card}."),
            "working": "{sums}",
            "can-play": translate("Quatrops", "There is a play with %n operation(s).", None, count),
            "try-new-draw": translate(
                "Quatrops", "Nothing works with this draw: ask for a new one."
            ),
            "no-play": translate("Quatrops", "Nothing works with this draw: you have to pass."),
            "falls-short": translate(
                "Quatrops", "That is right, with {size} of the {goal} operations. Now use more!"
            ),
            Refusal.NO_OPERATION: translate("Quatrops", "Now add operations from the draw."),
            Refusal.JOKER_VALUE: translate("Quatrops", "Choose the joker’s value."),
            Refusal.NOT_WHOLE: translate(
                "Quatrops", "{sum} does not make a whole number. Try another order!"
            ),
            Refusal.NEGATIVE: translate(
                "Quatrops", "{sum} would go below zero. Try another order!"
            ),
            Refusal.WRONG_RESULT: translate(
                "Quatrops", "That makes {result}, and you need {target}."
            ),
        }.get(message.code)

    def facts(self, message: Message) -> Mapping[str, object]:
        data = message.data
        facts = {key: signed(each) if isinstance(each, int) else each for key, each in data.items()}
        if "sums" in data:
            written = (each.split() for each in str(data["sums"]).split(",") if each)
            texts = (
                sum_text(int(a), read_steps(step, ANY_VALUES)[0], int(b)) for a, step, b in written
            )
            facts["sums"] = ",    ".join(texts)
        if "operation" in data:
            (step,) = read_steps(str(data["operation"]), ANY_VALUES)
            result = int(data["result"]) if "result" in data else None
            facts["operation"] = operation(step)
            facts["sum"] = sum_text(int(data.get("number", 0)), step, result)
        return facts

    def piece(self, face: int | Step | str) -> str:
        if isinstance(face, str):
            return translate("Quatrops", "a card, face down")
        if isinstance(face, int):
            return str(face)
        if face.operation.is_joker:
            return translate("Quatrops", "joker {operation}").format(operation=operation(face))
        return operation(face)

    def tell(self, event: Event, names: Names) -> str:
        match event:
            case Dealt():
                you = translate("Quatrops", "You start.")
                return names.say(event.seat, you, translate("Quatrops", "{name} starts."))
            case Played():
                return _tell_play(event, names)
            case Passed(new_number=new):
                you = translate("Quatrops", "You passed.")
                passed = names.say(event.seat, you, translate("Quatrops", "{name} passed."))
                turned = translate("Quatrops", "Nobody could play, so the number is now {number}.")
                return passed if new is None else f"{passed} {turned.format(number=new)}"
        you = translate("Quatrops", "You asked for a new draw.")
        return names.say(event.seat, you, translate("Quatrops", "{name} asked for a new draw."))

    def tell_all(self, events: Sequence[Event], names: Names) -> str:
        """Only the last calculation is told in full, and a new draw only if nothing followed it."""
        text = translate("Quatrops", "{name} played the {card}.")
        earlier = (
            text.format(name=names[each.seat], card=each.card.number)
            if isinstance(each, Played)
            else self.tell(each, names)
            for each in events[:-1]
            if not isinstance(each, Redrew)
        )
        return " ".join([*earlier, self.tell(events[-1], names)])

    def seat_status(self, view: View, seat: int, event: Event | None) -> str:
        if isinstance(view.last, Played) and view.last.skipped == seat:
            return translate("Quatrops", "misses a turn")
        match event:
            case Played(steps=steps):
                return translate("Quatrops", "%n operation(s)", None, len(steps))
            case Passed():
                return translate("Quatrops", "passed")
            case Redrew():
                return translate("Quatrops", "new draw")
        return ""

    def largest_play(self, size: int) -> str:
        return translate(
            "Quatrops", "Longest calculation: {name}, with %n operation(s).", None, size
        )

    def own_story(self, name: str, events: Sequence[Event], figures: Mapping[str, int]) -> str:
        facts = []
        asked, slips = (
            sum(figures.get(figure_names(sign)[at], 0) for sign in Sign) for at in (0, 1)
        )
        if asked:
            text = translate(
                "Quatrops", "%n sum(s) of {asked} right first time", None, asked - slips
            )
            facts.append(text.format(asked=asked))
        plays = [each for each in events if isinstance(each, Played)]
        if best := max(plays, key=self.size_of, default=None):
            steps = sums(Line(best.card, best.steps), Rules(negatives=True))
            text = translate("Quatrops", "the best calculation was {sums}")
            facts.append(text.format(sums=", ".join(sum_text(*each) for each in steps)))
        return f"{name} — {' · '.join(facts)}" if facts else ""

    def pieces_of(self, event: Event) -> Sequence[int | Step]:
        return (event.card.number, *event.steps) if isinstance(event, Played) else ()

    def size_of(self, event: Event) -> int:
        return len(event.steps) if isinstance(event, Played) else 0

    def why_blocked(self) -> str:
        return translate("Quatrops", "Nobody could play any more: the fewest cards win.")

    def total_heading(self, rounds: int) -> str:
        return translate("Quatrops", "Rounds won")


TEXT = QuatropsText()
