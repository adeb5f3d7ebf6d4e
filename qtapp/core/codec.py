"""Frozen data to JSON and back, by its type annotations. Reading checks every type."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.strategies import configure_tagged_union, configure_union_passthrough

from qtapp.core.errors import BadInput, quoted
from qtapp.core.fields import expect

T = TypeVar("T")

_LARGEST = 2**53
"""A browser's numbers are exact up to here."""


def tag_of(kind: type) -> str:
    """What stands in the `type` field of a member of a union.

    >>> tag_of(ValueError)
    'value-error'
    """
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


def require(condition: object, what: str) -> None:
    if not condition:
        raise BadInput(f"impossible {what}")


def _whole(value: object, _kind: type) -> int:
    require(abs(number := expect(value, int, "a field")) <= _LARGEST, f"number {quoted(value)}")
    return number


class Codec:
    """A dataclass is an object, a named tuple is a list, and unknown fields are ignored."""

    def __init__(self) -> None:
        self._converter = Converter(
            detailed_validation=False, unstruct_collection_overrides={frozenset: sorted}
        )
        self._converter.register_structure_hook(int, _whole)
        for kind in (str, bool):
            self._converter.register_structure_hook(kind, partial(expect, what="a field"))
        self._converter.register_structure_hook(StrEnum, lambda value, kind: kind(value))
        configure_union_passthrough(int | str, self._converter)

    def spell(self, kind: type[T], read: Callable[[str], T]) -> None:
        """Carry a type as the text that `str` makes of it."""
        self._converter.register_unstructure_hook(kind, str)
        self.read_with(kind, lambda text: read(expect(text, str, kind.__name__)))

    def read_with(self, kind: type[T], read: Callable[[Any], T]) -> None:
        self._converter.register_structure_hook(kind, lambda data, _kind: read(data))

    def tag(self, *unions: Any) -> None:
        """Tell the members of each union apart by a `type` field. Spell their parts first."""
        for union in unions:
            configure_tagged_union(union, self._converter, tag_generator=tag_of, tag_name="type")

    def write(self, value: object, kind: Any) -> Any:
        return self._converter.unstructure(value, kind)

    def read(self, data: object, kind: Any) -> Any:
        """Raises `BadInput` if the data has another shape."""
        try:
            return self._converter.structure(data, kind)
        except KeyError as error:
            raise BadInput(f"{quoted(error.args[0])} is missing or unknown") from error
        except (AttributeError, IndexError, TypeError, ValueError) as error:
            raise BadInput(str(error)[:200]) from error
