import json
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parent.parent / "samples" / "quatrops-1.tablee"


@pytest.mark.parametrize(
    ("game", "seats"), [("rummikub", "greedy,casual"), ("quatrops", "master,casual")]
)
def test_game_saved_by_the_arena_replays_to_the_same_scores(tablee, tmp_path, game, seats):
    arena = tablee(
        "arena", game, "--seats", seats, "--games", 1, "--save", tmp_path / "out", "--json"
    )
    (path,) = (tmp_path / "out").glob("*.tablee")
    assert json.loads(tablee("replay", path, "--json").out) == {
        "game": game,
        "moves": len(json.loads(path.read_text())["moves"]),
        "finished": True,
        "scores": [seat["mean_score"] for seat in json.loads(arena.out)["seats"]],
    }


def test_name_is_printed_as_text_and_never_obeyed_by_the_terminal(tablee, tmp_path):
    content = json.loads(SAMPLE.read_text())
    content["seats"][0]["name"] = "Zoé 🎲\x1b[2J\n"
    (tmp_path / "a.tablee").write_text(json.dumps(content))
    assert "Zoé 🎲\\x1b[2J\\n: " in tablee("replay", tmp_path / "a.tablee").out


@pytest.mark.parametrize(("name", "cause"), [("none", "No such file"), (".", "cannot be read")])
def test_unreadable_file_is_named_with_the_cause(tablee, tmp_path, name, cause):
    status, _, errors = tablee("replay", tmp_path / name)
    assert (status, errors.count("\n")) == (2, 1)
    assert cause in errors


def test_arena_says_where_it_cannot_save(tablee):
    status, _, errors = tablee(
        "arena", "quatrops", "--seats", "casual,casual", "--jobs", 1, "--save", SAMPLE
    )
    assert status == 2
    assert "cannot save in" in errors


def test_review_lists_the_turns_where_more_was_there(tablee):
    sample = str(Path(__file__).parents[1] / "samples" / "rummikub-1.tablee")
    status, out, _ = tablee("review", sample, "--json")
    missed = json.loads(out)["missed"]
    assert status == 0
    assert missed[0] == {"move": 13, "seat": 2, "played": 1, "best": 2, "is_missed_win": False}
    assert all(each["best"] > each["played"] for each in missed)
    assert f"was possible in {len(missed)} of" in tablee("review", sample)[1]
