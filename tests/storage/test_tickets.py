import json
from pathlib import Path

import pytest

from qtapp.storage.paths import tickets_folder
from qtapp.storage.tickets import read_ticket, tickets

SAMPLE = Path(__file__).parents[1] / "samples" / "ticket-1.json"


def test_format_1_opens_whole():
    ticket = read_ticket(SAMPLE)
    assert (ticket.name, ticket.address) == ("Léo", "192.168.1.20:14130")
    assert json.loads(ticket.to_bytes()) == json.loads(SAMPLE.read_bytes()) | {
        "editor": {},
        "code": "",
        "seat": 0,
    }


def test_format_2_opens_whole():
    sample = SAMPLE.with_name("ticket-2.json")
    assert json.loads(read_ticket(sample).to_bytes()) == json.loads(sample.read_bytes())


@pytest.mark.parametrize(
    ("content", "stays"), [(b"", False), (b'{"format": 1}', False), (b'{"format": 3}', True)]
)
def test_ticket_that_cannot_be_read_is_passed_over_and_kept(content, stays):
    tickets_folder().mkdir(parents=True)
    (tickets_folder() / "a.json").write_bytes(content)
    assert list(tickets()) == []
    assert (tickets_folder() / ("a.json" if stays else "damaged/a.json")).read_bytes() == content
