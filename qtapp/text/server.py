"""The words of a server's pages, and of the screen that reaches one."""

from qtapp.text.language import translate


def server_words() -> dict[str, str]:
    """By the names that the page uses. Those for a `bye` are its reasons."""
    return {
        "wrong-code": translate("Server", "This link does not work any more. Ask for a new one."),
        "no-link": translate("Server", "Open the link that you were sent."),
        "unreachable": translate("Server", "The server does not answer. Trying again…"),
        "adjourned": translate("Server", "The server does not answer. Trying again…"),
        "cannot-save": translate("Server", "The server cannot save, so the game waits."),
        "handed-over": translate("Server", "The computer plays for you until you come back."),
        "resigned": translate("Server", "This game has ended, as a player has resigned."),
        "withdrawn": translate("Server", "You have resigned. The computer plays your seat."),
        "watch-only": translate("Server", "This link only watches. Open it in a web browser."),
        "no-seat": translate(
            "Server", "This device has not had that seat. Open the seat’s own link once, first."
        ),
        "damaged": translate("Server", "This game cannot be read."),
        "closed": translate("Server", "This game has been deleted."),
        "full": translate("Page", "Too many devices are connected here."),
        "who": translate("Page", "Who are you?"),
        "add": translate("Home", "Add a person"),
        "name": translate("Seats", "Type your name"),
        "my-name": translate("Server", "Change my name"),
        "save": translate("Progress", "OK"),
        "erase": translate("Server", "Erase this person"),
        "ask-erase": translate(
            "Server", "Erase {name} for good? Their results go. Games stay, without the name."
        ),
        "age": translate("Server", "Age, for a child"),
        "new-game": translate("Server", "New game"),
        "sprint": translate("Server", "A sprint of sums"),
        "no-games": translate("Server", "You have no game yet."),
        "your-turn": translate("Header", "Your turn"),
        "game": translate("Progress", "Game"),
        "rules": translate("NewGame", "Rules"),
        "against": translate("Server", "With"),
        "come-back": translate("Server", "Take my seat back"),
        "nobody": translate("Server", "Nobody else"),
        "start": translate("NewGame", "Start"),
        "open": translate("Server", "Go to my seat"),
        "links": translate("Server", "Links"),
        "about-links": translate("Server", "Each link opens one seat. Send each player their own."),
        "share": translate("Server", "Send"),
        "copied": translate("Server", "It is copied. Paste it into a message."),
        "qr-code": translate("Server", "QR code"),
        "replace": translate("Server", "Replace"),
        "ask-replace": translate("Server", "Replace this link? The old one will stop working."),
        "delete": translate("Server", "Delete the game"),
        "ask-delete": translate("Server", "Delete this game, for all its players?"),
        "nudge": translate("Server", "Send a nudge"),
        "hand-over": translate("Server", "Let the computer play for me"),
        "resign": translate("Server", "Resign"),
        "ask-resign": translate(
            "Server", "Resign? You cannot come back. The game ends if too few players are left."
        ),
        "my-games": translate("Server", "My games"),
    }


def nudge(name: str, game: str) -> str:
    return translate("Server", "{name}, it is your turn at {game}!").format(name=name, game=game)
