from typing import NamedTuple

import pytest

from qtapp.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def tablee(capsys):
    def run(*arguments):
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
