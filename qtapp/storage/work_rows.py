"""One child's part in a sprint as a row, which is the same in every database."""

import json

from qtapp.core.codec import CODEC, require
from qtapp.core.facts import Fact
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.path import sprint_of
from qtapp.storage.answer_rows import read_fact

WORK_COLUMNS = """level, device, plays, points, most_points, editor, sums, slips, hard_sums,
    own_seed, outcomes, is_stuck, skipped_on"""
WORK_VALUES = ", ".join("?" for _ in WORK_COLUMNS.split())


def work_row(work: WorkRecord) -> tuple[object, ...]:
    return (
        *(work.level, work.device, json.dumps(work.plays), work.points, work.most_points),
        *(work.editor and json.dumps(work.editor), work.sums, work.slips),
        *(json.dumps(work.hard_sums), work.own_seed, json.dumps(work.outcomes)),
        *(work.is_stuck, work.skipped_on),
    )


def read_work(
    level: str,
    device: str,
    plays: str,
    points: int,
    most_points: int,
    editor: str | None,
    sums: int,
    slips: int,
    hard_sums: str,
    own_seed: int | None,
    outcomes: str,
    is_stuck: int,
    skipped_on: str,
) -> WorkRecord:
    done: tuple[str, ...] = CODEC.read(json.loads(plays), tuple[str, ...])
    require(sprint_of(level) and (most_points > 0 or not done), "work")
    facts = tuple(read_fact(*x) for x in CODEC.read(json.loads(hard_sums), tuple[Fact, ...]))
    return WorkRecord(
        *(level, device, done, points, most_points, editor and json.loads(editor), sums, slips),
        hard_sums=facts,
        own_seed=own_seed,
        outcomes=CODEC.read(json.loads(outcomes), tuple[bool, ...]),
        is_stuck=bool(is_stuck),
        skipped_on=skipped_on,
    )
