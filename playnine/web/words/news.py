"""What just happened at the table, as a sentence."""

from collections.abc import Sequence

from msgspec import structs

from playnine.i18n import Message, Name, Words, _
from playnine.room.model import TURN_ENDINGS, Notice
from playnine.rules import Happened, Options
from playnine.web.screens.table import NewsItem

from .cards import a_card, a_number, an_action

# For each kind of news: as told to the table, and as told to the player whom it is about.
_SENTENCES: dict[str, tuple[Message, Message]] = {
    Happened.DREW: (_("{name} drew {card}."), _("You drew {card}.")),
    Happened.TOOK: (
        _("{name} took {card} from the discard pile."),
        _("You took {card} from the discard pile."),
    ),
    Happened.SWAPPED: (
        _("{name} swapped in {card} and threw {other}."),
        _("You swapped in {card} and threw {other}."),
    ),
    Happened.FLIPPED: (_("{name} turned up {card}."), _("You turned up {card}.")),
    Happened.DISCARDED: (_("{name} threw away {card}."), _("You threw away {card}.")),
    Happened.SKIPPED: (_("{name} threw away {card} and skipped."), _("You threw away {card} and skipped.")),
    Happened.PLAYED: (_("{name} played {card} and made {other}."), _("You played {card} and made {other}.")),
    Happened.NAMED: (_("{name} named the wild {card}."), _("You named the wild {card}.")),
    Happened.PAIRED: (_("{name} made a pair!"), _("You made a pair!")),
    Happened.WENT_OUT: (_("{name} went out! One last turn each."), _("You went out! One last turn each.")),
    Happened.REVEALED: (_("{name} turned the rest up."), _("You turned the rest up.")),
    Notice.JOINED: (_("{name} joined."), _("You joined.")),
    Notice.LEFT: (_("{name} left."), _("You left.")),
    Notice.NEW_HOST: (_("{name} is now the host."), _("You are now the host.")),
    Notice.COVERED: (_("The caddie is playing for {name}."), _("The caddie is playing for you.")),
    Notice.BACK: (_("{name} is back."), _("You are back.")),
    Notice.HINT: (_("{name} asked the caddie."), _("You asked the caddie.")),
    Notice.TIMED_OUT: (
        _("{name} ran out of time, so the caddie steps in."),
        _("You ran out of time, so the caddie steps in."),
    ),
    Notice.CLAIMED: (_("Somebody is asking for the seat of {name}."), _("Somebody is asking for your seat.")),
}
_BY_CADDIE: dict[str, tuple[Message, Message]] = {
    Happened.DREW: (_("The caddie drew {card} for {name}."), _("The caddie drew {card} for you.")),
    Happened.TOOK: (
        _("The caddie took {card} from the discard pile for {name}."),
        _("The caddie took {card} from the discard pile for you."),
    ),
    Happened.SWAPPED: (
        _("The caddie swapped in {card} and threw {other} for {name}."),
        _("The caddie swapped in {card} and threw {other} for you."),
    ),
    Happened.FLIPPED: (
        _("The caddie turned up {card} for {name}."),
        _("The caddie turned up {card} for you."),
    ),
    Happened.DISCARDED: (
        _("The caddie threw away {card} for {name}."),
        _("The caddie threw away {card} for you."),
    ),
    Happened.SKIPPED: (
        _("The caddie threw away {card} and skipped for {name}."),
        _("The caddie threw away {card} and skipped for you."),
    ),
    Happened.PLAYED: (
        _("The caddie played {card} and made {other} for {name}."),
        _("The caddie played {card} and made {other} for you."),
    ),
    Happened.NAMED: (
        _("The caddie named the wild {card} for {name}."),
        _("The caddie named the wild {card} for you."),
    ),
    Happened.PAIRED: (_("The caddie made a match for {name}!"), _("The caddie made a match for you!")),
    Happened.WENT_OUT: (
        _("The caddie went out for {name}! One last turn each."),
        _("The caddie went out for you! One last turn each."),
    ),
    Happened.REVEALED: (
        _("The caddie turned the rest up for {name}."),
        _("The caddie turned the rest up for you."),
    ),
}
# For a turn whose last step does not tell it all: as played in person, and by the caddie.
_TURNS: dict[tuple[str, str], tuple[Message, Message]] = {
    (Happened.TOOK, Happened.SWAPPED): (
        # Translators: took it from the discard pile.
        _("{name} took {card} and threw {other}."),
        _("The caddie took {card} and threw {other} for {name}."),
    ),
    (Happened.TOOK, Happened.PLAYED): (
        _("{name} took {card} and made {other}."),
        _("The caddie took {card} and made {other} for {name}."),
    ),
    (Happened.DISCARDED, Happened.FLIPPED): (
        _("{name} threw {other} and turned up {card}."),
        _("The caddie threw {other} and turned up {card} for {name}."),
    ),
}
_STEPS = (Happened.DREW, Happened.TOOK, *TURN_ENDINGS)
# Ready golf has no discard pile. As played in person, and by the caddie.
_TOOK_AN_OFFER = (
    (_("{name} took {card}."), _("You took {card}.")),
    (_("The caddie took {card} for {name}."), _("The caddie took {card} for you.")),
)
_THREE_MATCHED = (_("{name} matched a column!"), _("You matched a column!"))
_ABOUT_NOBODY: dict[str, Message] = {
    Happened.TURN_LIMIT: _("Fifty turns each! One last turn for everybody."),
    Happened.RESHUFFLED: _("The discards were shuffled into a new deck."),
    Happened.HOLE_OVER: _("The hole is over."),
    Notice.DEALT: _("The cards are dealt."),
    Notice.PAUSED: _("The timer is paused."),
    Notice.RESUMED: _("The timer is running."),
    Notice.TIMER_OFF: _("The timer is off."),
    Notice.COUNT_SKIPPED: _("The host skipped the count."),
    Notice.GAME_OVER: _("The game is over."),
}


def news_line(item: NewsItem, options: Options, *, is_own: bool = False, is_cramped: bool = False) -> Message:
    """`is_own` when it is told to the player whom it is about, and `is_cramped` to let the name be cut."""
    if item.kind in _ABOUT_NOBODY:
        return _ABOUT_NOBODY[item.kind]
    is_three = item.kind == Happened.PAIRED and options.three_rows and not item.by_caddie
    sentences = _BY_CADDIE if item.by_caddie and item.kind in _BY_CADDIE else _SENTENCES
    sentence = (_THREE_MATCHED if is_three else sentences[item.kind])[is_own]
    if item.kind == Happened.TOOK and options.ready_golf:
        sentence = _TOOK_AN_OFFER[item.by_caddie][is_own]
    return sentence.filled(name=Name(item.name or "", whole=not is_cramped), **_cards(item, options))


def turn_line(
    item: NewsItem, news: Sequence[NewsItem], options: Options, *, is_cramped: bool = False
) -> Message:
    """Like `news_line`, but a turn's last step also tells what was taken or thrown before it."""
    begun = _step_before(item, news)
    # If the caddie stepped in halfway, no one sentence is true of both steps.
    if not (begun and (begun.kind, item.kind) in _TURNS and begun.by_caddie == item.by_caddie):
        return news_line(item, options, is_cramped=is_cramped)
    whole = structs.replace(item, other=begun.card) if begun.kind == Happened.DISCARDED else item
    cards = _cards(whole, options)
    if begun.kind == Happened.TOOK and begun.card:
        # A wild that is played as an action card was still taken as a wild.
        cards["card"] = a_card(begun.card, options)
    sentence = _TURNS[begun.kind, item.kind][item.by_caddie]
    return sentence.filled(name=Name(item.name or "", whole=not is_cramped), **cards)


def _step_before(item: NewsItem, news: Sequence[NewsItem]) -> NewsItem | None:
    """The same player's, in the latest hole."""
    for each in reversed(news):
        if each.kind == Notice.DEALT:
            break
        if each.id == item.id and each.beat < item.beat and each.kind in _STEPS:
            return each
    return None


def _cards(item: NewsItem, options: Options) -> dict[str, Words]:
    if item.card is None:
        return {}
    if item.kind == Happened.NAMED:
        return {"card": a_number(item.card.value)}
    if item.other is None:
        return {"card": a_card(item.card, options)}
    if item.kind == Happened.PLAYED:
        return {"card": an_action(item.card.value), "other": a_number(item.other.value)}
    return {"card": a_card(item.card, options), "other": a_card(item.other, options)}
