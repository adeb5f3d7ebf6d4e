"""The scores of an evening with a real box."""

from dataclasses import dataclass, field, replace
from typing import Any

FORMAT = 1


@dataclass(frozen=True)
class PadRound:
    """By player, the pieces that were left as they were written, and the score."""

    racks: tuple[str, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class ScorePad:
    """`racks` are those of the round that is being entered."""

    names: tuple[str, ...] = ("", "")
    racks: tuple[str, ...] = ("", "")
    rules: dict[str, Any] = field(default_factory=dict)
    rounds: tuple[PadRound, ...] = ()
    format: int = FORMAT

    @property
    def totals(self) -> list[int]:
        return [sum(each.scores[at] for each in self.rounds) for at in range(len(self.names))]

    def with_players(self, count: int) -> "ScorePad":
        """For a pad that has no round yet."""
        names, racks = ((*each, *[""] * count)[:count] for each in (self.names, self.racks))
        return replace(self, names=names, racks=racks)

    def with_round(self, scores: tuple[int, ...]) -> "ScorePad":
        rounds = *self.rounds, PadRound(self.racks, scores)
        return replace(self, rounds=rounds, racks=("",) * len(self.names))

    def without_last_round(self) -> "ScorePad":
        """Its racks come back, to be corrected."""
        return replace(self, rounds=self.rounds[:-1], racks=self.rounds[-1].racks)
