"""The whole game in three pictures, and a hole from the deal to its end."""

from playnine.i18n import Joined, Message, Words, _, ngettext, pgettext
from playnine.rules import Options
from playnine.web.screens.parts import Piece

from .examples import Examples
from .pictures import (
    DeckPicture,
    FinishPicture,
    GridPicture,
    PilePicture,
    ScoredPicture,
    TurnPicture,
    deck_picture,
    finish_picture,
    grid_picture,
    pile_picture,
    scored_picture,
    turn_picture,
)


class Overview(Piece):
    template = "howto/overview.html"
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
    swapping: Words
    swap: TurnPicture
    flipping: Words
    flip: TurnPicture


class GoingOut(Piece):
    template = "howto/going_out.html"
    skip: TurnPicture
    finish: FinishPicture


class PlayingOut(Piece):
    template = "howto/playing_out.html"


def overview(examples: Examples) -> Overview:
    options, swap = examples.options, examples.pairing_swap
    assert swap.thrown is not None, "the example replaces a card that is face up"
    why = pgettext("why a card is ringed", "swapped in")
    return Overview(
        deck=pile_picture(None, options, pgettext("a pile of cards", "Deck"), "stacked"),
        discard=pile_picture(swap.held, options, pgettext("a pile of cards", "Discard"), "ringed"),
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
        order=_("Each hole is opened by the next seat round, and turns go in seat order.")
        if options.rotate
        else _("The first seat opens every hole, and turns go in seat order."),
        swapping=_swapping(options),
        swap=turn_picture(examples.lowering_swap, options, to_swap),
        flipping=_flipping(options),
        flip=turn_picture(examples.flip, options, to_flip),
    )


def ending(examples: Examples) -> GoingOut | PlayingOut:
    if examples.options.play_out:
        return PlayingOut()
    why = pgettext("why a card is ringed", "last card")
    return GoingOut(turn_picture(examples.skip, examples.options, why), finish_picture(examples))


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
        _("The old card goes on the discard pile."),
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
