"""Quatr'Opérations over a network. A card is its number and its id; a step is `[":J", 2]`."""

from functools import partial

from qtapp.core.codec import Codec, require
from qtapp.core.layout import Layout
from qtapp.core.wire import Wire, without_unused
from qtapp.games.quatrops.cards import (
    ANY_VALUES,
    DECK_SIZE,
    NUMBERS,
    VALUES,
    Cards,
    Operation,
    Steps,
)
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.notation import read_steps
from qtapp.games.quatrops.rules import FULL_HAND, LATER_OPTIONS, Rules, read_rules
from qtapp.games.quatrops.state import Event, Move, Played, View


def _read_operation(text: str) -> Operation:
    (step,) = read_steps(text, ANY_VALUES)
    return step.operation


def _check_cards(cards: Cards) -> None:
    ids = {card.id for card in cards if card.number in NUMBERS}
    require(len(ids.intersection(range(DECK_SIZE))) == len(cards), "card")


def _are_valid(steps: Steps, joker_values: range = VALUES) -> bool:
    return len({step.operation for step in steps}) == len(steps) and all(
        value in ((None, *joker_values) if operation.is_joker else (operation.value,))
        for operation, value in steps
    )


def is_valid_line(line: Line, view: View) -> bool:
    """Whether its steps are operations of the draw, each used once.

    A joker may have a value that was typed and is not allowed: the line then says so.
    """
    return _are_valid(line.steps, NUMBERS) and set(line.operations) <= set(view.draw)


def check_view(view: View, _layout: Layout) -> None:
    require(len(view.revealed) in (0, len(view.counts)), "seats")
    require(view.seat is not None and len(view.hand) == view.counts[view.seat], "hand")
    require(max(view.counts) <= FULL_HAND and 0 <= view.stock < DECK_SIZE, "count of cards")
    require(tuple(each.sign for each in view.draw) == view.rules.drawn_signs, "draw")
    require(len(set(view.draw)) == len(view.draw), "draw")
    require(all(each.value in (None, *VALUES) for each in view.draw), "draw")
    _check_cards((view.top, *view.hand))
    _check_cards(sum(view.revealed, ()))


def check_event(event: Event, seats: range) -> None:
    if isinstance(event, Played):
        require(event.skipped is None or event.skipped in seats, "seat")
        _check_cards((event.card,))
        is_in_box = all(step.value in VALUES for step in event.steps)
        require(is_in_box and _are_valid(event.steps), "calculation")


def check_draft(draft: Line, layout: Layout, view: View) -> None:
    require(is_valid_line(draft, view) and not layout, "calculation")
    if draft.card and view.seat == view.turn:
        require(draft.card in view.hand, "card")
    elif draft.card:
        _check_cards((draft.card, view.top, *view.hand))


_codec = Codec(for_network=True)
_codec.spell(Operation, _read_operation)
_codec.read_with(Rules, read_rules)
_codec.write_with(Rules, partial(without_unused, later=LATER_OPTIONS))
_codec.tag(Event, Move)
WIRE = Wire(
    _codec, View, Event, Move, Line, check_view, check_event, check_draft, Line.as_others_see_it
)
