"""Before a game: the welcome, the way in for a friend, the rules in force, and who is here."""

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Name, Styled, Verbatim, Words, _, ngettext, pgettext
from playnine.room.people import characters
from playnine.web.screens import slots
from playnine.web.screens.board import SeatData, seat_data
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.sharing import Invitation, Share
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Seat
from playnine.web.words.game import LEVEL_NAMES, RULE_LINES, RULE_NAMES

from .controls import ActionButton, Form, button, those_there
from .setup import Setup, rules_on, setup_of
from .viewpoint import Viewpoint

_LOOKS = (
    pgettext("a character", "Coral ball in a cap"),
    pgettext("a character", "Blue triangle"),
    pgettext("a character", "Purple square"),
    pgettext("a character", "Orange diamond"),
    pgettext("a character", "Mint star"),
    pgettext("a character", "Pink hexagon"),
    pgettext("a character", "Green clover"),
    pgettext("a character", "Pale ghost"),
)


class Invite(Piece):
    template = "phone/invite.html"
    invitation: Invitation | None
    heading: Message | None
    words: Message
    share: Share | None = None
    # For the host of a table whose code is hidden. It is folded away, in case this phone is on camera too.
    secret: Message | None = None


class PhoneWelcome(Part):
    template = "phone/lobby/welcome.html"
    # The host gets the invitation in place of the rest.
    invite: Invite | None
    avatar: Avatar | None = None
    heading: Message | None = None
    line: Message | None = None


class RulesInForce(Part):
    template = "phone/lobby/rules_in_force.html"
    aim: Message
    timer: Message | None
    # Unless it is the usual one.
    order: Message | None
    address: str
    count: Message | None
    # Each house rule's name, and what it does.
    rules: tuple[tuple[Message, Message], ...]


class RosterLine(Part):
    template = "phone/lobby/roster_line.html"
    player: int
    data: SeatData
    is_you: bool
    avatar: Avatar
    name: Name
    notes: Joined
    remove: ActionButton | None


class Roster(Part):
    template = "phone/lobby/roster.html"
    count: Joined
    lines: tuple[RosterLine, ...]


class Lobby(Part):
    template = "phone/lobby/lobby.html"
    rules: Setup | RulesInForce
    roster: Roster
    keeping: Part | None
    invite: Invite | Share | None


def lobby_of(phone: Viewpoint) -> tuple[PhoneWelcome, Lobby]:
    is_guest = not phone.is_host and (phone.you or phone.watching)
    rules = setup_of(phone) if phone.may("options") else _rules_in_force(phone)
    # Where friends are in the room, the host's link comes last, so that Start stays in sight.
    link = share_of(phone) if phone.is_host and phone.visit.room.mode.is_live else None
    return _welcome(phone), Lobby(
        rules, _roster(phone), slots.KEEPING.first(phone), invite_of(phone) if is_guest else link
    )


def invite_of(phone: Viewpoint, heading: Message | None = None, *, shares: bool = True) -> Invite:
    invitation = phone.visit.invitation
    if invitation is None and phone.is_host:
        visit = phone.visit
        hidden = _("The code is hidden from everybody else.")
        return Invite(None, heading, hidden, secret=_way_in(Invitation(visit.base, visit.room.code), phone))
    if invitation is None:
        return Invite(None, heading, _("The code is hidden. Ask the host for it."))
    return Invite(invitation, heading, _way_in(invitation, phone), share_of(phone) if shares else None)


def _way_in(invitation: Invitation, phone: Viewpoint) -> Message:
    address, code = Styled(Verbatim(invitation.address), "address"), Styled(Verbatim(invitation.code), "code")
    if phone.table.locked:
        return _("Locked. Players go to {address} and type {code}", address=address, code=code)
    if phone.table.code_hidden:
        return _("Friends go to {address} and type {code}", address=address, code=code)
    return _("Friends scan, or go to {address} and type {code}", address=address, code=code)


def share_of(phone: Viewpoint) -> Share | None:
    """The QR code's address, for a friend who is elsewhere."""
    if (invitation := phone.visit.invitation) is None or phone.table.locked:
        return None
    return Share(invitation.url, (screens_of(phone.visit.room).invitation,), button=_("Share the link"))


def presence(seat: Seat) -> Message | None:
    """A word for a seat that is not simply a person at their phone."""
    if seat.level:
        # Translators: {level} is Rookie, Club or Pro.
        return _("{level} computer", level=LEVEL_NAMES[seat.level])
    if seat.cover:
        return pgettext("beside a name", "caddie playing")
    return pgettext("beside a name", "away") if seat.away else None


def _welcome(phone: Viewpoint) -> PhoneWelcome:
    if phone.is_host:
        return PhoneWelcome(invite_of(phone, _("You’re the host"), shares=not phone.visit.room.mode.is_live))
    you, host = phone.you, phone.table.host
    return PhoneWelcome(
        None,
        Avatar(you.colour) if you else None,
        _("You’re in!") if you else _("You’re watching") if phone.watching else _("Nearly there"),
        _("{name} starts the game.", name=Name(host.name))
        if host
        else _("The first to sit down is the host."),
    )


def _rules_in_force(phone: Viewpoint) -> RulesInForce:
    options, seconds = phone.options, phone.table.timer.seconds
    if options.match_points:
        aim = ngettext("{n} hole, most points wins", "{n} holes, most points wins", options.holes)
    else:
        aim = ngettext("{n} hole, lowest total wins", "{n} holes, lowest total wins", options.holes)
    timer = ngettext("{n} second a turn", "{n} seconds a turn", seconds) if seconds else None
    return RulesInForce(
        aim,
        screens_of(phone.visit.room).pace or timer,
        _("<b>Ready golf:</b> everybody takes their turn at once.") if options.ready_golf else None,
        phone.address_of("rules"),
        rules_on(len(options.rules_that_matter)),
        tuple((RULE_NAMES[rule], RULE_LINES[rule]) for rule in options.rules_that_matter),
    )


def _roster(phone: Viewpoint) -> Roster:
    table = phone.table
    # Translators: how many seats are taken: "3 of 8".
    count = [_("{seated} of {seats}", seated=len(table.seats), seats=phone.options.max_players)]
    if table.watchers:
        count.append(ngettext("{n} watching", "{n} watching", len(table.watchers)))
    return Roster(Joined(tuple(count), " · "), tuple(_line(phone, seat) for seat in table.seats))


def _line(phone: Viewpoint, seat: Seat) -> RosterLine:
    is_you = seat == phone.you
    whose = pgettext("beside a name", "you") if is_you else pgettext("beside a name", "this phone")
    notes: tuple[Words, ...] = those_there(
        whose if seat in phone.seats else None,
        pgettext("beside a name", "host") if seat.is_host else None,
        presence(seat),
        ngettext("{n} win", "{n} wins", seat.wins) if seat.wins else None,
    )
    remove = _("Remove<unseen> {name}</unseen>", name=Name(seat.name, whole=True))
    return RosterLine(
        seat.id,
        seat_data(seat, phone.table),
        is_you,
        Avatar(seat.colour),
        Name(seat.name),
        Joined(notes, " · "),
        button(phone, "remove", remove, seat.id, "link") if seat.level else None,
    )


class CharacterChoice(Frozen):
    character: int
    avatar: Avatar
    label: Message
    is_chosen: bool
    is_taken: bool


class CharacterPicker(Part):
    template = "phone/lobby/characters.html"
    form: Form
    heading: Message
    choices: tuple[CharacterChoice, ...]


def pickers_of(phone: Viewpoint) -> tuple[CharacterPicker, ...]:
    return tuple(_picker(phone, seat) for seat in phone.seats if phone.may("character", seat.id))


def _picker(phone: Viewpoint, seat: Seat) -> CharacterPicker:
    room = phone.visit.room
    player = room.players[seat.position]
    heading = _("A character for {name}", name=Name(seat.name)) if phone.is_shared else _("Your character")
    choices = (
        CharacterChoice(
            each, Avatar(each), label, each == seat.colour, bool(characters.keeper_of(room, player, each))
        )
        for each, label in enumerate(_LOOKS)
    )
    return CharacterPicker(Form(f"character-{seat.id}", phone.visit.here, seat.id), heading, tuple(choices))
