"""Who a seat's word stands for, which bot plays for them, and how strong it is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from qtapp.core.errors import BadInput, in_field, quoted
from qtapp.core.game import AnyGame
from qtapp.core.limit import Limit
from qtapp.core.options import whole_number
from qtapp.core.players import ADAPTIVE, CHAMELEON, CHARACTERS, GUEST, HUMAN, Player
from qtapp.core.strength import AnyBot, Character

FIRST_RATING = 800
"""What an adaptive player takes a newcomer for."""


def read_player(
    game: AnyGame, word: str, others: Iterable[str] = (HUMAN, GUEST, ADAPTIVE)
) -> Player:
    """A level, a rating, a character, or one of the `others`. Raises `BadInput`."""
    scale = game.scale
    words = [*(each for each in others if scale or each != ADAPTIVE), *game.levels]
    if scale and word == ADAPTIVE and word in words:
        return at_rating(game, Player(portrait=CHAMELEON), FIRST_RATING)
    if word in words:
        return Player(word)
    for portrait, character in scale.characters.items() if scale else ():
        if word in (portrait, character.word or portrait):
            if scale and character.rating in scale.ratings:
                return at_rating(game, Player(portrait=portrait), character.rating)
            return Player(list(game.levels)[-1], portrait=portrait)
    if scale and (rating := whole_number(word)) is not None:
        return at_rating(game, Player(), rating)
    if scale:
        words += [*scale.characters, f"or a rating from {scale.ratings[0]} to {scale.ratings[-1]}"]
    raise BadInput(f"unknown seat {quoted(word)}; use {', '.join(words)}", in_field("seats"))


def at_rating(game: AnyGame, player: Player, rating: int) -> Player:
    """The player, as a computer of that strength. Raises `BadInput`."""
    if game.scale is None:
        raise BadInput(f"{game.name} has no ratings", in_field("seats"))
    return replace(player, level=game.scale.level_near(game.scale.check(rating)), rating=rating)


def usual_opponent(game: AnyGame) -> str:
    return ADAPTIVE if game.scale else next(iter(game.levels))


def stand_in(game: AnyGame) -> Player:
    """Who plays for a guest: the middle level, which neither throws their game nor wins it."""
    return Player(list(game.levels)[len(game.levels) // 2])


def word_of(player: Player) -> str:
    """What `read_player` takes."""
    if not (player.is_computer and (player.rating or player.portrait in CHARACTERS)):
        return player.level
    return ADAPTIVE if player.is_adaptive else player.portrait or str(player.rating)


def character_of(game: AnyGame, player: Player) -> Character | None:
    return game.scale.characters.get(player.portrait) if game.scale and player.is_computer else None


def bot_of(game: AnyGame, player: Player) -> AnyBot | None:
    if character := character_of(game, player):
        return character.bot
    if game.scale and player.is_computer and player.rating:
        return game.scale.bot(player.rating)
    return game.levels.get(player.level)


def rating_of(game: AnyGame, player: Player) -> int:
    """0 for a person, or in a game with no scale."""
    if not (game.scale and player.is_computer):
        return 0
    character = character_of(game, player)
    return player.rating or (character.rating if character else game.scale.levels[player.level])


@dataclass(frozen=True)
class BotTurn:
    """The search for a computer player's move. It can be sent to another process."""

    game: AnyGame
    player: Player
    view: object
    source: Random

    def __call__(self, limit: Limit) -> object:
        bot = bot_of(self.game, self.player)
        return bot and bot(self.view, self.source, limit)
