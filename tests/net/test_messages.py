import json
import re
from pathlib import Path
from typing import get_args

import pytest

from qtapp.core.codec import tag_of
from qtapp.games import GAMES
from qtapp.net import messages
from tools import page_types

PROTOCOL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("sender", "game", "text"), re.findall(r"```json (\w+) ?(\w*)\n(.*?)```", PROTOCOL, re.S)
)
def test_documented_example_is_read_and_written_alike(sender, game, text):
    direction = messages.ToHost if sender == "guest" else messages.ToGuest
    message = messages.read(text, direction)
    assert json.loads(text).items() <= json.loads(messages.write(message, direction)).items()
    if game:
        wire = GAMES[game].wire()
        written = wire.codec.write(wire.codec.read(message.move, wire.move), wire.move)
        assert json.loads(json.dumps(written)) == message.move


def test_every_type_and_field_is_documented():
    """The names on the wire are those of the classes, so renaming one would break the protocol."""
    wires = [game.wire() for game in GAMES.values()]
    unions = [messages.ToHost, messages.ToGuest, *(u for w in wires for u in (w.event, w.move))]
    tagged = [kind for union in unions for kind in get_args(union)]
    kinds = [*tagged, *(kind for wire in wires for kind in (wire.view, wire.draft))]
    names = {*map(tag_of, tagged), *(name for kind in kinds for name in kind.__annotations__)}
    assert {name for name in names if not re.search(f'[`"]{name}[`"]', PROTOCOL)} == set()


def test_pages_types_are_those_of_the_messages():
    assert page_types.FILE.read_text(encoding="utf-8") == page_types.declarations()
