"""The words, in French and English, by which a list's headings, titles and totals are known."""

import re
import unicodedata
from enum import Enum, auto


class Heading(Enum):
    """What a column holds."""

    FIRST = auto()
    FAMILY = auto()
    USED = auto()
    """The family name in use, where it is not that of birth."""
    NAME = auto()
    """A first name, a family name or both: the other columns decide."""
    WHOLE = auto()
    FAMILY_THEN_FIRST = auto()
    ROLE = auto()


_HEADINGS = {
    spelling: heading
    for heading, spellings in {
        Heading.FIRST: "prenom firstname givenname forename first christianname prenomusage",
        Heading.FAMILY: "nomfamille nomnaissance patronyme lastname familyname surname last",
        Heading.USED: "nomusage preferredsurname preferredlastname",
        Heading.NAME: "nom name",
        Heading.WHOLE: "nomcomplet fullname prenomnom firstnamelastname firstlastname identite",
        Heading.FAMILY_THEN_FIRST: "nomprenom lastnamefirstname lastfirstname surnameforename",
        Heading.ROLE: "role profil fonction statut usertype",
    }.items()
    for spelling in spellings.split()
}
_PUPILS = {"eleve", "enfant", "pupil", "student", "child", "children"}
_FILLERS = {"de", "du", "l", "d", "et", "and", "of", "usuel", "premier", "er", "legal"}
_FAMILY_NAMES = {"child", "children", "enfant", "first", "last"}
"""Headings that somebody may be called."""
_TITLE = re.compile(
    r"^(classe?|liste?|ecole|school|annee|year|grade|export\w*|rapport|report|groupe?|niveau)\b"
    r"|\b(school|academy|class|list|classe)$|\b(cp|gs|ce ?\d|cm ?\d|\d{4})\b|^(\d+(e|eme)|y\d)\b"
)
_TOTAL = re.compile(
    r"(total|totaux|effectifs?|nombre)( |$)|page \d"
    r"|\d+ (eleves?|pupils?|students?|filles?|garcons?)\b"
)
_ADULT = re.compile(
    r"\b(enseignante?|professeure?|maitresse|directeur|directrice|teacher|staff|administrator"
    r"|aide|aesh|atsem|parent|guardian|responsable|relative|proctor)s?\b"
)
_ADULTS_TITLE = re.compile(r"(mme|mlle|madame|monsieur|mrs?|ms|miss)\b|m\. ")
_BOOKKEEPING = re.compile(
    r"date|(max(imum)? )?points?( possibles?)?|moyenne.*|(class )?average|coefficient|bareme"
    r"|student,? test|test,? student|(filles|garcons|girls|boys)( \d+)?|signature"
)


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return plain.encode("ascii", "ignore").decode().lower()


def heading_of(cell: str) -> Heading | None:
    """None for any other column, such as a parent's name.

    >>> [heading_of(each) for each in ("Prénom(s) de l’élève", "Nom du responsable", "CHILDS")]
    [<Heading.FIRST: 1>, None, None]
    """
    text = _folded(cell)
    words = [each.removesuffix("s") for each in re.findall("[a-z]+", text)]
    key = "".join(each for each in words if each not in _PUPILS | _FILLERS)
    if re.fullmatch(r"(eleve|enfant|pupil|student)\(?s?\)?|child(ren)?", text.strip(" :")):
        return Heading.WHOLE
    is_numbered = key == "name" and re.search(r"\d", text)
    return None if is_numbered or is_total(cell) else _HEADINGS.get(key)


def may_be_a_name(heading: str) -> bool:
    return _folded(heading) in _FAMILY_NAMES


def is_total(text: str) -> bool:
    """A pupil whose family name is "NOMBRE" is none."""
    first, *others = text.split() or [""]
    is_a_name = first.isupper() and others and all(map(str.istitle, others))
    return bool(_TOTAL.match(_folded(text))) and not is_a_name


def is_adult(text: str) -> bool:
    """Whether a role or a heading is that of a teacher or a parent."""
    return bool(_ADULT.search(_folded(text)))


def is_remark(text: str) -> bool:
    """Whether a cell that should hold a pupil holds a title, a total, a date or an adult."""
    folded = _folded(text)
    return bool(
        re.search(r":|@|\d/\d", text)
        or _TITLE.search(re.sub(r"(?<=\w) \(.*\)$", "", folded))
        or _ADULTS_TITLE.match(folded)
        or _BOOKKEEPING.fullmatch(folded)
        or is_total(text)
        or (_ADULT.match(folded) and not text.split()[0].isupper())
    )
