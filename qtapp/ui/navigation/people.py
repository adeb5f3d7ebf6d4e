"""What the players' records bring to a new table, and what they keep of it."""

from dataclasses import replace

from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.learning.progress import Profile, Progress
from qtapp.storage.progress_store import change_progress
from qtapp.ui.screens.parts.player_chooser import load_progress


def keep_choices(setup: Setup, *, has_arithmetic: bool) -> None:
    """Each person's portrait, and whether they work in their head. A lone one needs no name."""
    people = [each for each in setup.players if not each.is_computer]
    chosen = {
        each.name: Profile(portrait=each.portrait, in_head=each.in_head if has_arithmetic else None)
        for each in people
        if (each.name or len(people) == 1) and (each.portrait or has_arithmetic)
    }

    def with_choices(progress: Progress) -> Progress:
        for name, profile in chosen.items():
            progress = progress.adding(name, profile)
        return progress

    if chosen:
        change_progress(with_choices)


def as_people_play(setup: Setup) -> Setup:
    """Each works in their head as they last chose. One who has never said is offered it."""
    progress, people = load_progress()[0], [each for each in setup.players if not each.is_computer]

    def choice(player: Player) -> Player:
        if player.is_computer or not (player.name or len(people) == 1):
            return player
        return replace(player, in_head=progress.of(player.name).in_head is not False)

    return replace(setup, players=tuple(map(choice, setup.players)))
