"""Moves as the lines of a saved game, and a half-built line as JSON."""

from qtapp.core.errors import BadInput, quoted
from qtapp.core.fields import whole_rows
from qtapp.games.quatrops.cards import VALUES, Card
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.notation import read_play, write_play
from qtapp.games.quatrops.state import Move, NewDraw, Pass, Play, View

_PLAIN: dict[str, Move] = {"pass": Pass(), "new-draw": NewDraw()}


def _twins(view: View, number: int) -> list[Card]:
    return [card for card in view.hand if card.number == number]


def write_move(view: View, move: Move) -> str:
    """A `#2` at the end says that it was the second such card of the hand."""
    if not isinstance(move, Play):
        return next(word for word, plain in _PLAIN.items() if plain == move)
    place = _twins(view, move.card.number).index(move.card)
    return f"play {write_play(move.card.number, move.steps)}" + f" #{place + 1}" * bool(place)


def read_move(view: View, text: str) -> Move:
    word, _, rest = text.strip().partition(" ")
    if word in _PLAIN and not rest:
        return _PLAIN[word]
    if word != "play":
        raise BadInput(f"unknown move {quoted(text)}")
    play, _, place = rest.partition("#")
    number, steps = read_play(play)
    twins = {str(at): card for at, card in enumerate(_twins(view, number), 1)}
    return Play(twins.get(place or "1", Card(number, -1)), steps)


def write_line(line: Line, view: View) -> list[list[int]]:
    """The card's id, if there is one, and then each operation's pile and value (0 for none)."""
    steps = ([view.draw.index(step.operation), step.value or 0] for step in line.steps)
    return [[line.card.id] if line.card else [], *steps]


def read_line(kept: object, view: View) -> Line:
    card, *steps = whole_rows(kept) or [[]]
    line = Line(next((each for each in view.hand if [each.id] == card), None))
    for pile, value in (
        step for step in steps if len(step) == 2 and step[0] in range(len(view.draw))
    ):
        line = line.with_operation(view.draw[pile], len(view.draw))
        if view.draw[pile].is_joker and value in VALUES:
            line = line.with_value(view.draw[pile], value)
    return line
