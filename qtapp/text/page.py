"""The page's own words. Those of a game reach it in the host's messages."""

from qtapp.core.errors import Reason
from qtapp.core.photo import PhotoFault
from qtapp.text.language import translate
from qtapp.text.photos import photo_fault
from qtapp.text.server import server_words


def page_words() -> dict[str, str]:
    """By the names that the page uses. Those for a `bye` are its reasons."""
    return {
        **{f"server-{name}": text for name, text in server_words().items()},
        "name": translate("Page", "New here? Type your name"),
        "enter": translate("Join", "Join"),
        "another": translate("Page", "No, I am somebody else"),
        "not-me": translate("Page", "That is not me"),
        "back": translate("Page", "Back"),
        "has-a-seat": translate("Page", "on another device"),
        "code": translate("Page", "The code on the big screen"),
        "join": translate("Page", "Take a seat"),
        "seated": translate("Lobby", "You have your seat. The host will start the game."),
        "connecting": translate("Network", "Connecting…"),
        "your-turn": translate("Header", "Your turn"),
        "you": translate("Page", "you"),
        "read-aloud": translate("Speech", "Read aloud"),
        "menu": translate("Header", "Menu"),
        "log": translate("Header", "Log"),
        "scores": translate("Table", "Score sheet"),
        "close": translate("Sheet", "Close"),
        "next-round": translate("Table", "Next round"),
        "play-again": translate("Network", "If the host plays again, you will be dealt in."),
        "paused": translate("Network", "The host has paused the game."),
        "covered": translate("Network", "The computer stood in for you while you were away."),
        "watch": translate("Page", "Just watch"),
        "sit-down": translate("Page", "Take a seat"),
        "this-round": translate("Page", "This round"),
        "leave": translate("Page", "Leave the game? Your seat is kept."),
        "more": translate("Page", "Slide to see more"),
        "join-set": translate("Page", "Into this set"),
        "new-set": translate("Page", "New set"),
        "put-down": translate("Page", "Put down"),
        "take-back": translate("Page", "Take back"),
        "whole-table": translate("Page", "Zoom out"),
        "move-set": translate("Page", "Move {group}"),
        "class-adjourned": translate("Class", "Wait for the sprint to start."),
        "photo-sending": translate("Photo", "Sending the photo…"),
        "photo-not-sent": translate("Photo", "The photo did not arrive. Take it again."),
        "photo-too-large": photo_fault(Reason(PhotoFault.TOO_MANY_BYTES)),
        "unreachable": translate("Page", "The host does not answer. Trying again…"),
        "class-unreachable": translate("Page", "Wait a little. Your game is coming back."),
        "class-wrong-code": translate("Page", "That is not the code. Look at the big screen."),
        "class-slow-down": translate("Page", "Wait a little, and type the code again."),
        "wrong-code": translate("Network", "That is not the code. It is on the host’s screen."),
        "slow-down": translate("Page", "Too many wrong codes. Wait a minute, then try again."),
        "full": translate("Page", "Too many devices are connected here."),
        "version": translate("Page", "This page is out of date. Reload it."),
        "sent-away": translate("Network", "The host has freed your seat."),
        "elsewhere": translate("Network", "Your seat is now played from another window."),
        "adjourned": translate(
            "Network", "The host has left. The game goes on when they open it again."
        ),
        "closed": translate("Network", "The host has closed this table."),
    }
