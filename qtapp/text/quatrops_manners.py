"""How each character plays Quatr'Opérations, and how to beat them."""

from qtapp.text.language import translate
from qtapp.text.shared import Manner


def manners() -> dict[str, Manner]:
    return {
        "chick": Manner(
            translate("Quatrops", "Knows its small tables, and likes to begin with an addition."),
            translate("Quatrops", "I like adding best of all!"),
            translate(
                "Quatrops", "Pip misses long calculations. With 3 operations, you take no card."
            ),
        ),
        "tortoise": Manner(
            translate("Quatrops", "Never asks for a new draw."),
            translate("Quatrops", "I make do with the draw that is there."),
            translate(
                "Quatrops",
                "Shelly never changes the draw. "
                "When she passes and you see nothing, ask for a new one.",
            ),
        ),
        "frog": Manner(
            translate("Quatrops", "Jumps at every new draw, unless it sees four operations."),
            translate("Quatrops", "A new draw? Yes, please! Hop!"),
            translate(
                "Quatrops", "Lily throws good draws away. Look at a draw well before you change it."
            ),
        ),
        "bear": Manner(
            translate("Quatrops", "Gets rid of its big numbers first."),
            translate("Quatrops", "Big numbers first. They are heavy to carry."),
            translate(
                "Quatrops", "Bruno leaves you big numbers to reach. Try multiplying a small card."
            ),
        ),
        "peacock": Manner(
            translate("Quatrops", "Likes to begin with a multiplication."),
            translate("Quatrops", "I begin by multiplying. It looks so grand."),
            translate(
                "Quatrops",
                "Azure likes to multiply first. "
                "Adding or subtracting first finds plays that he misses.",
            ),
        ),
        "squirrel": Manner(
            translate("Quatrops", "Passes rather than play one or two operations."),
            translate("Quatrops", "Three operations, or nothing at all!"),
            translate(
                "Quatrops", "Hazel often passes. Each time, you may choose the draw: use that."
            ),
        ),
        "fox": Manner(
            translate("Quatrops", "Likes to leave you an odd number."),
            translate("Quatrops", "I hope that you like odd numbers."),
            translate(
                "Quatrops", "Rusty leaves odd numbers. Work backwards: end with a plus or a minus."
            ),
        ),
        "owl": Manner(
            translate("Quatrops", "Sees every play, and thinks of what it leaves you."),
            translate("Quatrops", "I see every calculation. Do you?"),
            translate(
                "Quatrops", "Minerva misses nothing. Use all 4 operations, and she misses a turn."
            ),
        ),
    }
