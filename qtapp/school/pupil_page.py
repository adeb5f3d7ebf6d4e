"""What a pupil's page is sent. It is made from their editor, which holds no solution."""

from dataclasses import replace

from qtapp.core.display import LAST_MOVE
from qtapp.core.gestures import DISMISS, IDLE
from qtapp.net.messages import Show, Standby
from qtapp.net.web.content import CommandGroup, PageCommand
from qtapp.net.web.describing import Description
from qtapp.net.web.look import PageLook
from qtapp.sprints.pupil_work import NEXT, SKIP, PupilWork
from qtapp.text.language import translate
from qtapp.text.sprints import place_in, points, score_of, star_row, task_of

HAND_ON = "hand-on"
"""The command that gives the device to the next pupil."""


def standby(name: str, work: PupilWork, *, is_paused: bool) -> Standby:
    if is_paused:
        return Standby(name, (translate("Table", "Pause"), translate("Class", "Wait a moment.")))
    over = translate("Sprints", "The sprint is over")
    if work.attempt.problem:
        return Standby(name, (points(sum(work.attempt.points)), over))
    return Standby(name, (star_row(work.attempt.stars), score_of(work.attempt), over))


def show(name: str, work: PupilWork, look: PageLook, done: int, pictures_sent: set[str]) -> Show:
    editor, attempt = work.editor, work.attempt
    assert editor is not None
    description = Description(editor, look, look.text.names(()))
    messages = description.messages
    if work.is_solved:
        status = [translate("Exercise", "Well done!"), f"+ {points(attempt.points[-1])}"]
    elif work.wants_to_skip:
        status = [translate("Class", "Skip this problem? You cannot come back to it.")]
    elif LAST_MOVE in messages:
        status = [task_of(attempt.problems[work.number - 1])]
    else:
        status = list(map(look.text.sentence, messages))
    board = description.board(status)
    skip = translate("Sprints", "Skip")
    commands = [replace(each, label=skip) if each.name == IDLE else each for each in board.commands]
    if work.is_solved:
        commands = [_command(NEXT, translate("Sprints", "Next"), CommandGroup.MAIN)]
    elif work.wants_to_skip:
        commands = [
            _command(SKIP, translate("Class", "Yes, skip it"), CommandGroup.MAIN),
            _command(DISMISS, translate("Class", "No, keep looking"), CommandGroup.MAIN),
        ]
    commands.append(_command(HAND_ON, translate("Class", "Change name"), CommandGroup.MENU))
    content = replace(
        board,
        commands=tuple(commands),
        facts=tuple(each for each in board.facts if each.is_large),
        refusals=work.refusals,
        title=f"{name} · {place_in(attempt, work.number)}",
        headline=name,
    )
    return Show(editor.snapshot.state_id, done, content, description.new_pictures(pictures_sent))


def _command(name: str, label: str, group: CommandGroup) -> PageCommand:
    return PageCommand(name, label, group, is_enabled=True, says_why=False)
