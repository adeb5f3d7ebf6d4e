import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest

from qtapp.core.errors import BadInput
from qtapp.core.limit import Limit
from qtapp.core.match import NextRound
from qtapp.core.players import Player
from qtapp.core.record import DEEPEST, MOST_BYTES, MOST_MOVES, BadRecord, Cause, Record, load, read
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.games.quatrops import notation as cards
from qtapp.games.rummikub import notation as tiles

SAMPLES = Path(__file__).parent.parent / "samples"
NAMES = ("Zoé 🎲", "<b>Léo</b>", '"\\\n\ufffd')
TABLES = [("rummikub", "box", 106), ("rummikub", "box", 160), ("quatrops", "numbers", "1-13")]


@cache
def played(table, seed=1):
    name, key, value = table
    game, whim = GAMES[name], Random(seed)
    setup = Setup(game, tuple(Player(name=name) for name in NAMES), {key: value, "rounds": 2})
    match = setup.new_match(seed)
    while not match.standing.is_over:
        seat, bot = match.state.turn, game.levels[whim.choice(["casual", "expert"])]
        over = match.standing.is_round_over
        match.play(seat, NextRound() if over else bot(match.view(seat), whim, Limit()))
    return setup, match


def saved(table=TABLES[2], **changes):
    data = Record.of(*played(table)).to_bytes()
    return json.dumps(json.loads(data) | changes, indent=1).encode() if changes else data


def refusal(data):
    with pytest.raises(BadRecord) as caught:
        read(data, GAMES).replay()
    assert "\n" not in str(caught.value)
    return caught.value


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_saving_and_loading_at_any_move_gives_the_same_state(table, seed):
    setup, match = played(table, seed)
    assert read(Record.of(setup, match).to_bytes(), GAMES).replay().states == match.states
    for count in Random(seed).sample(range(len(match.moves)), 3):
        record = read(Record(setup, seed, match.written()[:count]).to_bytes(), GAMES)
        assert (record.setup, record.replay().state) == (setup, match.states[count])


@pytest.mark.parametrize(
    ("name", "moves", "totals"), [("rummikub", 136, (190, -97, -93)), ("quatrops", 33, (2, 0))]
)
def test_games_of_format_1_open_whole(name, moves, totals):
    match = load(SAMPLES / f"{name}-1.tablee", GAMES).replay()
    assert (len(match.moves), match.standing.totals, match.standing.is_over) == (
        moves,
        totals,
        True,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_file_that_went_through_notepad_opens_as_the_original(encoding):
    original = json.loads(saved())
    original["seats"][2]["name"] = "Éva"
    text = json.dumps(original, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert read(text.encode(encoding), GAMES) == read(json.dumps(original).encode(), GAMES)


@pytest.mark.parametrize(
    ("data", "cause", "words"),
    [
        (lambda: b" \r\n", Cause.EMPTY, "empty"),
        (lambda: b"\0" * 4096, Cause.EMPTY, "empty"),
        (lambda: b"\x89PNG\r\n", Cause.NOT_OURS, "not a game"),
        (lambda: b'{"name": "left-pad"}', Cause.NOT_OURS, "not a game"),
        (lambda: saved()[:9], Cause.CUT_SHORT, "cut short"),
        (lambda: saved()[:-3], Cause.CUT_SHORT, "cut short"),
        (lambda: saved(format=3), Cause.NEWER, "newer"),
        (lambda: saved(game="chess"), Cause.DAMAGED, "unknown game 'chess'"),
        (lambda: saved(seed="7"), Cause.DAMAGED, "seed must be"),
        (
            lambda: saved(seats=[{"level": "human", "name": 5}]),
            Cause.DAMAGED,
            "seats[0].name must be text",
        ),
        (lambda: saved(seats=[{}, {}]), Cause.DAMAGED, "seats[0].level is missing"),
        (lambda: saved(seats=["a", "b"]), Cause.DAMAGED, "seats[0] must be an object"),
        (lambda: saved(moves="pass"), Cause.DAMAGED, "moves must be a list"),
        (lambda: saved(rules=[]), Cause.DAMAGED, "rules must be an object"),
        (lambda: saved(rules={"rounds": 99}), Cause.DAMAGED, "rounds must be"),
        (lambda: saved().replace(b"Zo\\u00e9", b"Zo\xe9"), Cause.DAMAGED, "not UTF-8"),
        (lambda: saved(moves=["pass", "play 99 +1"]), Cause.BAD_MOVE, "move 2, 'play 99 +1'"),
        (lambda: saved(moves=["pass"] * (MOST_MOVES + 1)), Cause.TOO_LARGE, "moves"),
        (lambda: saved() + b" " * MOST_BYTES, Cause.TOO_LARGE, "larger"),
        (lambda: saved(deep=json.loads("[" * DEEPEST + "]" * DEEPEST)), Cause.TOO_LARGE, "nested"),
        (lambda: b'{"a":' * 9000, Cause.TOO_LARGE, "nested"),
    ],
)
def test_bad_file_is_refused_with_its_cause(data, cause, words):
    error = refusal(data())
    assert error.cause is cause
    assert words in str(error)


def test_first_moves_are_rescued_from_a_cut_file_or_an_illegal_move():
    moves, data = played(TABLES[2])[1].written(), saved()
    cut = data.index(b'"next-round"') + 4
    assert refusal(data[:cut]).valid_prefix.moves == moves[: moves.index("next-round")]
    assert (
        refusal(saved(moves=[*moves[:5], "next-round", *moves[5:]])).valid_prefix.moves == moves[:5]
    )


def mutated(text, source):
    at, other = source.randrange(len(text)), source.randrange(len(text))
    junk = source.choice(
        [*'"{}[],:#-9Jx\\\0é ', "null", "1e999", "9" * 5000, "#4", "\\ud800", text[other:][:12]]
    )
    return source.choice([text[:at], text[:at] + junk + text[at + source.randrange(4) :]])


def retyped(value, source):
    """The same JSON, with one value somewhere replaced by one of another kind."""
    if isinstance(value, dict | list) and value and source.random() < 0.8:
        key = source.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value = value.copy()
        value[key] = retyped(value[key], source)
        return value
    return source.choice(
        [None, True, -1, 10**30, 1.5, float("nan"), "", "x", [], [[]], {}, {"a": 1}]
    )


@pytest.mark.parametrize("table", TABLES[1:], ids=str)
def test_mutated_record_opens_or_is_refused_in_one_line(table):
    source, causes = Random(1), set()
    content = json.loads(saved(table))
    content["moves"] = content["moves"][:14]
    for _ in range(1200):
        text = (
            mutated(json.dumps(content), source)
            if source.random() < 0.6
            else json.dumps(retyped(content, source))
        )
        try:
            read(text.encode(), GAMES).replay()
        except BadRecord as error:
            causes.add(error.cause)
            assert len(str(error).splitlines()) == 1 and len(str(error)) < 400, text  # noqa: PT017, PT018
    assert causes >= {Cause.CUT_SHORT, Cause.DAMAGED, Cause.NOT_OURS, Cause.BAD_MOVE}


@pytest.mark.parametrize("table", TABLES[1:], ids=str)
def test_mutated_notation_is_read_or_refused(table):
    source, (setup, match), read_well = Random(2), played(table), 0
    readers = [tiles.read_sets, cards.read_play, cards.read_draw, cards.read_hand]
    plays = [
        each
        for each in zip(match.states, match.written(), strict=False)
        if each[1].startswith("play")
    ]
    for _ in range(1500):
        state, move = source.choice(plays)
        text = mutated(move, source)
        with suppress(BadInput):
            source.choice(readers)(text[5:])
        with suppress(BadInput):
            setup.game.read_move(setup.game.view(state, state.turn), text)
            read_well += 1
    assert 50 < read_well < 1450
