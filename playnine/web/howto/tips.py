"""Advice, and the game in a few lines."""

from collections.abc import Iterator

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Rounded, Words, _, ngettext
from playnine.rules import Options
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Piece

from .examples import Examples


class TipPicture(Frozen):
    avatar: Avatar
    title: Words
    words: Words


class Tips(Piece):
    template = "howto/tips.html"
    tips: tuple[TipPicture, ...]
    in_short: tuple[Words, ...]


def tips(examples: Examples) -> Tips:
    return Tips(
        tuple(TipPicture(Avatar(colour), title, words) for colour, title, words in _tips(examples)),
        tuple(_in_short(examples.options)),
    )


def _tips(examples: Examples) -> Iterator[tuple[int, Message, Message]]:
    options = examples.options
    if options.three_rows:
        words = _(
            "A matched column beats low cards, so a big card is not lost while its twins are out there."
        )
    else:
        words = _("A matched column beats low cards, so a big card is not lost while its twin is out there.")
    yield 0, _("Hope for a match."), words
    yield 1, _("Chase the bonus."), _("Once a column matches, that number is the best one to collect.")
    yield 2, _("Look before you throw."), _("The next player can take your discard. Do they need it?")
    yield 3, _("The deck leaves a choice."), _("A drawn card can be thrown away. A taken one commits you.")
    words = _(
        "A face-down card is worth {average} on average, so putting a lower one there tends to pay.",
        average=Rounded(examples.deck().average),
    )
    yield 4, _("Know the odds."), words
    if options.play_out:
        words = _("The hole ends with the last face-down card at the table. If it is yours, you choose when.")
        yield 5, _("Watch the last cards."), words
    else:
        words = _("Go out while the others are half done, never on a bad grid. When you are behind, skip.")
        yield 5, _("Pick your moment."), words
        words = _("When somebody goes out you get one more card. Know what it is for.")
        yield 6, _("Plan your last turn."), words
    if options.match_points:
        words = _("A disaster costs no more points than a middling score, so gamble when you are behind.")
        yield 7, _("Play to win the hole."), words
    else:
        words = _("Over a whole game, dodging one disaster is worth more than two brilliant holes.")
        # Translators: golf's advice to avoid a pond, meaning "take no big risks".
        yield 7, _("Stay out of the water."), words


def _in_short(options: Options) -> Iterator[Message]:
    yield _("Turn up three of your 12 cards.") if options.three_rows else _("Turn up two of your 8 cards.")
    if options.ready_golf:
        yield _("In each lap, draw from the deck or take your offer.")
    else:
        yield _("On your turn, draw from the deck or take the discard.")
    yield _("Swap it in, or throw a drawn card away and turn one up.")
    if options.play_out:
        yield _("Play on until every grid is face up, or the deck runs out.")
    else:
        yield _("With one card down, you may draw and skip.")
        yield _("When somebody is all face up, the others get one last turn.")
    yield _("Matched columns cancel, and several of one number earn a bonus.")
    if options.match_points:
        yield ngettext("Most points after {n} hole wins.", "Most points after {n} holes wins.", options.holes)
    else:
        yield ngettext(
            "Lowest total after {n} hole wins.", "Lowest total after {n} holes wins.", options.holes
        )
