"""The words, in French and English, by which a list's headings, titles and totals are known."""

import re
import unicodedata
from enum import Enum, auto


class Heading(Enum):
    """What a column holds."""

    FIRST = auto()
    FAMILY = auto()
    NAME = auto()
    """Either of those, or both: the other columns decide."""
    WHOLE = auto()
    FAMILY_THEN_FIRST = auto()


_HEADINGS = {
    spelling: heading
    for heading, spellings in {
        Heading.FIRST: "prenom firstname givenname forename first christianname",
        Heading.FAMILY: "nomfamille nomnaissance patronyme lastname familyname surname last",
        Heading.NAME: "nom name",
        Heading.WHOLE: "nomcomplet fullname prenomnom firstnamelastname firstlastname identite",
        Heading.FAMILY_THEN_FIRST: "nomprenom lastnamefirstname lastfirstname surnameforename",
    }.items()
    for spelling in spellings.split()
}
_PUPILS = {"eleve", "enfant", "pupil", "student", "child", "children"}
_FILLERS = {"de", "du", "l", "d", "et", "and", "of", "usage", "usuel", "premier", "er", "legal"}
_TITLE = re.compile(
    r"\b(classe?|liste?|ecole|school|annee|year|grade|export\w*|rapport|report|cp|ce\d|cm\d|\d{4})\b"
)
_TOTAL = re.compile(r"(total|totaux|effectifs?|nombre)\b|\d+ (eleves|pupils|students)$|page \d")


def _folded(text: str) -> str:
    return (
        unicodedata.normalize("NFKD", text.replace("’", " "))
        .encode("ascii", "ignore")
        .decode()
        .lower()
    )


def heading_of(cell: str) -> Heading | None:
    """None for any other column, such as a parent's name.

    >>> [heading_of(each) for each in ("Prénom(s) de l’élève", "Nom du responsable")]
    [<Heading.FIRST: 1>, None]
    """
    if is_total(cell):
        return None
    words = [each.removesuffix("s") for each in re.findall("[a-z]+", _folded(cell))]
    key = "".join(each for each in words if each not in _PUPILS | _FILLERS)
    if not key and _PUPILS.intersection(words) and not re.search(r"\d", cell):
        return Heading.WHOLE
    return _HEADINGS.get(key) if key != "name" or not re.search(r"\d", cell) else None


def is_title(line: str) -> bool:
    return bool(_TITLE.search(_folded(line)))


def is_total(line: str) -> bool:
    return bool(_TOTAL.match(_folded(line)))
