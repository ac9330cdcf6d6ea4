"""Why a request changes nothing. A feature lists its own reasons, in a subclass of `RefusalKind`."""

from collections.abc import Callable, Mapping
from enum import Enum
from http import HTTPStatus

from playnine.i18n import Message, Name, Verbatim, Words, _, ngettext

Details = Mapping[str, str | int]


class RefusalKind(Enum):
    """A status, and a sentence that gives the cause and, where it helps, what to do.

    The refusal's details fill the sentence in. One that has a plural is a function of them.
    """

    def __init__(self, status: int, sentence: Message | Callable[[Details], Message]) -> None:
        self.status, self.sentence = HTTPStatus(status), sentence

    @property
    def code(self) -> str:
        """As logs and `IllegalMove.reason` spell it."""
        return self.name.lower()


class Refused(Exception):
    """A request that changes nothing, and is told why."""

    def __init__(self, reason: RefusalKind, **details: str | int) -> None:
        super().__init__(reason.code)
        self.reason, self.details = reason, details


class Stale(Exception):
    """The form answers a question that is no longer open. The sender just gets the current screen."""


class Unconfirmed(Exception):
    """The action cannot be undone, and the sender has not been asked yet."""


def why_refused(refused: Refused) -> Message:
    details, sentence = refused.details, refused.reason.sentence
    values: dict[str, Words] = dict(details)
    values |= {key: Name(str(details[key]), whole=True) for key in ("name", "value") if key in details}
    values |= {key: Verbatim(str(details[key])) for key in ("where", "code") if key in details}
    return (sentence if isinstance(sentence, Message) else sentence(details)).filled(**values)


_WRONG_PHASE: dict[object, Message] = {
    "lobby": _("That cannot be done before the game starts."),
    "scored": _("That cannot be done between holes."),
    "finished": _("That cannot be done once the game is over."),
}


def _too_often(what: str, minutes: int) -> Message:
    return {
        "rooms": ngettext(
            "Too many new tables from your network. Try again in {n} minute.",
            "Too many new tables from your network. Try again in {n} minutes.",
            minutes,
        ),
        "joins": ngettext(
            "Too many attempts to join from your network. Try again in {n} minute.",
            "Too many attempts to join from your network. Try again in {n} minutes.",
            minutes,
        ),
        "codes": ngettext(
            "Too many wrong codes from your network. Try again in {n} minute.",
            "Too many wrong codes from your network. Try again in {n} minutes.",
            minutes,
        ),
    }[what]


class Refusal(RefusalKind):
    # Finding a table.
    CODE_EMPTY = 400, _("Type the table's code: the four letters on the TV.")
    NOT_A_CODE = 404, _("That is not a table's code. A code is four letters, sometimes five.")
    UNKNOWN_ROOM = (
        404,
        _(
            "There is no table with the code {code}. Check the letters; if they are right, the table "
            "has expired."
        ),
    )
    NO_SCORECARD = 404, _("This table has no scorecard yet: no game has started.")

    # Getting a seat.
    NAME_EMPTY = 400, _("Type a name, so the table knows who you are.")
    NAME_TOO_LONG = (
        400,
        lambda details: ngettext(
            "That name is too long: it has {n} character, and {limit} is the most.",
            "That name is too long: it has {n} characters, and {limit} is the most.",
            int(details["length"]),
        ),
    )
    NAME_TOO_ORNATE = 400, _("That name has too many marks piled on one letter.")
    NAME_TAKEN = 409, _("That name is taken: {name} is already here. Pick another.")
    WHO_IS_IT = 409, _("{name} left this game on this phone. Is that you, under a new name?")
    NAME_ON_CARD = 409, _("{name} has left, but is still on this scorecard. Choose another name.")
    LOCKED = 403, _("The host has locked this table. Ask them to unlock it.")
    FULL = 409, _("This table is full: it seats {limit}. You can still watch.")
    FULL_FOR_RULES = (
        409,
        lambda details: ngettext(
            "This table is full: three-card columns allow {n} player at most. You can still watch.",
            "This table is full: three-card columns allow {n} players at most. You can still watch.",
            int(details["limit"]),
        ),
    )
    SCORECARD_FULL = (
        409,
        lambda details: ngettext(
            "This game's scorecard is full: {n} person has had a seat. You can watch until the next game.",
            "This game's scorecard is full: {n} people have had a seat. You can watch until the next game.",
            int(details["limit"]),
        ),
    )
    TOO_MANY_WATCHERS = (
        409,
        lambda details: ngettext(
            "This table already has {n} watcher, which is the most. You can still show it as a TV.",
            "This table already has {n} watchers, which is the most. You can still show it as a TV.",
            int(details["limit"]),
        ),
    )
    NO_SUCH_SEAT = 409, _("There is no such seat at this table.")
    CHARACTER_TAKEN = 409, _("{name} has that character. Pick another.")
    BAD_WATCH_LINK = (
        404,
        _(
            "That watch link does not work. Check that all of it was copied. If it was, the host has "
            "ended it "
            "or the table has expired."
        ),
    )
    ONLY_WATCHING = 403, _("This link is only for watching. To play, ask the host for the table's code.")
    BAD_RESCUE_LINK = (
        404,
        _(
            "That rescue link does not work. Check that all of it was copied. If the table has been unlocked "
            "since, join it and ask for your seat."
        ),
    )

    # Who may do what.
    NOT_SEATED = 403, _("This browser has no seat at this table.")
    NOT_YOUR_SEAT = 403, _("That seat belongs to another phone.")
    NOT_WATCHING = 403, _("Only somebody who is watching can take a free seat.")
    HOST_ONLY = 403, _("Only the host, {name}, can do that.")
    HOST_IS_HERE = (
        403,
        _(
            "The host is still running this table. You can take over once a game has stood still for three "
            "minutes, or a lobby for an hour."
        ),
    )
    CANNOT_SETTLE_CLAIM = (
        403,
        _(
            "Only the host or the seat's own phone can answer that. For the host's seat, another player or "
            "the TV that opened the table can too."
        ),
    )
    NOT_A_PERSON = 409, _("{name} is a computer player, and that is only for people.")

    # Actions.
    UNKNOWN_ACTION = 400, _("That is not something this table can do.")
    MALFORMED_FORM = 400, _("That form did not arrive whole. Reload the page and try again.")
    BAD_HOLES = 400, _("A game is 1 to 18 holes.")
    BAD_LANGUAGE = 400, _("That is not one of the languages on offer.")
    BAD_LEVEL = 400, _("A computer player is rookie, club or pro.")
    BAD_TIMER = 400, _("The turn timer is off, or 15, 30, 60 or 120 seconds.")
    BAD_SPEED = 400, _("The speed of computer players is relaxed, quick or instant.")
    DAILY_IS_FIXED = (
        409,
        _("The daily course is the same for everybody, so it has no hints, help or settings."),
    )
    WRONG_PHASE = (
        409,
        lambda details: _WRONG_PHASE.get(
            details["phase"], _("That cannot be done while a hole is being played.")
        ),
    )
    TOO_FEW_PLAYERS = 409, _("A game needs at least two players. Invite somebody, or add a computer player.")
    TOO_MANY_FOR_RULES = (
        409,
        lambda details: ngettext(
            "Three-card columns allow {n} player at most, and {players} are seated.",
            "Three-card columns allow {n} players at most, and {players} are seated.",
            int(details["limit"]),
        ),
    )
    HINTS_OFF = 409, _("The host has turned hints off.")
    NOTHING_TO_ADVISE = 409, _("The caddie can only help on your turn.")
    NO_TIMER = 409, _("There is no turn timer to pause.")
    UNHURRIED = 409, _("At a “take your time” table, nobody is timed.")

    # Moves.
    MALFORMED = 400, _("That is not a move in this game.")
    NOT_STARTED = 409, _("The game has not started yet.")
    NOT_DEALT_IN = 409, _("You are not playing this hole.")
    NOT_YOUR_TURN = 409, _("It is not your turn: {name} is playing.")
    HOLE_OVER = 409, _("This hole is over.")
    OPENING_FIRST = 409, _("First turn your opening cards up.")
    OPENING_DONE = 409, _("You have turned your opening cards up. The others are still turning theirs.")
    DRAW_FIRST = 409, _("First draw from the deck or take the discard.")
    ALREADY_HOLDING = 409, _("You already hold a card: swap it in or throw it away.")
    MUST_SWAP = 409, _("A card taken from the discard pile must be swapped in.")
    FLIP_FIRST = 409, _("You threw your card away, so now turn one up.")
    NAME_FIRST = 409, _("First name a value for your wild card.")
    NO_SUCH_SLOT = 409, _("Your grid has no such card.")
    NO_SUCH_VALUE = 409, _("A wild card is named from −5 to 12.")
    ALREADY_UP = 409, _("That card is already face up.")
    NOTHING_TO_TAKE = 409, _("The discard pile is empty.")
    NOWHERE_TO_PUT = 409, _("That card has nowhere to go in your grid, so it cannot be taken.")
    CANNOT_SKIP = 409, _("You can skip only with exactly one card face down.")
    NO_SKIP_RULE = 409, _("There is no Skip when you play it out.")
    CANNOT_PLAY = 409, _("Only an action card can be played, and only on a face-up card with a number.")
    STRICT_DISCARD = 409, _("With strict discard, a taken card may only replace a face-up card.")
    OUT_OF_BOUNDS = 409, _("A 12 is Out of Bounds: it may only go in a column that shows a 12 or a wild.")
    COURT_CARD = 409, _("A Jack or Queen may only go in a column that shows a Jack, a Queen or a wild.")

    # Finished games and clubhouses.
    NO_SUCH_GAME = (
        404,
        _(
            "There is no game at this address. Check that all of it was copied. A game lasts 90 days, or as "
            "long as its clubhouse."
        ),
    )
    DAMAGED_ITEM = 410, _("What was saved for this page is damaged and cannot be opened.")
    NEWER_ITEM = 409, _("This was saved by a newer version of Play Nine. Try again in a moment.")

    # The request itself.
    CROSS_SITE = 403, _("That form was sent from another site, so it was ignored.")
    NO_COOKIES = (
        403,
        _(
            "This browser did not send its cookie. Play Nine needs one to keep your seat: allow "
            "cookies for this site, then try again."
        ),
    )
    BAD_CSRF = (
        403,
        _(
            "That form came from another site or another browser, so it was ignored. Please send it "
            "again from here."
        ),
    )
    PASSWORD_NEEDED = 403, _("That needs this server’s password. Its owner can tell you.")
    WRONG_PASSWORD = 403, _("That is not this server’s password.")
    TOO_MANY_PASSWORDS = 429, _("Too many wrong passwords from your network. Try again in ten minutes.")
    NOT_FOUND = 404, _("There is no page at this address.")
    WRONG_METHOD = 405, _("This address cannot be opened that way.")
    TOO_LARGE = 413, _("That was too much to send: the most is {limit} kB.")
    TOO_OFTEN = 429, lambda details: _too_often(str(details["what"]), int(details["minutes"]))

    # The server and its store.
    TOO_BUSY = 429, _("The table is too busy just now. Try again in a moment.")
    ROOM_TOO_LARGE = 413, _("This table has grown past the size that can be stored, so that was not done.")
    DAMAGED_ROOM = (
        410,
        _("This table's saved game is damaged and cannot be opened. Please start a new table."),
    )
    NEWER_ROOM = 409, _("This table was saved by a newer version of Play Nine. Try again in a moment.")
    STORE_DOWN = 503, _("Reconnecting… The place where tables are kept is not answering. Nothing is lost.")
    DISK_FULL = (
        503,
        _(
            "The server's disk is full, so nothing new can be saved. The game will carry on once "
            "there is space."
        ),
    )
    OUT_OF_MEMORY = (
        503,
        _(
            "The place where tables are kept is out of memory, so nothing new can be saved. "
            "The game will carry on once there is room."
        ),
    )
    READ_ONLY_STORE = (
        503,
        _(
            "The place where tables are kept is read-only just now, so nothing new can be saved. "
            "The game will carry on once that is put right."
        ),
    )
    QUOTA_SPENT = (
        503,
        _(
            "The place where tables are kept has used up its quota. "
            "The game will carry on once the quota is renewed or the server’s owner raises it."
        ),
    )
    DAMAGED_STORE = 503, _("This server’s saved games are damaged. Its log tells its owner what to do.")
    NEWER_STORE = (
        503,
        _(
            "The tables here were saved by a newer version of Play Nine. They will open once this "
            "server has it."
        ),
    )
    BROKEN = 500, _("Something went wrong on our side. Your game is safe: try again.")
