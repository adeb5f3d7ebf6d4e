"""The people of a household. A person is an id: a name can change, and two people can share one."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from qtapp.core.players import LONGEST_NAME, Player, name_key
from qtapp.core.setup import Setup


def new_id() -> str:
    """It is random, so that a saved game from another household names nobody in this one."""
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Person:
    """A lone player who gave no name has the empty one. One made without an `id` is new."""

    name: str = ""
    portrait: str = ""
    in_head: bool | None = None
    """Whether they give the result of each step themselves; None until they are asked."""
    id: str = field(default_factory=new_id)

    @classmethod
    def at(cls, player: Player) -> "Person":
        return cls(player.name, player.portrait, id=player.person)

    def seated(self, player: Player) -> Player:
        portrait = self.portrait or player.portrait
        return replace(player, person=self.id, name=self.name, portrait=portrait)


class People:
    """They are given in the order in which they came.

    `successors` has, for each id that is gone, the one that it was merged into; None if erased.
    `old_names` has whom a name stood for before a rename, or in an earlier release.
    """

    def __init__(
        self,
        people: Iterable[Person] = (),
        latest: str = "",
        successors: Mapping[str, str | None] | None = None,
        old_names: Mapping[str, str] | None = None,
    ) -> None:
        self._by_id = {each.id: each for each in people}
        self._successors, self._old_names = successors or {}, old_names or {}
        self.latest = self._by_id.get(latest) or Person()
        """The one who played last, or else a new one."""
        self._labels, seen = {}, Counter[str]()
        for each in self:
            seen[name := each.name.casefold()] += 1
            self._labels[each.id] = each.name + (f" ({seen[name]})" if seen[name] > 1 else "")

    def __iter__(self) -> Iterator[Person]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, key: str) -> Person | None:
        return self._by_id.get(self._successors.get(key, key) or "")

    def is_erased(self, key: str) -> bool:
        return self._successors.get(key, key) is None

    def label(self, person: Person) -> str:
        """The name, with a number if somebody had it first.

        >>> emmas = People([Person("Emma"), Person("emma")])
        >>> [emmas.label(each) for each in emmas]
        ['Emma', 'emma (2)']
        """
        return self._labels.get(person.id, person.name)

    def labelled(self, text: str) -> Person | None:
        """Letter case does not count."""
        return next((x for x in self if self.label(x).casefold() == text.casefold()), None)

    def namesakes(self, name: str) -> list[Person]:
        """Those whom a name may mean, whatever its letter case and accents."""
        return [each for each in self if name_key(each.name) == name_key(name)]

    def known_as(self, name: str) -> Person | None:
        """For where a name is all that there is to go by."""
        return self.labelled(name) or self.get(self._old_names.get(name.casefold(), ""))

    def seated(self, person: Person, player: Player) -> Player:
        """Under their label where it fits, so that a table numbers namesakes as every list does."""
        label = self.label(person)
        is_used = person.name and len(label) <= LONGEST_NAME
        return replace(person.seated(player), name=label if is_used else person.name)

    def refreshed(self, setup: Setup) -> Setup:
        """With each person as they now are: renamed, merged into another, or erased."""

        def now(player: Player) -> Player:
            if self.is_erased(player.person):
                return replace(player, name="", portrait="")
            return self.seated(person, player) if (person := self.get(player.person)) else player

        return replace(setup, players=tuple(map(now, setup.players)))

    def without(self, person: Person, setup: Setup) -> Setup:
        """With no name or portrait in the seats of a person who is being erased."""

        def now(player: Player) -> Player:
            found = self.get(player.person) if player.person else self.known_as(player.name)
            is_theirs = found == person and not player.is_computer and player.name
            return replace(player, name="", portrait="", person=person.id) if is_theirs else player

        return replace(setup, players=tuple(map(now, setup.players)))

    def identified(self, setup: Setup, seats: list[int]) -> Setup:
        """Refreshed, and with a person in each of these seats that has only a name.

        Nobody gets two seats. Of several people, one with no name could be anybody, and gets none.
        """
        players = list(self.refreshed(setup).players)
        is_alone = len(setup.humans + setup.guests) == 1
        for seat in seats:
            player, taken = players[seat], {each.person for each in players}
            if not player.person and (player.name or is_alone):
                known = self.known_as(player.name)
                person = known if known and known.id not in taken else Person(player.name)
                players[seat] = self.seated(person, player)
        return replace(setup, players=tuple(players))
