"""Tells which names of a list are pupils who are in the class already."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from qtapp.core.players import LONGEST_NAME, name_key
from qtapp.sprints.classes import Pupil
from qtapp.sprints.pupil_names import FullName, short_names, split_name


class Doubt(NamedTuple):
    """A pupil who may be one of these names of the list, each given by its place."""

    pupil: Pupil
    places: tuple[int, ...]


class Matching(NamedTuple):
    """`pupils` has, for each name of the list, the pupil as they are to be stored."""

    pupils: list[Pupil]
    doubts: list[Doubt]
    """Until these are answered, their names count as new pupils."""


def fingerprint_of(name: FullName) -> str:
    """Empty unless there is a family name, and more of it than an initial."""
    if len(name.family) < 2 or name.family.endswith("."):
        return ""
    words = sorted(re.findall(r"\w+", name_key(" ".join(name))))
    return hashlib.sha256(" ".join(words).encode(errors="replace")).hexdigest()[:8]


def match_names(
    pupils: Sequence[Pupil], names: Sequence[FullName], answers: Mapping[int, int | None]
) -> Matching:
    """`answers` has, by pupil, the place of their name in the list; None if it is not there."""
    prints, short = list(map(fingerprint_of, names)), short_names(names)
    found = {at: x for x in pupils if (at := answers.get(x.id)) is not None}
    for pupil in (each for each in pupils if each.fingerprint and each.id not in answers):
        same = (at for at, each in enumerate(prints) if each == pupil.fingerprint)
        if (at := next((each for each in same if each not in found), None)) is not None:
            found[at] = pupil
    keys = [FullName(*map(name_key, each)) for each in names]
    possible = {
        pupil: [at for at in _places_of(pupil, keys) if not (pupil.fingerprint and prints[at])]
        for pupil in pupils
        if pupil.id not in answers and pupil not in found.values()
    }
    is_same_list = len(found) + sum(map(bool, possible.values())) > max(1, len(pupils) / 2)
    for pupil, places in possible.items():
        free = [at for at in places if at not in found]
        equal = [at for at in free if name_key(short[at]) == name_key(pupil.name)]
        is_only = len(free) == 1 and sum(free[0] in each for each in possible.values()) == 1
        if equal and (is_same_list or not (prints[equal[0]] or 2 * len(names) <= len(pupils))):
            found[equal[0]] = pupil
        elif is_only and is_same_list:
            found[free[0]] = pupil
    if len(found) > len(pupils) / 2:
        # The list has nearly everybody, so a missing pupil's family name may be spelt otherwise.
        possible = {pupil: _places_of(pupil, keys) for pupil in possible}
    doubts = [
        Doubt(pupil, free_places)
        for pupil, places in possible.items()
        if pupil not in found.values()
        and (free_places := tuple(at for at in places if at not in found))
    ]
    return Matching(_named(pupils, names, found), doubts)


def _places_of(pupil: Pupil, keys: Sequence[FullName]) -> list[int]:
    """Those of the names that the pupil's could be short for."""
    kept = re.sub(r" \d+$", "", name_key(pupil.name))
    places = []
    for at, (first, family) in enumerate(keys):
        if kept == first[:LONGEST_NAME] or kept.startswith(f"{first} "):
            initials, family = kept[len(first) :].strip(" ."), family.rstrip(".")
            if family.startswith(initials) or initials.startswith(family):
                places.append(at)
    return places


def _named(
    pupils: Sequence[Pupil], names: Sequence[FullName], found: Mapping[int, Pupil]
) -> list[Pupil]:
    """A pupil's name grows if it must tell them from a new one. One that was chosen stays."""
    others = [split_name(each.name) for each in pupils if each not in found.values()]
    taken, named = {each.name.casefold() for each in pupils}, []
    for at, (name, short) in enumerate(zip(names, short_names([*names, *others]), strict=False)):
        pupil = found.get(at, Pupil(0, ""))
        stem = pupil.name.rstrip(".")
        is_longer = name_key(short).startswith(name_key(stem)) and len(short) > len(pupil.name)
        grown = stem + short[len(stem) :]
        if not pupil.id or (is_longer and grown.casefold() not in taken):
            numbered = (f"{grown[: LONGEST_NAME - 4]} {number}" for number in count(2))
            free = next(x for x in chain([grown], numbered) if x.casefold() not in taken)
            pupil = pupil._replace(name=free)
            taken.add(free.casefold())
        named.append(pupil._replace(fingerprint=fingerprint_of(name) or pupil.fingerprint))
    return named
