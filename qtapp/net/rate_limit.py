"""Limits on wrong codes and on the rate of messages. The caller gives the time."""

import math

FREE_GUESSES = 3
LONGEST_WAIT = 60
FORGIVING_SECONDS = 300
"""In so long, one wrong code of each device is forgotten."""
_MOST_EXCESS = 8
_MOST_REMEMBERED = 1000
BURST = 100
PER_SECOND = 40


class WrongCodeLimit:
    """After a few wrong codes, an address waits twice as long after each. They fade with time."""

    def __init__(self, devices: int = 1) -> None:
        """`devices` may share one address."""
        self._free, self._forgiven_a_second = FREE_GUESSES * devices, devices / FORGIVING_SECONDS
        self._wrong: dict[str, tuple[float, float]] = {}

    def wait(self, peer: str, now: float) -> int:
        """The seconds before this address may try again."""
        count, when = self._wrong.get(peer, (0, now))
        excess = round(count) - self._free
        pause = min(LONGEST_WAIT, 2 << excess) if excess >= 0 else 0
        return max(0, math.ceil(when + pause - now))

    def record_wrong(self, peer: str, now: float) -> None:
        count, when = self._wrong.pop(peer, (0, now))
        count = max(0, count - (now - when) * self._forgiven_a_second) + 1
        self._wrong[peer] = min(count, self._free + _MOST_EXCESS), now
        if len(self._wrong) > _MOST_REMEMBERED:
            del self._wrong[next(iter(self._wrong))]


class MessageRateLimit:
    """The messages that one guest may still send. It fills again with time."""

    def __init__(self, now: float, devices: int = 1) -> None:
        self._burst, self._per_second = BURST * devices, PER_SECOND * devices
        self._left, self._when = float(self._burst), now

    @property
    def is_flooding(self) -> bool:
        """Whether a whole burst has been sent after the first refusal."""
        return self._left < -self._burst

    def take(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._when) * self._per_second) - 1
        self._when = now
        return self._left >= 0

    def refund(self) -> None:
        self._left += 1


class RequestRateLimit:
    """The requests for files that each address may still make, at the rate of messages."""

    def __init__(self, devices: int = 1) -> None:
        self._devices = devices
        self._limits: dict[str, MessageRateLimit] = {}

    def take(self, peer: str, now: float) -> bool:
        if len(self._limits) > _MOST_REMEMBERED:
            del self._limits[next(iter(self._limits))]
        return self._limits.setdefault(peer, MessageRateLimit(now, self._devices)).take(now)
