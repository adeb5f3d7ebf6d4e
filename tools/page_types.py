"""Writes the page's types, from the messages that Python defines: `python -m tools.page_types`."""

from dataclasses import is_dataclass
from enum import Enum
from inspect import signature
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from qtapp.net.household import Household
from qtapp.net.messages import PageGesture, ToGuest, ToHost

FILE = Path(__file__).parent.parent / "resources" / "web" / "types.d.ts"
_HEAD = "// Made by tools/page_types.py from qtapp/net/messages.py. Do not edit it.\n"
_UNIONS = {"PageGesture": PageGesture, "ToHost": ToHost, "ToGuest": ToGuest}
_TAGGED = {each for union in _UNIONS.values() for each in get_args(union)}
_WRITTEN_BY_THE_PAGE = set(get_args(PageGesture) + get_args(ToHost)) - set(get_args(ToGuest))
_PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


def _name(kind: Any, found: dict[str, Any]) -> str:
    """Its spelling in TypeScript. Each record that it holds is added to `found`."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _PLAIN or kind is Any:
        return _PLAIN.get(kind, "any")
    if origin is UnionType:
        return " | ".join(_name(each, found) for each in parts)
    if origin is tuple and parts[-1] is ...:
        return f"Array<{_name(parts[0], found)}>"
    if origin is tuple:
        return f"[{', '.join(_name(each, found) for each in parts)}]"
    if origin:
        return f"Record<string, {_name(parts[1], found)}>"
    if issubclass(kind, Enum):
        return " | ".join(f'"{each.value}"' for each in kind)
    if not is_dataclass(kind):
        fields = get_type_hints(kind).items()
        return f"[{', '.join(f'{name}: {_name(each, found)}' for name, each in fields)}]"
    found.setdefault(kind.__name__, kind)
    return f"Wire.{kind.__name__}"


def _interface(kind: Any, found: dict[str, Any]) -> str:
    """The page may leave out a field that has a default. The host writes them all."""
    lines = [f'type: "{kind.__name__.lower()}";'] if kind in _TAGGED else []
    for name, hint in get_type_hints(kind).items():
        field = signature(kind).parameters[name]
        is_optional = kind in _WRITTEN_BY_THE_PAGE and field.default is not field.empty
        lines.append(f"{name}{'?' if is_optional else ''}: {_name(hint, found)};")
    return f"  interface {kind.__name__} {{\n" + "".join(f"    {x}\n" for x in lines) + "  }\n"


def declarations() -> str:
    found: dict[str, Any] = {"Household": Household}
    blocks = {name: f"  type {name} = {_name(each, found)};\n" for name, each in _UNIONS.items()}
    while missing := [name for name in found if name not in blocks]:
        blocks |= {name: _interface(found[name], found) for name in missing}
    return f"{_HEAD}declare namespace Wire {{\n{''.join(blocks.values())}}}\n"


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
