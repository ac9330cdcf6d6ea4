"""Whose turn it is, the card in hand, and one line saying what to do now."""

from typing import NamedTuple

from playnine.bots import caddie
from playnine.i18n import Joined, Message, Name, Styled, Words, _, ngettext, pgettext
from playnine.moments import MomentKind, Size
from playnine.rules import Card, Grid, Move, Options, Step, Verb
from playnine.rules.ending import TURN_LIMIT
from playnine.rules.moves import TAKE
from playnine.rules.placement import why_not_swap
from playnine.web.screens.board import Countdown, countdown_of
from playnine.web.screens.cards import Avatar, Face, card_data, face_of
from playnine.web.screens.moments import Highlight
from playnine.web.screens.parts import Part
from playnine.web.screens.table import NewsItem, Seat, Table
from playnine.web.words.caddie import move_words, reason_words
from playnine.web.words.cards import A_WILD, a_number
from playnine.web.words.news import news_line

from .controls import those_there
from .cues import cue_of
from .viewpoint import Viewpoint

# By the opening flips still to make, and whether those are all of them.
_FLIPS_TO_MAKE = {
    (1, False): _("Tap one more card to turn it up."),
    (2, False): _("Tap two more cards to turn them up."),
    (2, True): _("Tap any two cards to turn them up."),
    (3, True): _("Tap any three cards to turn them up."),
}
_EVERYBODY_FLIPS = {2: _("Everybody turns two cards up."), 3: _("Everybody turns three cards up.")}
# By the rules' reason for refusing a swap: without wild cards in the deck, and with them.
_WHERE_IT_MAY_GO = {
    "court_card": (
        _("Tap a card in a column with a Jack or Queen."),
        _("Tap a card in a column with a Jack, Queen or wild."),
    ),
    "out_of_bounds": (
        _("Tap a card in a column with a 12."),
        _("Tap a card in a column with a 12 or a wild."),
    ),
    "strict_discard": (_("Tap a face-up card to swap it in."),) * 2,
}
_PAUSED, _SECONDS = pgettext("the timer", "paused"), pgettext("short for seconds", "s")


class Prompt(Part):
    template = "phone/play/prompt.html"
    held: Face | None
    held_data: str
    # Shown while nobody holds a card.
    avatar: Avatar | None
    heading: Words
    line: Words
    countdown: Countdown | None
    is_paused: bool
    beside_countdown: Message
    cue: str
    # In ready golf, the player's seat says what they hold.
    is_the_pile: bool


class Hint(NamedTuple):
    move: Move
    words: Words


def prompt_of(phone: Viewpoint, hint: Hint | None) -> Prompt:
    table, you = phone.table, phone.you
    held, whom = phone.turn.held, table.mover or you
    countdown = countdown_of(phone.visit, phone.mover)
    is_paused = countdown is not None and countdown.is_paused
    line: Words
    if you and phone.moves:
        heading, line = _call_to_move(phone, you), hint.words if hint else _what_to_do(phone, you)
    else:
        heading, line = _waiting_for(phone), _meanwhile(phone)
    return Prompt(
        held=face_of(held, table.options) if held else None,
        held_data=card_data(held) if held else "",
        avatar=Avatar(whom.colour, table.moods().get(whom.id)) if whom and not held else None,
        heading=heading,
        line=line,
        countdown=countdown,
        is_paused=is_paused,
        beside_countdown=_PAUSED if is_paused else _SECONDS,
        cue=cue_of(phone),
        is_the_pile=not table.options.ready_golf,
    )


def _call_to_move(phone: Viewpoint, you: Seat) -> Message:
    turn, name = you.turn, Name(you.name)
    if you.flips_left:
        return _("{name}, tee off", name=name) if phone.is_shared else _("Tee off!")
    if you.has_last_turn:
        return _("{name}: last turn", name=name) if phone.is_shared else _("Last turn!")
    if phone.is_shared:
        return _("{name}’s turn", name=name)
    if not turn.held:
        return _("Your turn")
    card = A_WILD if turn.held.unnamed else a_number(turn.held.value)
    return _("You drew {card}", card=card) if turn.step is Step.DRAWN else _("You took {card}", card=card)


def _what_to_do(phone: Viewpoint, you: Seat) -> Words:
    table, turn = phone.table, you.turn
    if you.flips_left:
        return _FLIPS_TO_MAKE[you.flips_left, you.flips_left == table.options.opening_flips]
    if turn.held:
        return _how_to_use(phone, turn.held)
    if turn.step is Step.FLIP:
        return _("Tap a face-down card to turn it up.")
    if turn.step is Step.NAME:
        return _("Name a value for your wild.")
    either = _("Draw, or take your offer.") if table.lap else _("Draw, or take the discard.")
    choice = either if TAKE in phone.moves else _("Draw from the deck.")
    if table.lap:
        # The stakes, and the deck's running out, come with another's move, and would shift the cards.
        return Joined(those_there(_why_last_turns(phone) if table.went_out else None, choice))
    return Joined(those_there(_why_last_turns(phone), _stakes(phone) or choice))


def _how_to_use(phone: Viewpoint, held: Card) -> Message:
    is_taken = phone.turn.step is Step.TAKEN
    if phone.legal(Verb.PLAY):
        return _("Choose how to use it, then tap a card.")
    if not phone.legal(Verb.SWAP):
        return _("It has nowhere to go: throw it away.")
    if limit := _limit_on(held, phone.options, is_taken):
        return _WHERE_IT_MAY_GO[limit][phone.options.wilds]
    return _("Tap a card to swap it in.") if is_taken else _("Tap a card to swap it in, or throw it away.")


def _limit_on(held: Card, options: Options, is_taken: bool) -> str | None:
    """Why the rules would keep it out of a column that shows nothing. The card's own limit comes first."""
    blank = (None,) * options.slots
    own = why_not_swap(options, blank, held, 0, taken=False)
    return own or why_not_swap(options, blank, held, 0, taken=is_taken)


def _waiting_for(phone: Viewpoint) -> Message:
    table = phone.table
    if phone.you and phone.you.to_move and phone.you.is_played_for:
        return _("The caddie plays")
    if table.mover:
        return _("{name}’s turn", name=Name(table.mover.name))
    slow = [seat for seat in table.seats if seat.to_move]
    if len(slow) == 1:
        return _("Waiting for {name}", name=Name(slow[0].name))
    return ngettext("{n} still to play", "{n} still to play", len(slow)) if table.lap else _("Teeing off")


def _meanwhile(phone: Viewpoint) -> Words:
    table, you = phone.table, phone.you
    if you and you.waiting:
        is_last = table.hole >= table.options.holes
        return _("You are dealt in on the next game.") if is_last else _("You are dealt in on the next hole.")
    if you and not you.grid:
        return _("You are not in this extra hole.")
    by_caddie = _caddies_move(phone)
    if table.last_turns:
        left = _stakes(phone) or ngettext("{n} turn left.", "{n} turns left.", len(table.last_turns))
        if by_caddie:
            return Joined((by_caddie, left))
        out = [seat.id for seat in table.seats if seat.went_out]
        cheer = _cheer(table, beside=out[0] if len(out) == 1 else None)
        return Joined(those_there(cheer, _why_last_turns(phone), left))
    if by_caddie:
        # In the opening the sentence may be about an earlier move than the moment.
        return Joined(
            those_there(by_caddie, _cheer(table, beside=table.latest[0].id if table.movers else None))
        )
    if not table.movers:
        return _EVERYBODY_FLIPS[table.options.opening_flips]
    if not table.news:
        return ""
    if remarked := next((each for each in _just_now(table) if each.line), None):
        return Joined(those_there(Styled(remarked.headline, "loud"), remarked.line))
    return Joined(those_there(_cheer(table, beside=table.news[-1].id), _told(phone, table.news[-1])))


def _just_now(table: Table) -> list[Highlight]:
    beat = table.news[-1].beat if table.news else 0
    return [moment for moment in table.moments if moment.beat == beat and moment.size > Size.SMALL]


def _cheer(table: Table, beside: int | None) -> Styled | None:
    """`beside` is whom the sentence next to it is about. A plain going out is told in any case."""
    moment = next((each for each in _just_now(table) if each.kind is not MomentKind.WENT_OUT), None)
    if moment is None:
        return None
    return Styled(moment.headline if moment.id == beside else moment.credited, "loud")


def _stakes(phone: Viewpoint) -> Words | None:
    """Until the card is drawn. A learner would take the bare sentence for a rule, so hears only their own."""
    line = phone.table.stakes_line
    if not (line and phone.table.movers[0].turn.step is Step.CHOOSE):
        return None
    if not phone.is_learning:
        return Styled(line, "")
    # Translators: before a sentence such as "A 2 takes the hole."
    return Joined((_("Here is your chance."), Styled(line, ""))) if phone.moves else None


def _why_last_turns(phone: Viewpoint) -> Message | None:
    table, game = phone.table, phone.visit.room.game
    if not (table.last_turns and game):
        return None
    if table.went_out:
        if phone.you and phone.you.went_out and not phone.is_shared:
            return _("You went out!")
        if (out := sum(seat.went_out for seat in table.seats)) > 1:
            return ngettext("{n} player went out.", "{n} players went out.", out)
        return _("{name} went out.", name=Name(table.went_out.name))
    if min(game.hole.turns_taken) >= TURN_LIMIT:
        return _("Everybody has had fifty turns.")
    return _("The deck ran out.") if table.options.play_out else _("The player who went out has left.")


def _caddies_move(phone: Viewpoint) -> Message | None:
    """If it made the last move. In the opening it may be moving for several, and your own comes first."""
    table, you = phone.table, phone.you
    items = table.latest
    if you and you.timed_out and not table.mover:
        items = tuple(item for item in reversed(table.news) if item.id == you.id)
    return next((_told(phone, item) for item in items if item.by_caddie), None)


def _told(phone: Viewpoint, item: NewsItem) -> Message:
    is_own = phone.you is not None and not phone.is_shared and item.id == phone.you.id
    return news_line(item, phone.table.options, is_own=is_own, is_cramped=True)


def hint_of(phone: Viewpoint) -> Hint | None:
    you, table = phone.you, phone.table
    if not (phone.moves and you and you.hinted and you.grid and table.view):
        return None
    advice = caddie.advise(table.view, table.dealt_in.index(you))
    names = [seat.name if seat else "" for seat in table.dealt_in]
    return Hint(advice.move, advice_words(advice, you.grid, names, table.options))


def advice_words(advice: caddie.Advice, grid: Grid, names: list[str], options: Options) -> Joined:
    """The move in bold, and then the reason."""
    return Joined((Styled(move_words(advice.move, grid, options), ""), reason_words(advice, names, options)))
