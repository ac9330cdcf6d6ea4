"""Why something was refused: the cause, and where it helps, what to do."""

from playnine.i18n import Message, Name, Verbatim, Words, _, ngettext
from playnine.refusals import Refusal, Refused
from playnine.room.model import Phase

from . import clubhouse_refusals, replay_refusals

# A refusal's details fill these in. One whose sentence has a plural, or depends on a detail, is below.
_SENTENCES = {
    Refusal.CODE_EMPTY: _("Type the table's code: the four letters on the TV."),
    Refusal.NOT_A_CODE: _("That is not a table's code. A code is four letters, sometimes five."),
    Refusal.UNKNOWN_ROOM: _(
        "There is no table with the code {code}. Check the letters; if they are right, the table has expired."
    ),
    Refusal.NO_SCORECARD: _("This table has no scorecard yet: no game has started."),
    Refusal.NAME_EMPTY: _("Type a name, so the table knows who you are."),
    Refusal.NAME_TOO_ORNATE: _("That name has too many marks piled on one letter."),
    Refusal.NAME_TAKEN: _("That name is taken: {name} is already here. Pick another."),
    Refusal.WHO_IS_IT: _("{name} left this game on this phone. Is that you, under a new name?"),
    Refusal.COURSE_HAS_GONE: _(
        "That day’s course can no longer be practised. Today’s is under More ways to play."
    ),
    Refusal.NAME_ON_CARD: _("{name} has left, but is still on this scorecard. Choose another name."),
    Refusal.LOCKED: _("The host has locked this table. Ask them to unlock it."),
    Refusal.FULL: _("This table is full: it seats {limit}. You can still watch."),
    Refusal.NO_SUCH_SEAT: _("There is no such seat at this table."),
    Refusal.CHARACTER_TAKEN: _("{name} has that character. Pick another."),
    Refusal.BAD_WATCH_LINK: _(
        "That watch link does not work. Check that all of it was copied. If it was, the host has ended it "
        "or the table has expired."
    ),
    Refusal.ONLY_WATCHING: _("This link is only for watching. To play, ask the host for the table's code."),
    Refusal.BAD_RESCUE_LINK: _(
        "That rescue link does not work. Check that all of it was copied. If the table has been unlocked "
        "since, join it and ask for your seat."
    ),
    Refusal.NOT_SEATED: _("This browser has no seat at this table."),
    Refusal.NOT_YOUR_SEAT: _("That seat belongs to another phone."),
    Refusal.NOT_WATCHING: _("Only somebody who is watching can take a free seat."),
    Refusal.HOST_ONLY: _("Only the host, {name}, can do that."),
    Refusal.HOST_IS_HERE: _(
        "The host is still running this table. You can take over once a game has stood still for three "
        "minutes, or a lobby for an hour."
    ),
    Refusal.CANNOT_SETTLE_CLAIM: _(
        "Only the host or the seat's own phone can answer that. For the host's seat, another player or "
        "the TV that opened the table can too."
    ),
    Refusal.NOT_A_PERSON: _("{name} is a computer player, and that is only for people."),
    Refusal.UNKNOWN_ACTION: _("That is not something this table can do."),
    Refusal.MALFORMED_FORM: _("That form did not arrive whole. Reload the page and try again."),
    Refusal.BAD_HOLES: _("A game is 1 to 18 holes."),
    Refusal.BAD_LANGUAGE: _("That is not one of the languages on offer."),
    Refusal.BAD_LEVEL: _("A computer player is rookie, club or pro."),
    Refusal.BAD_TIMER: _("The turn timer is off, or 15, 30, 60 or 120 seconds."),
    Refusal.BAD_SPEED: _("The speed of computer players is relaxed, quick or instant."),
    Refusal.BAD_DATE: _("The daily course needs a date such as 2027-01-31, or none."),
    Refusal.DAILY_IS_ALONE: _(
        "This is somebody’s daily course, which is played alone. Yours is on the front page."
    ),
    Refusal.DAILY_IS_FIXED: _(
        "The daily course is the same for everybody, so it has no hints, help or settings."
    ),
    Refusal.NOTHING_HARDER: _("No computer player here has a harder level."),
    Refusal.TOO_FEW_PLAYERS: _(
        "A game needs at least two players. Invite somebody, or add a computer player."
    ),
    Refusal.HINTS_OFF: _("The host has turned hints off."),
    Refusal.NOTHING_TO_ADVISE: _("The caddie can only help on your turn."),
    Refusal.UNHURRIED: _("At a “take your time” table, nobody is timed or played for."),
    Refusal.NO_TIMER: _("There is no turn timer to pause."),
    Refusal.TOO_FEW_NAMES: _("A game needs at least two players. Add another name."),
    Refusal.NAMES_ARE_FIXED: _(
        "This scorepad’s game has started. Whoever keeps the score can add a name, but none can be taken off."
    ),
    Refusal.NO_HOLE_TO_SCORE: _("That hole has not been played in this game, so it cannot be scored."),
    Refusal.SCORED_MEANWHILE: _(
        "Other scores were saved for hole {hole} meanwhile. Yours are below: save them to replace those."
    ),
    Refusal.SCORE_EMPTY: _("{name} has no score yet. Type one, even if it is 0."),
    Refusal.SCORE_NOT_WHOLE: _(
        "The score for {name} is not a whole number. Type one such as 12 or −5, or a sum such as 5+3."
    ),
    Refusal.SCORE_OUT_OF_RANGE: _("The score for {name} is out of range: a hole is {lowest} to {highest}."),
    Refusal.MALFORMED: _("That is not a move in this game."),
    Refusal.NOT_STARTED: _("The game has not started yet."),
    Refusal.NOT_DEALT_IN: _("You are not playing this hole."),
    Refusal.NOT_YOUR_TURN: _("It is not your turn: {name} is playing."),
    Refusal.HOLE_OVER: _("This hole is over."),
    Refusal.OPENING_FIRST: _("First turn your opening cards up."),
    Refusal.OPENING_DONE: _("You have turned your opening cards up. The others are still turning theirs."),
    Refusal.DRAW_FIRST: _("First draw from the deck or take the discard."),
    Refusal.ALREADY_HOLDING: _("You already hold a card: swap it in or throw it away."),
    Refusal.MUST_SWAP: _("A card taken from the discard pile must be swapped in."),
    Refusal.FLIP_FIRST: _("You threw your card away, so now turn one up."),
    Refusal.NAME_FIRST: _("First name a value for your wild card."),
    Refusal.NO_SUCH_SLOT: _("Your grid has no such card."),
    Refusal.NO_SUCH_VALUE: _("A wild card is named from −5 to 12."),
    Refusal.ALREADY_UP: _("That card is already face up."),
    Refusal.NOTHING_TO_TAKE: _("The discard pile is empty."),
    Refusal.NOWHERE_TO_PUT: _("That card has nowhere to go in your grid, so it cannot be taken."),
    Refusal.CANNOT_SKIP: _("You can skip only with exactly one card face down."),
    Refusal.NO_SKIP_RULE: _("There is no Skip when you play it out."),
    Refusal.CANNOT_PLAY: _("Only an action card can be played, and only on a face-up card with a number."),
    Refusal.STRICT_DISCARD: _("With strict discard, a taken card may only replace a face-up card."),
    Refusal.OUT_OF_BOUNDS: _("A 12 is Out of Bounds: it may only go in a column that shows a 12 or a wild."),
    Refusal.COURT_CARD: _("A Jack or Queen may only go in a column that shows a Jack, a Queen or a wild."),
    **clubhouse_refusals.SENTENCES,
    **replay_refusals.SENTENCES,
    Refusal.CROSS_SITE: _("That form was sent from another site, so it was ignored."),
    Refusal.NO_COOKIES: _(
        "This browser did not send its cookie. Play Nine needs one to keep your seat: allow "
        "cookies for this site, then try again."
    ),
    Refusal.BAD_CSRF: _(
        "That form came from another site or another browser, so it was ignored. Please send it "
        "again from here."
    ),
    Refusal.NOT_FOUND: _("There is no page at this address."),
    Refusal.WRONG_METHOD: _("This address cannot be opened that way."),
    Refusal.TOO_LARGE: _("That was too much to send: the most is {limit} kB."),
    Refusal.TOO_BUSY: _("The table is too busy just now. Try again in a moment."),
    Refusal.ROOM_TOO_LARGE: _("This table has grown past the size that can be stored, so that was not done."),
    Refusal.DAMAGED_ROOM: _(
        "This table's saved game is damaged and cannot be opened. Please start a new table."
    ),
    Refusal.NEWER_ROOM: _("This table was saved by a newer version of Play Nine. Try again in a moment."),
    Refusal.STORE_DOWN: _("Reconnecting… The place where tables are kept is not answering. Nothing is lost."),
    Refusal.DISK_FULL: _(
        "The server's disk is full, so nothing new can be saved. The game will carry on once there is space."
    ),
    Refusal.OUT_OF_MEMORY: _(
        "The place where tables are kept is out of memory, so nothing new can be saved. "
        "The game will carry on once there is room."
    ),
    Refusal.READ_ONLY_STORE: _(
        "The place where tables are kept is read-only just now, so nothing new can be saved. "
        "The game will carry on once that is put right."
    ),
    Refusal.QUOTA_SPENT: _(
        "The place where tables are kept has used up its quota. "
        "The game will carry on once the quota is renewed or the server’s owner raises it."
    ),
    Refusal.DAMAGED_STORE: _("This server’s saved games are damaged. Its log tells its owner what to do."),
    Refusal.STORE_WILL_NOT_LAST: _(
        "This server’s storage will not last, so a clubhouse would be lost here. "
        "Its log tells its owner what to do."
    ),
    Refusal.PASSWORD_NEEDED: _("That needs this server’s password. Its owner can tell you."),
    Refusal.WRONG_PASSWORD: _("That is not this server’s password."),
    Refusal.TOO_MANY_PASSWORDS: _("Too many wrong passwords from your network. Try again in ten minutes."),
    Refusal.NEWER_STORE: _(
        "The tables here were saved by a newer version of Play Nine. They will open once this server has it."
    ),
    Refusal.BROKEN: _("Something went wrong on our side. Your game is safe: try again."),
}
_WRONG_PHASE: dict[object, Message] = {
    Phase.LOBBY: _("That cannot be done before the game starts."),
    Phase.SCORED: _("That cannot be done between holes."),
    Phase.FINISHED: _("That cannot be done once the game is over."),
}


def why_refused(refused: Refused) -> Message:
    details = refused.details
    sentence = _SENTENCES.get(refused.reason) or _depending_on(refused.reason, details)
    values: dict[str, Words] = dict(details)
    if "name" in details:
        values["name"] = Name(str(details["name"]), whole=True)
    if "where" in details:
        values["where"] = Verbatim(str(details["where"]))
    if "code" in details:
        values["code"] = Verbatim(str(details["code"]))
    return sentence.filled(**values)


def _depending_on(reason: Refusal, details: dict[str, str | int]) -> Message:
    limit = int(details.get("limit", 0))
    match reason:
        case Refusal.NAME_TOO_LONG:
            return ngettext(
                "That name is too long: it has {n} character, and {limit} is the most.",
                "That name is too long: it has {n} characters, and {limit} is the most.",
                int(details["length"]),
            )
        case Refusal.FULL_FOR_RULES:
            return ngettext(
                "This table is full: three-card columns allow {n} player at most. You can still watch.",
                "This table is full: three-card columns allow {n} players at most. You can still watch.",
                limit,
            )
        case Refusal.TOO_MANY_FOR_RULES:
            return ngettext(
                "Three-card columns allow {n} player at most, and {players} are seated.",
                "Three-card columns allow {n} players at most, and {players} are seated.",
                limit,
            )
        case Refusal.SCORECARD_FULL:
            return ngettext(
                "This game's scorecard is full: {n} person has had a seat. "
                "You can watch until the next game.",
                "This game's scorecard is full: {n} people have had a seat. "
                "You can watch until the next game.",
                limit,
            )
        case Refusal.TOO_MANY_WATCHERS:
            return ngettext(
                "This table already has {n} watcher, which is the most. You can still show it as a TV.",
                "This table already has {n} watchers, which is the most. You can still show it as a TV.",
                limit,
            )
        case Refusal.WRONG_PHASE:
            return _WRONG_PHASE.get(details["phase"], _("That cannot be done while a hole is being played."))
        case Refusal.TOO_OFTEN:
            return _too_often(str(details["what"]), int(details["minutes"]))
    raise LookupError(f"no sentence for {reason}")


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
