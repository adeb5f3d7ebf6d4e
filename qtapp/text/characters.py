"""The characters' names, and what is said of a rating."""

from collections.abc import Collection, Sequence

from qtapp.core.opponents import FIRST_RATING
from qtapp.core.players import CHAMELEON
from qtapp.core.strength import Scale
from qtapp.learning.career import FORM_GAMES, Career
from qtapp.text.language import translate
from qtapp.text.numbers import in_halves

_EVEN_GAP = 100


def character_names() -> dict[str, str]:
    """By their portraits."""
    return {
        "chick": translate("Characters", "Pip"),
        "tortoise": translate("Characters", "Shelly"),
        "frog": translate("Characters", "Lily"),
        "bear": translate("Characters", "Bruno"),
        "peacock": translate("Characters", "Azure"),
        "squirrel": translate("Characters", "Hazel"),
        "fox": translate("Characters", "Rusty"),
        "owl": translate("Characters", "Minerva"),
        "dragon": translate("Characters", "Goldie"),
        CHAMELEON: translate("Characters", "Camo"),
    }


def portrait_names() -> dict[str, str]:
    """Those from which a person chooses, as a screen reader says them."""
    return {
        "bunches": translate("Characters", "Red hair in bunches"),
        "cap": translate("Characters", "A red cap"),
        "curls": translate("Characters", "Black curls"),
        "long-hair": translate("Characters", "Long black hair"),
        "fringe": translate("Characters", "A blond fringe"),
        "beard": translate("Characters", "A brown beard"),
        "bun": translate("Characters", "A grey bun and glasses"),
        "moustache": translate("Characters", "A white moustache and glasses"),
    }


def peer_of(scale: Scale, rating: int) -> str:
    """The character whose strength is nearest."""
    return min(scale.characters, key=lambda each: abs(scale.characters[each].rating - rating))


def shown_rating(scale: Scale, rating: int) -> int:
    """It is never shown below the foot of the scale."""
    return max(rating, scale.ratings[0])


def rating_in_words(scale: Scale, rating: int | None) -> str:
    if rating is None:
        return translate("Ratings", "No rating yet")
    text = translate("Ratings", "{rating}, about as strong as {character}")
    peer = character_names()[peer_of(scale, rating)]
    return text.format(rating=shown_rating(scale, rating), character=peer)


def rating_news(scale: Scale, before: int | None, after: int) -> str:
    """With its step, if it has made one."""
    now = shown_rating(scale, after)
    step = now - shown_rating(scale, before or FIRST_RATING)
    return f"{now}\xa0{'▲' if step > 0 else '▼'}\xa0{abs(step)}" if step else str(now)


def beaten_count(beaten: Collection[str], circuit: Sequence[str]) -> str:
    text = translate("Circuit", "{count} of {all} beaten")
    return text.format(count=sum(each in beaten for each in circuit), all=len(circuit))


def strength_beside(rating: int, own: int | None) -> str:
    """How a character compares with a person. Empty until the person has a rating."""
    if own is None:
        return ""
    if abs(rating - own) <= _EVEN_GAP:
        return translate("Circuit", "About as strong as you.")
    if rating > own:
        return translate("Circuit", "Stronger than you, for now.")
    return translate("Circuit", "You are the stronger player.")


def verdict(scale: Scale | None, career: Career) -> tuple[str, str]:
    """How a person plays, and how their last games went."""
    last = career.recent[-FORM_GAMES:]
    if not last:
        return (
            translate("Progress", "No game is finished yet."),
            translate("Progress", "Finish one, and you will see how strong you are."),
        )
    text = translate("Progress", "{wins} won of your last %n game(s).", None, len(last))
    form = text.format(wins=in_halves(sum(0.5 if x.is_tie else x.won for x in last)))
    if not (scale and career.rating):
        return form, ""
    before = [None, *(each.rating for each in career.recent)][-len(last) - 1]
    peer = character_names()[peer_of(scale, career.rating)]
    rating = translate("Ratings", "Your rating: {rating}.")
    return (
        translate("Progress", "You play about as well as {name}.").format(name=peer),
        f"{form} {rating.format(rating=rating_news(scale, before, career.rating))}",
    )
