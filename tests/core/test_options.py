import pytest

from qtapp.core.errors import BadInput
from tests.positions import QUATROPS, RUMMIKUB


@pytest.mark.parametrize(
    ("game", "key", "given", "read"),
    [
        (RUMMIKUB, "box", " 160 ", 160),
        (RUMMIKUB, "opening", 0, 0),
        (RUMMIKUB, "opening_sets", "ONE", "one"),
        (RUMMIKUB, "play_on", "True", True),
        (RUMMIKUB, "play_on", False, False),
        (RUMMIKUB, "turn_seconds", "0", 0),
        (RUMMIKUB, "turn_seconds", "15", 15),
        (QUATROPS, "hand", "5,3", (5, 3)),
        (QUATROPS, "hand", 2, (2,)),
        (QUATROPS, "numbers", "1-13", tuple(range(1, 14)) * 2),
        (QUATROPS, "numbers", [0, 99] * 13, (0, 99) * 13),
        (QUATROPS, "numbers", "7, 8 " * 13, (7, 8) * 13),
    ],
)
def test_an_option_is_read_from_text_or_json(game, key, given, read):
    assert getattr(game.rules({key: given}, 2), key) == read


@pytest.mark.parametrize(
    ("game", "key", "given"),
    [
        (RUMMIKUB, "box", 107),
        (RUMMIKUB, "opening", 101),
        (RUMMIKUB, "opening", True),
        (RUMMIKUB, "opening", "²"),
        (RUMMIKUB, "joker_penalty", -1),
        (RUMMIKUB, "turn_seconds", 14),
        (RUMMIKUB, "turn_seconds", 601),
        (RUMMIKUB, "rounds", 0),
        (RUMMIKUB, "play_on", "perhaps"),
        (RUMMIKUB, "negatives", True),
        (QUATROPS, "rounds", 21),
        (QUATROPS, "hand", "6"),
        (QUATROPS, "hand", ""),
        (QUATROPS, "hand", "5,3,2"),
        (QUATROPS, "numbers", "1 2 3"),
        (QUATROPS, "numbers", [100] * 26),
    ],
)
def test_a_bad_option_is_refused_by_name(game, key, given):
    with pytest.raises(BadInput, match=key):
        game.rules({key: given}, 2)


def test_five_players_need_the_large_box():
    assert RUMMIKUB.rules({}, 6).box == 160
    with pytest.raises(BadInput, match="5 players need box=160"):
        RUMMIKUB.rules({"box": 108}, 5)


@pytest.mark.parametrize(("game", "players"), [(RUMMIKUB, 1), (RUMMIKUB, 7), (QUATROPS, 6)])
def test_a_table_of_the_wrong_size_is_refused(game, players):
    with pytest.raises(BadInput, match=f"not {players}"):
        game.rules({}, players)
