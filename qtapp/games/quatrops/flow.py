"""How a round is dealt, how each move changes it, and what each seat sees of it."""

from dataclasses import replace
from itertools import islice

from qtapp.core.chance import Chance
from qtapp.core.errors import IllegalMove, Reason
from qtapp.core.seats import with_seat
from qtapp.core.standing import Outcome
from qtapp.games.quatrops.calculation import Refusal, faults
from qtapp.games.quatrops.cards import Card, Sign, pile
from qtapp.games.quatrops.rules import (
    CIRCUITS_BEFORE_END,
    CIRCUITS_BEFORE_NEW_NUMBER,
    Reward,
    Rules,
)
from qtapp.games.quatrops.state import (
    Dealt,
    Move,
    NewDraw,
    Pass,
    Passed,
    Play,
    Played,
    Redrew,
    State,
    View,
)


def deal(rules: Rules, players: int, chance: Chance) -> State:
    ids = chance.fork("ids").shuffled(range(len(rules.numbers)))
    cards = map(Card, chance.fork("numbers").shuffled(rules.numbers), ids)
    hands = tuple(tuple(islice(cards, rules.hand_of(seat))) for seat in range(players))
    top = next(cards)
    first = chance.fork("start").below(players)
    return State(
        rules=rules,
        hands=hands,
        stock=tuple(cards),
        top=top,
        under=(),
        piles=tuple(
            chance.fork("pile", sign).shuffled(pile(sign)) for sign in map(Sign, rules.operations)
        ),
        turn=first,
        last=Dealt(first),
        chance=chance.fork("later"),
    )


def apply(state: State, move: Move) -> State:
    match move:
        case Play():
            return _play(state, move)
        case Pass():
            return _pass(state)
        case NewDraw():
            if not _may_redraw(state):
                raise IllegalMove.because(Refusal.DRAW_IS_FINAL)
            return replace(_new_draw(state), last=Redrew(state.turn))


def _may_redraw(state: State) -> bool:
    return isinstance(state.last, Passed) and state.outcome is None


def _play(state: State, move: Play) -> State:
    seat, players, target = state.turn, len(state.hands), state.top.number
    reasons = faults(move.card.number, move.steps, state.draw, target, state.rules)
    if move.card not in state.hands[seat]:
        reasons.insert(0, Reason(Refusal.CARD_NOT_IN_HAND, {"number": move.card.number}))
    if reasons:
        raise IllegalMove(reasons)

    hand = tuple(card for card in state.hands[seat] if card != move.card)
    state = replace(state, top=move.card, under=(*state.under, state.top), passes=0)
    reward = Reward.of(len(move.steps))
    if reward is Reward.TAKE_A_CARD:
        state = _restocked(state)
        hand, state = (*hand, state.stock[0]), replace(state, stock=state.stock[1:])
    skipped = (seat + 1) % players if hand and reward is Reward.NEXT_MISSES_TURN else None
    state = replace(
        state,
        hands=with_seat(state.hands, seat, hand),
        last=Played(seat, move.card, move.steps, target, skipped),
    )
    if not hand:
        return _ended(state)
    return replace(_new_draw(state), turn=(seat + (1 if skipped is None else 2)) % players)


def _pass(state: State) -> State:
    seat, players = state.turn, len(state.hands)
    state = replace(state, passes=state.passes + 1, last=Passed(seat))
    if state.passes == CIRCUITS_BEFORE_END * players:
        return _ended(state)
    if state.passes % (CIRCUITS_BEFORE_NEW_NUMBER * players) == 0 and (state.stock or state.under):
        state = _restocked(state)
        state = replace(
            state,
            top=state.stock[0],
            stock=state.stock[1:],
            under=(*state.under, state.top),
            last=Passed(seat, state.stock[0].number),
        )
    return replace(state, turn=(seat + 1) % players)


def _ended(state: State) -> State:
    """The fewest cards win: none at all, unless the round is blocked."""
    fewest = min(map(len, state.hands))
    scores = tuple(1 if len(hand) == fewest else 0 for hand in state.hands)
    winners = tuple(seat for seat, won in enumerate(scores) if won)
    return replace(state, outcome=Outcome(scores, winners, blocked=fewest > 0))


def _restocked(state: State) -> State:
    if state.stock:
        return state
    stock = state.chance.fork("stock", state.shuffles).shuffled(state.under)
    return replace(state, stock=stock, under=(), shuffles=state.shuffles + 1)


def _new_draw(state: State) -> State:
    drawn, signs = state.rules.cards_a_pile, map(Sign, state.rules.operations)
    if len(state.piles[0]) >= 2 * drawn:
        return replace(state, piles=tuple(cards[drawn:] for cards in state.piles))
    piles = tuple(state.chance.fork(sign, state.shuffles).shuffled(pile(sign)) for sign in signs)
    return replace(state, piles=piles, shuffles=state.shuffles + 1)


def view(state: State, seat: int | None) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        counts=tuple(map(len, state.hands)),
        stock=len(state.stock),
        top=state.top,
        draw=state.draw,
        may_redraw=_may_redraw(state),
        turn=state.turn,
        last=state.last,
        outcome=state.outcome,
        revealed=state.hands if state.outcome else (),
    )
