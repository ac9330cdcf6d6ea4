"""The middle of the table: what is happening, the piles with the card in hand, and what just happened."""

from collections.abc import Container

from playnine.i18n import Message, Name, _, ngettext
from playnine.moments import Mood
from playnine.rules import Happened, Step
from playnine.rules.ending import TURN_LIMIT
from playnine.web.screens.board import Countdown
from playnine.web.screens.cards import Avatar, Face, card_data, face_of
from playnine.web.screens.parts import Part
from playnine.web.screens.table import Seat, Table
from playnine.web.words.cards import a_card
from playnine.web.words.news import news_line, turn_line

from .staging import Commentary, commentary_in_play

# The heading, or something else on the screen, has said these.
_SAID_ELSEWHERE = (Happened.DREW, Happened.TOOK, Happened.REVEALED, Happened.PAIRED, Happened.WENT_OUT)


class Say(Part):
    template = "tv/say.html"
    heading: Message
    line: Message
    has_stakes: bool = False


class Deck(Part):
    template = "tv/deck.html"
    back: Face | None
    size: int


class CardInHand(Part):
    """The card in hand or, until there is one, whoever is to pick one up."""

    template = "tv/hand.html"
    data: str | None
    shows: Face | Avatar | None


class Awaited(Part):
    """In ready golf, everybody who is still thinking."""

    template = "tv/awaited.html"
    avatars: tuple[Avatar, ...]


class Discard(Part):
    template = "tv/discard.html"
    data: str | None
    face: Face | None


class LastMoves(Part):
    template = "tv/recap.html"
    words: Message | None
    cheer: Message | None
    commentary: Commentary | None
    # To predict the winner. It gives way when the commentator speaks.
    invitation: Message | None


class Counters(Part):
    template = "tv/counters.html"
    turns_left: Message | None
    # Why, when it is not that somebody went out.
    reason: Message | None
    countdown: Countdown | None
    is_paused: bool
    # Stands in for the countdown where no script can move it.
    allowance: Message


class Middle(Part):
    template = "tv/middle.html"
    is_fleeting = True
    is_closing: bool
    say: Say
    deck: Deck
    hand: CardInHand | Awaited
    discard: Discard | None
    recap: LastMoves
    counters: Counters


def middle_of(table: Table, countdown: Countdown | None, timed_out: Container[int]) -> Middle:
    options, top = table.options, table.discard
    discard = Discard(card_data(top), face_of(top, options)) if top else Discard(None, None)
    return Middle(
        is_closing=bool(table.last_turns),
        say=_with_stakes(_with_caddie(_say(table), table, timed_out), table),
        deck=Deck(face_of(None, options) if table.deck_size else None, table.deck_size),
        hand=_awaited(table) if options.ready_golf else _hand(table),
        discard=None if options.ready_golf else discard,
        recap=_recap_of_lap(table) if table.lap else _recap(table),
        counters=_counters(table, countdown),
    )


def _only_mover(table: Table) -> Seat | None:
    """Of a lap, the TV follows a turn step by step only once everybody else is done."""
    return movers[0] if len(movers := table.movers) == 1 else None


def _with_caddie(say: Say, table: Table, timed_out: Container[int]) -> Say:
    mover = _only_mover(table)
    if mover is None or not (mover.cover or mover.id in timed_out):
        return say
    heading = _("The caddie <span>plays for {name}</span>", name=Name(mover.name))
    return Say(heading, say.line if mover.cover else _("Time ran out."))


def _with_stakes(say: Say, table: Table) -> Say:
    """Once a card has been drawn and is not the one, there is nothing exact left to say."""
    if table.stakes is None or table.stakes_line is None or table.stakes.is_met is False:
        return say
    return Say(
        say.heading, _("That’s the card!") if table.stakes.is_met else table.stakes_line, has_stakes=True
    )


def _counters(table: Table, countdown: Countdown | None) -> Counters:
    turns, view = len(table.last_turns), table.view
    is_limit = turns and view and not table.went_out and min(view.turns_taken) >= TURN_LIMIT
    return Counters(
        ngettext("<b>{n}</b> turn left", "<b>{n}</b> turns left", turns) if turns else None,
        ngettext("{n}-turn limit", "{n}-turn limit", TURN_LIMIT) if is_limit else None,
        countdown,
        countdown is not None and countdown.is_paused,
        ngettext("{n} second a turn", "{n} seconds a turn", table.timer.seconds),
    )


def _say(table: Table) -> Say:
    mover = _only_mover(table)
    if table.lap and (mover is None or any(seat.is_going_out for seat in table.seats)):
        return _say_of_lap(table)
    if mover is None:
        if table.options.three_rows:
            return Say(_("Tee off!"), _("Everybody turns three cards up."))
        return Say(_("Tee off!"), _("Everybody turns two cards up."))
    name, turn = Name(mover.name), mover.turn
    if turn.held:
        card = a_card(turn.held, table.options)
        if turn.step is Step.DRAWN:
            return Say(
                _("{name} <span>drew {card}</span>", name=name, card=card), _("Keep it, or throw it away?")
            )
        return Say(_("{name} <span>took {card}</span>", name=name, card=card), _("Where will it go?"))
    if turn.step is Step.FLIP:
        return Say(_("{name} <span>must flip</span>", name=name), _("Which card will it be?"))
    if turn.step is Step.NAME:
        return Say(_("{name} <span>names the wild</span>", name=name), _("Anything from −5 to 12."))
    line = _("Everybody else has played.") if table.lap else _("Draw, or take the discard?")
    return Say(_("{name} <span>to play</span>", name=name), line)


def _say_of_lap(table: Table) -> Say:
    movers, leaving = table.movers, [seat for seat in table.seats if seat.is_going_out]
    if len(leaving) > 1:
        heading = ngettext("{n} player is going out!", "{n} players are going out!", len(leaving))
    elif leaving:
        heading = _("{name} <span>is going out!</span>", name=Name(leaving[0].name))
    else:
        # Translators: in ready golf, a lap is one turn for everybody, all taken at once.
        heading = _("Last lap!") if table.last_turns else _("Lap {lap}", lap=table.lap)
    if len(movers) == 1:
        return Say(heading, _("Waiting for {name}", name=Name(movers[0].name)))
    if len(movers) == len(table.dealt_in):
        return Say(heading, _("Everybody plays at once."))
    return Say(heading, ngettext("{n} still to play", "{n} still to play", len(movers)))


def _awaited(table: Table) -> Awaited:
    return Awaited(tuple(Avatar(seat.colour, Mood.THINKING) for seat in table.seats if seat.to_move))


def _hand(table: Table) -> CardInHand:
    if table.held:
        return CardInHand(card_data(table.held), face_of(table.held, table.options, place=_("In hand")))
    return CardInHand(
        None, Avatar(table.mover.colour, table.moods().get(table.mover.id)) if table.mover else None
    )


def _recap_of_lap(table: Table) -> LastMoves:
    """Ordinary moves come too fast to read, and the seats show them."""
    commentary = commentary_in_play(table)
    invitation = None if commentary and commentary.line else table.predictors.invitation
    notices = (item for item in reversed(table.recent) if not (item.card or item.kind in _SAID_ELSEWHERE))
    words = None if commentary or table.last_turns else _("Each throw is the next player’s offer.")
    if told := next(notices, None):
        words = news_line(told, table.options)
    return LastMoves(words, None, commentary, invitation)


def _recap(table: Table) -> LastMoves:
    commentary = commentary_in_play(table)
    invitation = None if commentary and commentary.line else table.predictors.invitation
    told = next((item for item in reversed(table.news) if item.kind not in _SAID_ELSEWHERE), None)
    if told is None:
        return LastMoves(None, None, commentary, invitation)
    has_paired = any(
        (item.beat, item.id, item.kind) == (told.beat, told.id, Happened.PAIRED) for item in table.news
    )
    cheer = _("A match!") if table.options.three_rows else _("A pair!")
    return LastMoves(
        turn_line(told, table.news, table.options),
        cheer if has_paired and not commentary else None,
        commentary,
        invitation,
    )
