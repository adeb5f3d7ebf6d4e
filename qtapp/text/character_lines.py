"""What each character says during a game, and at its end."""

from collections.abc import Callable
from typing import NamedTuple

from qtapp.text.language import translate


class Lines(NamedTuple):
    """The lines for each occasion. All but the last answer what somebody else has done."""

    big_play: tuple[str, ...]
    joker_taken: tuple[str, ...]
    last_piece: tuple[str, ...]
    lost: tuple[str, ...]
    won: tuple[str, ...]


def _chick() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "Cheep! So many at once!"),
            translate("Characters", "Wow! Can I learn that?"),
            translate("Characters", "That ruffled all my fluff!"),
            translate("Characters", "I lost count!"),
        ),
        joker_taken=(
            translate("Characters", "Ooh, the joker moved!"),
            translate("Characters", "Is that allowed? It is? Ooh!"),
            translate("Characters", "Come back, little joker!"),
            translate("Characters", "The joker has a new nest!"),
        ),
        last_piece=(
            translate("Characters", "Only one left? Already?"),
            translate("Characters", "Wait for me!"),
            translate("Characters", "Eek! Nearly over!"),
            translate("Characters", "I can hardly look!"),
        ),
        lost=(
            translate("Characters", "You did it! Cheep, cheep!"),
            translate("Characters", "When I grow up, I will play like you."),
            translate("Characters", "That was fun! Again, again!"),
            translate("Characters", "Back into my shell I go."),
        ),
        won=(
            translate("Characters", "I won? I won!"),
            translate("Characters", "Wait until I tell Mum!"),
            translate("Characters", "Not bad for a chick!"),
            translate("Characters", "Cheep, cheep, hooray!"),
        ),
    )


def _tortoise() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "My, that was quick."),
            translate("Characters", "That would take me all week."),
            translate("Characters", "Goodness, what a rush."),
            translate("Characters", "Let me find my glasses."),
        ),
        joker_taken=(
            translate("Characters", "Neatly done, that joker."),
            translate("Characters", "I was just coming for it."),
            translate("Characters", "In my day, jokers stayed put."),
            translate("Characters", "There it goes. Ah well."),
        ),
        last_piece=(
            translate("Characters", "I had better hurry, then."),
            translate("Characters", "The finish line, so soon?"),
            translate("Characters", "Time for my little sprint."),
            translate("Characters", "No need to run, dear."),
        ),
        lost=(
            translate("Characters", "Well played. I was getting there."),
            translate("Characters", "So the hare wins this one."),
            translate("Characters", "Lovely. Now for some lettuce."),
            translate("Characters", "I shall catch you up tomorrow."),
        ),
        won=(
            translate("Characters", "Slow and steady…"),
            translate("Characters", "One step at a time, you see."),
            translate("Characters", "Oh, am I there already?"),
            translate("Characters", "A hundred years of practice."),
        ),
    )


def _frog() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "What a leap!"),
            translate("Characters", "That made a splash!"),
            translate("Characters", "Right across the pond!"),
            translate("Characters", "My eyes are popping out!"),
        ),
        joker_taken=(
            translate("Characters", "Snap! There goes the joker."),
            translate("Characters", "Caught like a fly!"),
            translate("Characters", "That joker hops about!"),
            translate("Characters", "Quicker than my tongue!"),
        ),
        last_piece=(
            translate("Characters", "One more hop to go!"),
            translate("Characters", "Croak! That is close."),
            translate("Characters", "The last lily pad!"),
            translate("Characters", "I must jump to it!"),
        ),
        lost=(
            translate("Characters", "Bravo! What a finish!"),
            translate("Characters", "You jumped right over me!"),
            translate("Characters", "I am green with envy."),
            translate("Characters", "Plop. Well played!"),
        ),
        won=(
            translate("Characters", "Splash! Shall we go again?"),
            translate("Characters", "Hop, hop, and home!"),
            translate("Characters", "Queen of the pond!"),
            translate("Characters", "That was worth the wait!"),
        ),
    )


def _bear() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "Now that is a big one!"),
            translate("Characters", "A meal fit for a bear!"),
            translate("Characters", "That woke me up."),
            translate("Characters", "Strong paws you have there."),
        ),
        joker_taken=(
            translate("Characters", "A fine catch, that joker."),
            translate("Characters", "Fished out like a salmon!"),
            translate("Characters", "Grr, I wanted that one."),
            translate("Characters", "A paw in the honey pot!"),
        ),
        last_piece=(
            translate("Characters", "Just one left? Hmm!"),
            translate("Characters", "No time for a nap, then."),
            translate("Characters", "I smell the end coming."),
            translate("Characters", "The pot is nearly empty."),
        ),
        lost=(
            translate("Characters", "Well won. Have some honey."),
            translate("Characters", "That deserves a bear hug."),
            translate("Characters", "I shall sleep on that all winter."),
            translate("Characters", "You are stronger than you look!"),
        ),
        won=(
            translate("Characters", "That was a good game, friends."),
            translate("Characters", "Ho, ho! Honey for me."),
            translate("Characters", "Big paws, big win."),
            translate("Characters", "Now I have earned my nap."),
        ),
    )


def _peacock() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "Magnificent! I wish it were mine."),
            translate("Characters", "What a display!"),
            translate("Characters", "Almost as fine as my tail."),
            translate("Characters", "Everyone is looking at you!"),
        ),
        joker_taken=(
            translate("Characters", "How elegant, that joker."),
            translate("Characters", "Taken with such style!"),
            translate("Characters", "It suited me better."),
            translate("Characters", "A feather in your cap!"),
        ),
        last_piece=(
            translate("Characters", "The grand finale is near!"),
            translate("Characters", "But I have not had my solo!"),
            translate("Characters", "My feathers are trembling."),
            translate("Characters", "What drama!"),
        ),
        lost=(
            translate("Characters", "Splendid! I bow to you."),
            translate("Characters", "The stage is yours."),
            translate("Characters", "At least I lost beautifully."),
            translate("Characters", "I fold my feathers. Bravo!"),
        ),
        won=(
            translate("Characters", "Thank you, thank you, all!"),
            translate("Characters", "You may applaud now."),
            translate("Characters", "Handsome, and clever too!"),
            translate("Characters", "Somebody paint my portrait!"),
        ),
    )


def _squirrel() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "What a hoard that was!"),
            translate("Characters", "Where were you hiding all that?"),
            translate("Characters", "A whole winter’s worth!"),
            translate("Characters", "I nearly fell off my branch!"),
        ),
        joker_taken=(
            translate("Characters", "Oh, I had my eye on that joker!"),
            translate("Characters", "The best nut on the tree!"),
            translate("Characters", "I should have buried it."),
            translate("Characters", "Quick paws!"),
        ),
        last_piece=(
            translate("Characters", "Down to the last nut!"),
            translate("Characters", "Quick, quick, quick!"),
            translate("Characters", "Time to open my store."),
            translate("Characters", "Winter is nearly here!"),
        ),
        lost=(
            translate("Characters", "Hooray! Well gathered!"),
            translate("Characters", "I saved too much, again."),
            translate("Characters", "You are a hard nut to crack."),
            translate("Characters", "You got to the top first!"),
        ),
        won=(
            translate("Characters", "All that saving paid off!"),
            translate("Characters", "Nuts for everyone!"),
            translate("Characters", "I knew where I had put them!"),
            translate("Characters", "Top of the tree!"),
        ),
    )


def _fox() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "I did not see that coming."),
            translate("Characters", "Well, well. How cunning."),
            translate("Characters", "I shall remember that trick."),
            translate("Characters", "Were you a fox once?"),
        ),
        joker_taken=(
            translate("Characters", "Sly! I like it."),
            translate("Characters", "Right from under my nose."),
            translate("Characters", "I would have done the same."),
            translate("Characters", "A thief after my own heart."),
        ),
        last_piece=(
            translate("Characters", "One left… I am watching."),
            translate("Characters", "Not so fast, my friend."),
            translate("Characters", "I have one trick left."),
            translate("Characters", "My whiskers are twitching."),
        ),
        lost=(
            translate("Characters", "Outfoxed! Well played."),
            translate("Characters", "I did not want those grapes anyway."),
            translate("Characters", "Caught in my own trap."),
            translate("Characters", "I tip my tail to you."),
        ),
        won=(
            translate("Characters", "That was closer than it looked."),
            translate("Characters", "All according to plan."),
            translate("Characters", "Never turn your back on a fox."),
            translate("Characters", "The cheese is mine, I think."),
        ),
    )


def _owl() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "Beautifully thought out."),
            translate("Characters", "That is one for the books."),
            translate("Characters", "Hoo! Full marks."),
            translate("Characters", "That turned my head right round."),
        ),
        joker_taken=(
            translate("Characters", "A wise use of that joker."),
            translate("Characters", "So you saw it too."),
            translate("Characters", "Just as the books advise."),
            translate("Characters", "Sharp eyes, even by daylight."),
        ),
        last_piece=(
            translate("Characters", "Now it gets interesting."),
            translate("Characters", "Let me think very hard."),
            translate("Characters", "The last page is near."),
            translate("Characters", "I shall not blink."),
        ),
        lost=(
            translate("Characters", "A well-earned win. Bravo!"),
            translate("Characters", "Today the teacher learnt something."),
            translate("Characters", "I have nothing left to teach you."),
            translate("Characters", "I shall study that all night."),
        ),
        won=(
            translate("Characters", "A fine game. You made me think."),
            translate("Characters", "Patience sees in the dark."),
            translate("Characters", "Every game is a lesson."),
            translate("Characters", "You are nearer than you think."),
        ),
    )


def _dragon() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "Giving treasure away? How odd."),
            translate("Characters", "Yes, yes. Fill the table."),
            translate("Characters", "All that glitters…"),
            translate("Characters", "More for me to play with."),
        ),
        joker_taken=(
            translate("Characters", "That jewel was to be mine."),
            translate("Characters", "A thief in my cave!"),
            translate("Characters", "Now I am smoking."),
            translate("Characters", "I count every joker, you know."),
        ),
        last_piece=(
            translate("Characters", "Who dares come so close?"),
            translate("Characters", "I have one eye open now."),
            translate("Characters", "Is it warm in here?"),
            translate("Characters", "Time to count my gold."),
        ),
        lost=(
            translate("Characters", "A true knight! The gold is yours."),
            translate("Characters", "All this treasure, and no use."),
            translate("Characters", "They will sing songs about you."),
            translate("Characters", "My fire has gone out."),
        ),
        won=(
            translate("Characters", "All at once, in one breath!"),
            translate("Characters", "Mine, all mine!"),
            translate("Characters", "Come back with a bigger sword."),
            translate("Characters", "One more for my hoard."),
        ),
    )


def _chameleon() -> Lines:
    return Lines(
        big_play=(
            translate("Characters", "That turned me pink!"),
            translate("Characters", "Both my eyes saw that one!"),
            translate("Characters", "I must copy that."),
            translate("Characters", "I have no colour for that!"),
        ),
        joker_taken=(
            translate("Characters", "Now you see the joker, now you don’t!"),
            translate("Characters", "It changes colour, just like me!"),
            translate("Characters", "I thought that it was well hidden."),
            translate("Characters", "Snapped up!"),
        ),
        last_piece=(
            translate("Characters", "Only one left? I am turning pale."),
            translate("Characters", "Can I hide somewhere?"),
            translate("Characters", "My tail is all in a knot."),
            translate("Characters", "Red alert!"),
        ),
        lost=(
            translate("Characters", "Well played! I must get better."),
            translate("Characters", "Next time I shall be stronger."),
            translate("Characters", "You saw right through me."),
            translate("Characters", "I am blushing. Bravo!"),
        ),
        won=(
            translate("Characters", "Close one! Another game?"),
            translate("Characters", "I learnt it all from you."),
            translate("Characters", "I am all the colours at once!"),
            translate("Characters", "Nobody saw me coming!"),
        ),
    )


LINES: dict[str, Callable[[], Lines]] = {
    "chick": _chick,
    "tortoise": _tortoise,
    "frog": _frog,
    "bear": _bear,
    "peacock": _peacock,
    "squirrel": _squirrel,
    "fox": _fox,
    "owl": _owl,
    "dragon": _dragon,
    "chameleon": _chameleon,
}
"""By portrait."""
