"""Reads JSON that somebody else wrote, and says which field is wrong."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from qtapp.core.errors import BadInput, quoted

T = TypeVar("T")

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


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


def expect(value: object, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise BadInput(f"{what} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def field(source: Mapping[str, object], key: str, kind: type[T], default: T | None = None) -> T:
    """A field of the given type. With no default, it must be there.

    >>> field({"rounds": 3}, "rounds", int), field({}, "name", str, "")
    (3, '')
    """
    if key not in source and default is None:
        raise BadInput(f"{key} is missing")
    return expect(source.get(key, default), kind, key)


def optional(source: Mapping[str, object], key: str, default: T) -> T:
    """A field that may be missing or wrong, in which case the default does."""
    value = source.get(key)
    return value if type(value) is type(default) else default


def whole_rows(value: object) -> list[list[int]]:
    """A list of lists of whole numbers, or else nothing.

    >>> whole_rows([[1, 2], []]), whole_rows([[1, "2"]])
    ([[1, 2], []], [])
    """
    rows = value if isinstance(value, list) else []
    is_sound = all(type(row) is list and all(type(item) is int for item in row) for row in rows)
    return rows if is_sound else []
