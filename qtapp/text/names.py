"""What the players are called, in the player's language."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import TypeVar
from unicodedata import bidirectional

from qtapp.core.players import LONGEST_NAME, Player, name_key, plain_name
from qtapp.core.seats import with_seat
from qtapp.text.characters import character_names
from qtapp.text.language import locale, translate

T = TypeVar("T")

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
ISOLATES = _FIRST_STRONG_ISOLATE + _POP_ISOLATE


def isolated(text: str) -> str:
    """Somebody's text on one line, in a form that cannot reorder the sentence around it."""
    text = plain_name(text)
    is_right_to_left = any(bidirectional(each) in ("R", "AL", "AN") for each in text)
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}" if is_right_to_left else text


def display_name(name: str) -> str:
    """A player's name, no longer than one that can be typed."""
    name = plain_name(name)
    return isolated(name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…")


def in_name_order(items: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """As in a dictionary, where É counts as E."""
    return sorted(items, key=lambda item: name_key(name_of(item)))


class Names:
    """The name of each seat. Seats that would have the same one are numbered."""

    def __init__(self, players: Sequence[Player], level_name: Callable[[str], str]) -> None:
        self._level_name = level_name
        humans = [seat for seat, player in enumerate(players) if player.is_human]
        self._you = humans[0] if len(humans) == 1 and not players[humans[0]].name else None
        names = [
            display_name(player.name) or self._default(seat, player)
            for seat, player in enumerate(players)
        ]
        keys = [name.casefold() for name in names]
        self._names = [
            f"{name} {keys[: seat + 1].count(keys[seat])}" if keys.count(keys[seat]) > 1 else name
            for seat, name in enumerate(names)
        ]

    def __getitem__(self, seat: int) -> str:
        return self._names[seat]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def with_you(self, seat: int | None) -> "Names":
        """The same names, but that this seat is spoken to."""
        names = copy(self)
        if seat is not None:
            you = translate("Names", "You")
            names._you, names._names = seat, list(with_seat(tuple(self._names), seat, you))
        return names

    def initial(self, seat: int) -> str:
        """The first letter, or the digit that tells "Player 1" from "Player 2"."""
        name = self[seat].strip(ISOLATES)
        return name[-1] if name[-2:-1] == " " and name[-1].isdigit() else name[:1].upper()

    def together(self, seats: Iterable[int]) -> str:
        return locale().createSeparatedList([self[seat] for seat in seats])

    def say(self, seat: int, to_you: str, of_another: str, **facts: object) -> str:
        """Fill in one of two whole sentences: many languages need a verb of its own for "you"."""
        return (to_you if seat == self._you else of_another).format(name=self[seat], **facts)

    def _default(self, seat: int, player: Player) -> str:
        if seat == self._you:
            return translate("Names", "You")
        if not player.is_computer:
            return translate("Names", "Player {number}").format(number=seat + 1)
        if name := character_names().get(player.portrait):
            return name
        if player.rating:
            return translate("Names", "Robot ({rating})").format(rating=player.rating)
        return self._level_name(player.level)
