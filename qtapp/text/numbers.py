"""Numbers and signs, as a reader of the player's language writes them."""

import re
from datetime import date

from PySide6.QtCore import QDate

from qtapp.text.language import locale, translate

NOTHING = "–"


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def operation_sign(sign: str) -> str:
    """How a sign of the notation is printed."""
    divide = translate("Quatrops", "÷", "the division sign that children are taught")
    return {"+": "+", "-": "−", "x": "×", ":": divide}[sign]


def ratio(total: int, count: int) -> str:
    return locale().toString(total / count, "f", 1) if count else NOTHING


def in_halves(number: float) -> str:
    """A count of wins, in which a tie is a half."""
    return f"{int(number) or ''}½" if number % 1 else str(int(number))


def out_of(part: float, whole: int) -> str:
    text = translate("Progress", "{part} of {whole}")
    return text.format(part=in_halves(part), whole=whole) if whole else NOTHING


def minutes(seconds: int) -> str:
    """A time as a clock shows it.

    >>> minutes(65)
    '1:05'
    """
    return f"{seconds // 60}:{seconds % 60:02}"


def short_date(day: date) -> str:
    return locale().toString(QDate(day.year, day.month, day.day), "d MMM yyyy")


def spoken(text: str) -> str:
    """With the signs of its sums as words. A voice would skip them, or read a colon as a pause."""
    words = {
        "+": translate("Speech", "plus"),
        "−": translate("Speech", "minus"),
        "×": translate("Speech", "times"),
        operation_sign(":"): translate("Speech", "divided by"),
        "=": translate("Speech", "equals"),
    }
    sign = f"[{re.escape(''.join(words))}](?=\\s?−?\\d)"
    return " ".join(re.sub(sign, lambda found: f" {words[found[0]]} ", text).split())
