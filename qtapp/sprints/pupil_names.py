"""From whole names to the short ones that are kept."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from qtapp.core.players import LONGEST_NAME, name_key


class FullName(NamedTuple):
    """`family` may be empty."""

    first: str
    family: str = ""


def split_name(text: str, *, is_family_first: bool = False) -> FullName:
    """A comma, or capitals, show the family name. Otherwise the first name is one word.

    >>> {split_name(each).first for each in ("DE LUCA Léa", "De Luca, Léa", "Léa De Luca")}
    {'Léa'}
    """
    family, comma, first = text.partition(",")
    if comma and first.strip():
        return FullName(first.strip(), family.strip())
    words = family.split()
    capitals = [at for at, each in enumerate(words) if _is_in_capitals(each)]
    # A particle, as in "de VILLIERS", goes with the capitals that follow it.
    capitals += [at for at, x in enumerate(words) if x.islower() and at < max(capitals, default=0)]
    if 0 < len(capitals) < len(words):
        first = " ".join(each for at, each in enumerate(words) if at not in capitals)
        return FullName(first, " ".join(words[at] for at in sorted(capitals)))
    if is_family_first:
        words = words[-1:] + words[:-1]
    return FullName(" ".join(words[:1]), " ".join(words[1:]))


def _is_in_capitals(word: str) -> bool:
    """As "ROUX", "d'ARC" and "McLEOD" are. An initial is not."""
    letters = "".join(filter(str.isalpha, word))
    return len(letters) > 1 and letters[-2:].isupper()


def begins_with_family(text: str) -> bool:
    family = split_name(text).family
    return bool(family) and text.startswith(family)


def short_names(names: Sequence[FullName]) -> list[str]:
    """First names, with as much of the family name as tells two apart, or else a number.

    >>> short_names([FullName("LÉA", each) for each in ("MARTIN", "MALO", "ROY")])
    ['Léa Mar.', 'Léa Mal.', 'Léa R.']
    """
    names = [FullName(_cased(first)[:LONGEST_NAME], _cased(family)) for first, family in names]
    families = defaultdict(list)
    for first, family in names:
        families[name_key(first)].append(family.casefold())
    found, seen = [], Counter[str]()
    for first, family in names:
        namesakes = set(families[name_key(first)]) - {family.casefold()}
        name = f"{first} {_initials(family, namesakes)}"[:LONGEST_NAME].strip()
        seen[name.casefold()] += 1
        number = seen[name.casefold()]
        found.append(f"{name[: LONGEST_NAME - 4]} {number}" if number > 1 else name)
    return found


def _cased(name: str) -> str:
    return name.title() if name.isupper() or _is_in_capitals(name) else name


def _initials(family: str, others: set[str]) -> str:
    if not others:
        return ""
    for length in range(1, len(family.rstrip("."))):
        if not any(each.startswith(family[:length].casefold()) for each in others):
            return f"{family[:length].rstrip()}."
    return family
