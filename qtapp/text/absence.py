"""The word beside a player who is not at the table, in the window and on the page."""

from qtapp.table.attendance import Presence
from qtapp.text.language import translate


def absence(presence: Presence, seat: int) -> str:
    """Empty for a player who is there."""
    if seat in presence.resigned:
        return translate("Header", "resigned")
    if seat in presence.replaced:
        return translate("Header", "computer")
    return translate("Header", "away") if seat in presence.away else ""
