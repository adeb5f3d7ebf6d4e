"""The parser, and the arguments that several commands take."""

import argparse
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from qtapp.core.errors import BadInput, quoted
from qtapp.core.options import list_items, whole_number

ILLEGAL = 1
BAD_INPUT = 2

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction["Parser"]
else:
    Commands = argparse.Action


class Parser(argparse.ArgumentParser):
    """A parser whose errors are one line, and whose values may begin with a minus."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when an option is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise BadInput(" ".join(message.split()))

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        joined: list[str] = []
        for argument in arguments:
            follows_option = joined and joined[-1].startswith("--") and "=" not in joined[-1]
            is_value = argument[:1] == "-" and argument[1:2] not in ("", "-", "h")
            if follows_option and is_value:
                joined[-1] += f"={argument}"
            else:
                joined.append(argument)
        return self.parse_args(joined)


def word(text: str) -> str:
    return text.strip().lower()


def integer(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number of up to 18 digits")
    return number


def seats(text: str) -> list[str]:
    return [word(str(item)) for item in list_items(text)]


def add_language(parser: Parser) -> None:
    parser.add_argument(
        "--lang",
        type=word,
        choices=("en", "fr"),
        default=argparse.SUPPRESS,
        help="the window's language (default: the system's)",
    )


def add_rules(parser: Parser) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], metavar="KEY=VALUE", help="a rule option; repeatable"
    )


def read_rules(pairs: Iterable[str]) -> dict[str, object]:
    rules: dict[str, object] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"a rule is written KEY=VALUE, not {quoted(pair)}")
        rules[word(key).replace("-", "_")] = value
    return rules
