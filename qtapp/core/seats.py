"""Values that a state holds once for each seat."""

from typing import TypeVar

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Return the values with that of one seat changed.

    >>> with_seat((False, False, False), 1, True)
    (False, True, False)
    """
    return (*values[:seat], value, *values[seat + 1 :])
