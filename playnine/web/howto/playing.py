"""The whole game in three pictures, and a hole from the deal to its end."""

from playnine.i18n import Joined, Message, Words, _, ngettext, pgettext
from playnine.rules import Options, card
from playnine.web.screens.parts import Piece
from playnine.web.words.cards import OFFER

from .examples import Examples
from .pictures import (
    DeckPicture,
    ExamplePlayer,
    FinishPicture,
    GridPicture,
    PilePicture,
    ScoredPicture,
    TurnPicture,
    deck_picture,
    finish_picture,
    grid_picture,
    pile_picture,
    player,
    scored_picture,
    turn_picture,
)

# Translators: a lap is one turn for everybody.
_AT_ONCE = _("Play goes in laps: everybody takes one turn, all at once and in any order.")
# Each in turn, and in ready golf.
_GOING_OUT = (
    _(
        "The first player with every card face up has <b>gone out</b>. Everybody else gets "
        "<b>one last turn</b>, and then turns up whatever is left. Going out earns no bonus and no penalty."
    ),
    _(
        "Whoever has every card face up when a lap ends has <b>gone out</b>. Everybody else plays "
        "<b>one last lap</b>, and then turns up whatever is left. Going out earns no bonus and no penalty."
    ),
)
_RUNNING_OUT = (
    _("If the deck runs out, the discards under the top one are shuffled into a new deck."),
    _("If the deck runs out, the offers that nobody took are shuffled into a new deck."),
)
_PLAYING_OUT = (
    _(
        "The hole runs until every grid is face up, or to the end of the turn that draws the deck’s last "
        "card. Then everything is turned up and scored."
    ),
    _(
        "The hole runs until every grid is face up, or to the end of the lap that draws the deck’s last "
        "card. Then everything is turned up and scored."
    ),
)


class ReadyGolf(Piece):
    template = "howto/ready_golf.html"
    laps: Words
    thrown: tuple[tuple[ExamplePlayer, PilePicture], ...]
    offers: tuple[tuple[ExamplePlayer, PilePicture], ...]
    # Where the rest of the page tells of play in turn.
    going_out: Words | None


class Overview(Piece):
    template = "howto/overview.html"
    taking: Words
    deck: PilePicture
    discard: PilePicture
    swapped: GridPicture
    caption: Words
    cancelling: Words
    scored: ScoredPicture


class Deal(Piece):
    template = "howto/deal.html"
    dealing: Words
    grid: GridPicture
    deck_size: Words
    deck: DeckPicture


class Turns(Piece):
    template = "howto/turn.html"
    order: Words
    taking: Words
    swapping: Words
    swap: TurnPicture
    flipping: Words
    flip: TurnPicture


class GoingOut(Piece):
    template = "howto/going_out.html"
    skip: TurnPicture
    going_out: Words
    finish: FinishPicture
    running_out: Words


class PlayingOut(Piece):
    template = "howto/playing_out.html"
    words: Words


def overview(examples: Examples) -> Overview:
    options, swap = examples.options, examples.pairing_swap
    assert swap.thrown is not None, "the example replaces a card that is face up"
    why = pgettext("why a card is ringed", "swapped in")
    return Overview(
        taking=_("From the deck, or the card that you are offered.")
        if options.ready_golf
        else _("From the deck, or the top of the discard pile."),
        deck=pile_picture(None, options, pgettext("a pile of cards", "Deck"), "stacked"),
        discard=pile_picture(
            swap.held,
            options,
            OFFER if options.ready_golf else pgettext("a pile of cards", "Discard"),
            "ringed",
        ),
        swapped=grid_picture(swap.after, options, ringed=[swap.slot], why=why),
        # Translators: {new} and {old} are the numbers on two cards.
        caption=_("In goes the {new}, out goes the {old}.", new=swap.held.value, old=swap.thrown.value),
        cancelling=_("Three of a kind in a column cancels. The rest add up.")
        if options.three_rows
        else _("A pair in a column cancels. The rest add up."),
        scored=scored_picture(examples, "finished"),
    )


def deal(examples: Examples) -> Deal:
    options, deck = examples.options, examples.deck()
    return Deal(
        _dealing(options),
        grid_picture(examples.grid("dealt"), options),
        _deck_size(deck.size, examples.deck(options.max_players).size),
        deck_picture(deck.copies.items(), options),
    )


def turns(examples: Examples) -> Turns:
    options = examples.options
    to_swap = pgettext("why a card is ringed", "to be swapped")
    to_flip = pgettext("why a card is ringed", "to be turned up")
    return Turns(
        order=_order(options),
        taking=_(
            "<b>Draw</b> from the deck, or <b>take</b> your offer. Everybody sees the card in your hand. "
            "Then do one of these."
        )
        if options.ready_golf
        else _(
            "<b>Draw</b> from the deck, or <b>take</b> the top discard. Everybody sees the card in your "
            "hand. Then do one of these."
        ),
        swapping=_swapping(options),
        swap=turn_picture(examples.lowering_swap, options, to_swap),
        flipping=_flipping(options),
        flip=turn_picture(examples.flip, options, to_flip),
    )


def ending(examples: Examples) -> GoingOut | PlayingOut:
    options = examples.options
    if options.play_out:
        return PlayingOut(_PLAYING_OUT[options.ready_golf])
    return GoingOut(
        turn_picture(examples.skip, options, pgettext("why a card is ringed", "last card")),
        _GOING_OUT[options.ready_golf],
        finish_picture(examples),
        _RUNNING_OUT[options.ready_golf],
    )


def _order(options: Options) -> Message:
    if options.ready_golf:
        return _AT_ONCE
    if options.rotate:
        return _("Each hole is opened by the next seat round, and turns go in seat order.")
    return _("The first seat opens every hole, and turns go in seat order.")


def ready_golf(options: Options) -> ReadyGolf:
    """Each of three players throws a card, which the next one is offered."""
    thrown = [pile_picture(card(value), options, _("Thrown")) for value in (9, 3, 11)]
    offers = [pile_picture(card(value), options, OFFER, "ringed") for value in (11, 9, 3)]
    players = [player(index) for index in range(len(thrown))]
    return ReadyGolf(
        _AT_ONCE,
        tuple(zip(players, thrown, strict=True)),
        tuple(zip(players, offers, strict=True)),
        None if options.ready_golf else _GOING_OUT[True],
    )


def _dealing(options: Options) -> Message:
    if options.three_rows:
        return _(
            "You get 12 cards face down, in three rows of four. Nobody knows what they are, not even you. "
            "Everybody turns up any three of their own, all at once."
        )
    return _(
        "You get 8 cards face down, in two rows of four. Nobody knows what they are, not even you. "
        "Everybody turns up any two of their own, all at once."
    )


def _deck_size(size: int, crowded: int) -> Message:
    if crowded == size:
        return ngettext("The deck has {n} card.", "The deck has {n} cards.", size)
    return ngettext(
        "The deck has {n} card, or {more} for seven or eight players.",
        "The deck has {n} cards, or {more} for seven or eight players.",
        size,
        more=crowded,
    )


def _swapping(options: Options) -> Joined:
    sentences = [
        _("A drawn card can replace any of yours, but a taken card only one that is face up.")
        if options.strict_discard
        else _("Put it in place of any of your cards, face up or face down."),
        _("The old card goes to the next player.")
        if options.ready_golf
        else _("The old card goes on the discard pile."),
        _(
            "A taken card must be used: swapped in, or played as an <a>action card</a>. "
            "A 12 has few places to go.",
            href="#rule-action_cards",
        )
        if options.action_cards
        else _("A taken card must be swapped in."),
    ]
    if options.old_edition:
        sentences.append(_("A <a>Jack or Queen</a> has few places to go.", href="#rule-old_edition"))
    return Joined(tuple(sentences))


def _flipping(options: Options) -> Message:
    if options.play_out:
        return _(
            "The price is that you turn up one of your face-down cards, if you have any left, and keep it, "
            "good or bad."
        )
    return _("The price is that you turn up one of your face-down cards, and keep it, good or bad.")
