"""How each character plays Rummikub, and how to beat them."""

from qtapp.text.language import translate
from qtapp.text.shared import Manner


def manners() -> dict[str, Manner]:
    return {
        "chick": Manner(
            translate("Rummikub", "Overlooks a lot, and cannot keep a joker for a minute."),
            translate("Rummikub", "I love jokers! I play them straight away!"),
            translate(
                "Rummikub",
                "Pip leaves his jokers on the table. "
                "Put the right tile in a joker’s place, and it is yours.",
            ),
        ),
        "tortoise": Manner(
            translate("Rummikub", "Lays one set or one tile at a time."),
            translate("Rummikub", "One thing at a time, that is my rule."),
            translate(
                "Rummikub",
                "Shelly is slow. Lay all that you can on each turn, and you will finish first.",
            ),
        ),
        "frog": Manner(
            translate("Rummikub", "Sits tight until it can open with a leap."),
            translate("Rummikub", "I wait, and wait, and then I leap!"),
            translate(
                "Rummikub",
                "Lily opens late. Open as soon as you can, and use the table while she waits.",
            ),
        ),
        "bear": Manner(
            translate("Rummikub", "Gets rid of its big numbers first."),
            translate("Rummikub", "Big numbers first. They are heavy to carry."),
            translate(
                "Rummikub",
                "Bruno fills the table with big numbers. "
                "Look there for a place for your 10s to 13s.",
            ),
        ),
        "peacock": Manner(
            translate("Rummikub", "Loves blue, and plays its blue tiles first."),
            translate("Rummikub", "Blue first, always. It matches my feathers."),
            translate(
                "Rummikub",
                "Azure’s blue runs grow long. Split one in two, or borrow a tile from its end.",
            ),
        ),
        "squirrel": Manner(
            translate("Rummikub", "Saves up until it can lay four tiles or more."),
            translate("Rummikub", "I save up, and then lay a whole armful."),
            translate(
                "Rummikub",
                "Hazel holds more plays than she shows. "
                "Do not wait for her rack to shrink: race her.",
            ),
        ),
        "fox": Manner(
            translate("Rummikub", "Finds every play, and keeps its jokers for the end."),
            translate("Rummikub", "I see every play. And I keep my jokers."),
            translate(
                "Rummikub",
                "Rusty uses whatever you lay. Keep a tile that fits the table for your last turn.",
            ),
        ),
        "owl": Manner(
            translate(
                "Rummikub", "Lays its own sets, and keeps what fits the table for going out."
            ),
            translate("Rummikub", "What fits the table can wait until the end."),
            translate(
                "Rummikub",
                "Minerva goes out from a large rack. Lay little, and she has little to build on.",
            ),
        ),
        "dragon": Manner(
            translate("Rummikub", "Opens with little, then draws until it can go out all at once."),
            translate("Rummikub", "I give nothing away, until I lay it all."),
            translate(
                "Rummikub",
                "Every set that you lay helps Goldie. "
                "Hold back too, and look for a way out on every turn.",
            ),
        ),
    }
