"""Typed data to JSON and back, by its annotations. A wrong field is named in the error."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from qtapp.core.errors import BadInput, in_field, quoted

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")

_LARGEST = 2**53
"""A browser's numbers are exact up to here."""
_LONGEST_MESSAGE = 200
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class _WrongValue(ValueError):  # noqa: N818
    """Its message completes a sentence that begins with the name of a field."""


def decode(data: bytes) -> str:
    """The text of a JSON file in UTF-8, 16 or 32. A byte that is no text becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace").strip("\ufeff\0 \t\r\n")


def read_object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        raise BadInput(f"not JSON: {error.msg} at {line}column {error.colno}") from error
    except (RecursionError, ValueError) as error:
        raise BadInput("nested too deeply, or holds a number that is too long") from error
    if not isinstance(value, dict):
        raise BadInput(f"expected a JSON object, not {quoted(value)}")
    return value


def tag_of(kind: type) -> str:
    """What stands in the `type` field of a member of a union.

    >>> tag_of(ValueError)
    'value-error'
    """
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


def require(condition: object, what: str) -> None:
    if not condition:
        raise BadInput(f"impossible {what}")


def _exactly(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise _WrongValue(f"must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def _read_text(value: object, _kind: type) -> str:
    """Data that has not been through a file may still hold a member of a `StrEnum`."""
    return value.value if isinstance(value, StrEnum) else _exactly(value, str)


def _explain(error: BaseException, _kind: type | None) -> str:
    if isinstance(error, _WrongValue):
        return str(error)
    return "is missing or unknown" if isinstance(error, KeyError) else f"is wrong: {error}"


class Codec:
    """A dataclass is an object, a named tuple is a list, and unknown fields are ignored.

    >>> Codec().read({"a": [1, "2"]}, dict[str, tuple[int, ...]])
    Traceback (most recent call last):
    qtapp.core.errors.BadInput: ['a'][1] must be a whole number, not '2'
    """

    def __init__(self, *, for_network: bool = False) -> None:
        self._for_network = for_network
        self._readers: dict[type, Callable[[Any, Any], object]] = {}
        self._writers: dict[type, Callable[[Any], object]] = {}
        self._unions: list[Any] = []

    @cached_property
    def _converter(self) -> "Converter":
        """Made on first use, so that the home screen need not wait for cattrs to load."""
        import cattrs.strategies  # noqa: PLC0415

        converter = cattrs.Converter(unstruct_collection_overrides={frozenset: sorted})

        def object_reader(kind: Any) -> Callable[[object, Any], Any]:
            read = converter.gen_structure_attrs_fromdict(kind)
            return lambda data, _kind: read(_exactly(data, dict), kind)

        converter.register_structure_hook_factory(is_dataclass, object_reader)
        converter.register_structure_hook_func(lambda kind: kind is list, _exactly)
        converter.register_structure_hook_func(
            lambda kind: kind == dict[str, Any], lambda data, _kind: _exactly(data, dict)
        )
        converter.register_structure_hook(int, self._read_whole)
        converter.register_structure_hook(str, _read_text)
        converter.register_structure_hook(bool, _exactly)
        converter.register_structure_hook(StrEnum, lambda value, kind: kind(value))
        cattrs.strategies.configure_union_passthrough(int | str, converter)
        for kind, reader in self._readers.items():
            converter.register_structure_hook(kind, reader)
        for kind, writer in self._writers.items():
            converter.register_unstructure_hook(kind, writer)
        for union in self._unions:
            cattrs.strategies.configure_tagged_union(
                union, converter, tag_generator=tag_of, tag_name="type"
            )
        return converter

    def spell(
        self, kind: type[T], read: Callable[[str], T], write: Callable[[T], str] = str
    ) -> None:
        """Carry a type as text. Like the next three, it must come before any use."""
        self._writers[kind] = write
        self._readers[kind] = lambda data, _: read(_exactly(data, str))

    def read_with(self, kind: type[T], read: Callable[[dict[str, Any]], T]) -> None:
        """Read a type from a JSON object with a function of its own."""
        self._readers[kind] = lambda data, _: read(_exactly(data, dict))

    def write_with(self, kind: type[T], write: Callable[[T], dict[str, Any]]) -> None:
        self._writers[kind] = write

    def tag(self, *unions: Any) -> None:
        """Tell the members of each union apart by a `type` field."""
        self._unions += unions

    def write(self, value: object, kind: Any = None) -> Any:
        return self._converter.unstructure(value, kind)

    def read(self, data: object, kind: Any) -> Any:
        """Raises `BadInput`, which names the first wrong field, if the data has another shape."""
        # As in `_converter`, so that the home screen need not wait for it.
        from cattrs import BaseValidationError, transform_error  # noqa: PLC0415

        try:
            return self._converter.structure(data, kind)
        except (BaseValidationError, AttributeError, LookupError, TypeError, ValueError) as error:
            fault, _, path = transform_error(error, "", _explain)[0].rpartition(" @ ")
            message = " ".join(f"{path.lstrip('.') or 'the data'} {fault}".split())
            field = in_field(path.lstrip(".")[:_LONGEST_MESSAGE])
            raise BadInput(message[:_LONGEST_MESSAGE], field) from error

    def read_valid_fields(self, data: object, kind: type[T]) -> T:
        """Read a dataclass whose fields all have defaults, and use those for any that are wrong."""
        values = {}
        for field in fields(kind):  # type: ignore[arg-type]
            if isinstance(data, dict) and field.name in data:
                with suppress(BadInput):
                    values[field.name] = self.read(data[field.name], field.type)
        return kind(**values)

    def _read_whole(self, value: object, _kind: type) -> int:
        number = _exactly(value, int)
        if self._for_network and abs(number) > _LARGEST:
            raise _WrongValue(f"is too large: {quoted(number)}")
        return number


CODEC = Codec()
"""For files that hold no game's own types."""
