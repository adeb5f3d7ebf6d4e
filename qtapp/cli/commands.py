"""Every command, in the order of the help."""

from qtapp.cli import (
    arena,
    check,
    class_,
    host,
    join,
    play,
    read,
    replay,
    review,
    self_test,
    serve,
    solve,
    worksheet,
)

COMMANDS = (
    play.add_to,
    host.add_to,
    join.add_to,
    solve.add_to,
    check.add_to,
    read.add_to,
    arena.add_to,
    replay.add_to,
    review.add_to,
    worksheet.add_to,
    class_.add_to,
    serve.add_to,
    self_test.add_to,
)
